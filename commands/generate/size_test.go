package generate_test

import (
	"context"
	"fmt"
	"image"
	"image/color"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"mazebot/commands"
	ct "mazebot/internal/testkit/commandtest"
	"mazebot/internal/testkit/mazetest"
	pt "mazebot/internal/testkit/picturetest"
)

// thinFrame is a stencil that is too thin for the least size of a stencil.
func thinFrame() commands.Attachment {
	img := image.NewGray(image.Rect(0, 0, 200, 200))
	for i := range img.Pix {
		if p := image.Pt(i%200, i/200); p.In(img.Rect.Inset(25)) || !p.In(img.Rect.Inset(10)) {
			img.SetGray(p.X, p.Y, color.Gray{255})
		}
	}
	file := ct.File("frame.png", pt.File(img, 0))
	file.Option = "stencil"
	return file
}

// refusalOf returns what a terminal is told of a command with a size, or "" if that works.
func refusalOf(command string, size int) string {
	command, playing := strings.CutSuffix(command, " playing")
	command, hasStencil := strings.CutSuffix(command, " stencil")
	req := typed(fmt.Sprintf("%s size:%d", command, size))
	if req.Display = commands.Terminal; playing {
		req.Display = commands.Playing
	}
	if hasStencil {
		req.Attachments = []commands.Attachment{thinFrame()}
	}
	if _, err := ct.NewHandler().Handle(context.Background(), req); err != nil {
		return err.Error()
	}
	return ""
}

// checkQuotedLimits tries both limits in the refusal of a size, and one between.
func checkQuotedLimits(t mazetest.Failer, command string, size int) {
	refusal := refusalOf(command, size)
	quoted := regexp.MustCompile(`from (\d+) to (\d+)`).FindStringSubmatch(refusal)
	if quoted == nil {
		if !strings.HasSuffix(refusal, "Use a shorter word.") {
			t.Fatal(command, " gave no limits for size ", size, ": ", refusal)
		}
		return
	}
	least, _ := strconv.Atoi(quoted[1])
	most, _ := strconv.Atoi(quoted[2])
	limits := []int{least, min(least+1, most), most}
	if strings.Contains(command, "count:50 level") {
		limits = limits[:1] // the largest take seconds, and cannot run out of mazes
	}
	for _, limit := range limits {
		again := refusalOf(command, limit)
		countIsAtFault := least == most && strings.Contains(again, "a lower `count`")
		if again != "" && !countIsAtFault {
			t.Fatal(command, " said: ", refusal, "\nand then: ", again)
		}
	}
}

func TestTheLimitsInARefusalWork(t *testing.T) {
	mazetest.Check(t, func(t *rapid.T) {
		pick := func(name string, all ...string) string { return rapid.SampledFrom(all).Draw(t, name) }
		shape := pick("shape", "", "shape:circle", "shape:hexagon", "shape:triangle", "shape:heart", "shape:star",
			"word:I", "word:Zoë", "word:Christopher", "word:WWWWWWWWmmm", "stencil")
		uses := []string{"maze format:png", "maze format:svg", "maze format:json", "maze format:pdf",
			"maze format:pdf paper:letter"}
		if shape != "stencil" {
			uses = append(uses, "worksheet count:1", "worksheet count:1 per-page:2 paper:letter",
				"worksheet count:2 per-page:4", "worksheet count:2 per-page:4 rising:true")
		}
		if !strings.HasPrefix(shape, "shape:") || shape == "shape:heart" || shape == "shape:star" {
			uses = append(uses, "maze format:text", "playing")
		}
		command := pick("use", uses...) + " " + shape
		if use, found := strings.CutPrefix(command, "playing"); found {
			command = "maze" + use + " playing"
		}
		checkQuotedLimits(t, command, rapid.SampledFrom([]int{-1, 3, 2003, 99999}).Draw(t, "size"))
	})
}

func TestTheLimitsInARefusalWorkForALevelOrAClass(t *testing.T) {
	commands := []string{"maze level:easy playing", "maze level:easy format:pdf word:Zoë", "maze level:easy shape:star"}
	if mazetest.Long() {
		for _, shape := range []string{"", "shape:circle", "shape:hexagon", "shape:triangle", "shape:heart",
			"shape:star", "word:I", "word:Al", "word:Anna_7"} {
			for _, options := range []string{"count:50", "count:50 rising:true", "count:20 rising:true",
				"rising:true", "count:50 level:easy", "count:50 level:expert", "count:50 level:hard rising:true"} {
				commands = append(commands, "worksheet per-page:4 "+shape+" "+options)
			}
		}
	}
	for _, command := range commands {
		t.Run(command, func(t *testing.T) { checkQuotedLimits(t, command, 3) })
	}
	const command = "worksheet count:1 word:Christopher"
	for _, size := range []int{21, 303, 351, 403} {
		if refusal := refusalOf(command, size); !strings.Contains(refusal, "from 197 to 301") {
			t.Errorf("size %d: %s", size, refusal)
		}
	}
}
