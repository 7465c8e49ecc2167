package commands_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"time"

	"mazebot/commands"
)

func ExampleHandler_Handle() {
	handler := commands.NewHandler(time.Now, rand.Uint32)
	request := commands.Request{Command: "maze", Options: map[string]string{"seed": "7"}}
	reply, err := handler.Handle(context.Background(), request)
	if err != nil {
		reply = commands.ErrorReply(err)
	}
	fmt.Println(reply.Content())
	fmt.Println(reply.Files[0].Name)
	// Output:
	// **Maze** · 21×21 · the route takes 54 steps
	// Press Play to walk it, or Solution to see the way.
	// -# `/maze size:21 seed:7 algorithm:prim`
	// maze.png
}
