// Package studytest helps the tests of the packages that build trees of variations.
package studytest

import (
	"fmt"
	"strings"

	"tictactoe/internal/study"
)

// Outline lists a tree's moves by their numbers, with the comments in braces.
func Outline(tree study.Tree) string {
	var words []string
	for step := range tree.Steps() {
		if step.Number > 0 {
			words = append(words, fmt.Sprint(step.Number, step.Move))
		}
		if step.Comment != "" {
			words = append(words, "{"+step.Comment+"}")
		}
	}
	return strings.Join(words, " ")
}
