package commands

import "testing"

func TestMazeReplies(t *testing.T) {
	goldenReplies(t, "maze.txt", [][]string{
		{"maze"}, {"maze size:6 seed:0 solution:true"}, {"maze width:15 height:5 format:emoji algorithm:backtracker"},
		{"maze size:33 format:emoji"}, {"maze size:5 format:text"}, {"maze size:103 format:gif"},
		{"maze size:9 height:7 fog:true"},
		{"maze fog:true solution:true"}, {"maze fog:true format:png"}, {"maze fog:true size:102"},
		{"maze size:4"}, {"maze size:2002"}, {"maze seed:4294967296"}, {"maze algorithm:`@everyone"},
		{"maze colour:red"},
	})
}
