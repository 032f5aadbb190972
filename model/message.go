package model

import (
	"fmt"
	"strings"

	"tictactoe/internal/terminal"
	"tictactoe/view"
)

func calm(text string) view.Message {
	return view.Message{Text: text, Tone: view.Calm}
}

// notable trims its text, which may be joined from sentences that are empty.
func notable(text string) view.Message {
	return view.Message{Text: strings.TrimSpace(text), Tone: view.Notable}
}

func warning(text string) view.Message {
	return view.Message{Text: text, Tone: view.Warning}
}

// fileProblem words an error that starts with the name of a file, which must keep its case.
func fileProblem(problem error) view.Message {
	return warning(terminal.Printable(problem.Error()))
}

// reportUnreadable warns of saved games that could not be read, if there are any.
func reportUnreadable(problems []error) reply {
	const several = "%d saved files cannot be read and were left alone; tictactoe history names them."

	switch len(problems) {
	case 0:
		return reply{}
	case 1:
		return reply{notice: fileProblem(problems[0])}
	}
	return warn(fmt.Sprintf(several, len(problems)))
}
