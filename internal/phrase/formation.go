package phrase

import (
	"fmt"
	"strings"

	"tictactoe/internal/coach"
)

// gradeNames has the words for one formation of a grade, and for two.
var gradeNames = map[coach.Grade]struct{ one, two string }{
	coach.AnOpenTwo:   {one: "an open two", two: "two open twos"},
	coach.AThree:      {one: "a three", two: "two threes"},
	coach.AnOpenThree: {one: "an open three", two: "two open threes"},
	coach.AFour:       {one: "a four", two: "two fours"},
	coach.AnOpenFour:  {one: "an open four"},
	coach.AFive:       {one: "five"},
}

// formations names the one or two that a move makes.
func formations(made []coach.Formation) string {
	first := gradeNames[made[0].Grade]

	switch {
	case len(made) == 1:
		return first.one
	case made[0].Grade == made[1].Grade:
		return first.two
	}
	return first.one + " and " + gradeNames[made[1].Grade].one
}

// madeBy follows a subject with what a play makes and where, as in ": J5 makes a four (G5 to J5)".
// It returns nothing, not even the subject, for a play that makes nothing.
func madeBy(subject string, play coach.Play, name Namer) string {
	if len(play.Makes) == 0 {
		return ""
	}

	var spans []string
	for _, formation := range play.Makes {
		spans = append(spans, span(formation, name))
	}

	words := fmt.Sprintf("%s makes %s (%s)", subject, formations(play.Makes), strings.Join(spans, " and "))
	if play.Unblockable {
		words += fmt.Sprintf(", and %s may not block at %s", play.Mark.Opponent(), name(play.Finishes()[0]))
	}
	return words
}

// withLine says where a winning play's line lies, as the end of a sentence.
func withLine(play coach.Play, name Namer) string {
	if len(play.Makes) == 0 {
		return ""
	}
	return ", with the line from " + span(play.Makes[0], name)
}

// span names the marks at a formation's two ends.
func span(formation coach.Formation, name Namer) string {
	marks := formation.Marks
	return name(marks[0]) + " to " + name(marks[len(marks)-1])
}
