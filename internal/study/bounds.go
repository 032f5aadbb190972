package study

import (
	"strings"

	"tictactoe/internal/terminal"
)

// The bounds of a tree. Within them it fits a file of the store.
const (
	MaxMoves = 10_000
	// MaxCommentBytes bounds one comment, and MaxTextBytes all of them.
	MaxCommentBytes = 4000
	MaxTextBytes    = 128 << 10
)

// maxTagBytes bounds each of the [Tags].
const maxTagBytes = 200

type size struct{ moves, textBytes int }

func (s size) fits() bool { return s.moves <= MaxMoves && s.textBytes <= MaxTextBytes }

func (t Tree) size() size {
	var total size
	for step := range t.Steps() {
		total.textBytes += len(step.Comment)
		if step.Number > 0 {
			total.moves++
		}
	}
	return total
}

// CleanComment returns a comment as a tree keeps it: bounded, and with no control codes but line ends.
func CleanComment(text string) string {
	lines := strings.Split(cut(text, MaxCommentBytes), "\n")
	for i, line := range lines {
		lines[i] = strings.TrimRight(terminal.Printable(line), " ")
	}
	return strings.TrimSpace(cut(strings.Join(lines, "\n"), MaxCommentBytes)) // U+FFFD is longer than its byte
}

func cleanTag(text string) string {
	return strings.TrimSpace(cut(terminal.Printable(cut(text, maxTagBytes)), maxTagBytes))
}

// cut returns at most so many bytes of some text, in whole characters.
func cut(text string, most int) string {
	if len(text) <= most {
		return text
	}
	return strings.ToValidUTF8(text[:most], "")
}
