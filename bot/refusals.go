package bot

import "mazebot/commands"

// What the bot itself tells a member, in place of a command's reply.
var (
	errBusy      = &commands.Refusal{Message: "I am busy just now. Try again in a few seconds."}
	errHeavyBusy = &commands.Refusal{
		Message: "I am busy with large jobs. Try again in a few seconds; small mazes and games still work.",
	}
	errTooMany = &commands.Refusal{
		Message: "I am still busy with your other requests. Try again when one of them is done.",
	}
	errRestarting = &commands.Refusal{
		Message: "I am restarting and could not finish this. Please try again in a moment.",
	}
	errTooSlow = &commands.Refusal{
		Message: "This took too long, so I stopped. Please try again, or with a smaller maze.",
	}
	errDownloadFailed = &commands.Refusal{
		Message: "I could not download that file from Discord. Attach it again and have another try.",
	}
	errNoPermission = &commands.Refusal{
		Message: "I lack a permission to answer here. Ask a moderator to check my role, or try another channel.",
	}
	errAutoMod = &commands.Refusal{
		Message: "This server's AutoMod blocked my answer. Ask a moderator, or try me in a DM.",
	}
)
