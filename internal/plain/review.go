package plain

import (
	"cmp"
	"fmt"
	"strings"

	"tictactoe/internal/coach"
	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/internal/store"
	"tictactoe/rules"
)

// Review is the text of a finished review: a line for each move, and the summary.
type Review struct {
	coach.Review
	Game      store.Game
	Names     match.BySeat[string]
	Numbering rules.Numbering
	// PuzzlesCommand is as in [Console].
	PuzzlesCommand string
}

func (r Review) String() string {
	lines := []string{r.heading()}
	for n := range r.Game.Game.Len() {
		lines = append(lines, r.moveLine(n))

		endsOpening := n+1 == r.Game.OpeningLength()
		if endsOpening && r.Game.Choices.Made {
			lines = append(lines, phrase.SidesChosen(r.Game.Round, r.Names))
		}
	}
	return strings.Join(lines, "\n") + "\n\n" + strings.Join(r.summary(), "\n") + "\n"
}

func (r Review) namer() phrase.Namer { return phrase.On(r.Game.Game.Variant(), r.Numbering) }

func (r Review) heading() string {
	played := r.Game.Game
	heading := fmt.Sprintf("%s, %s.", phrase.Title(played.Variant()), phrase.Count(played.Len(), "move"))
	if played.Variant().IsClassic() {
		return heading
	}
	return heading + " Each line gives O's chances after the move."
}

// moveLine words the move that follows the first n, with its verdict if it has one.
func (r Review) moveLine(n int) string {
	next := r.Game.Game.Rewind(n + 1)
	move := next.Last()
	fault, isFault := r.Fault(n)

	line := fmt.Sprintf("%d. %s %s", n+1, next.At(move), r.namer()(move))
	reasonSaysWhoWins := isFault && next.Variant().IsClassic()
	if !reasonSaysWhoWins {
		line += ", " + outlook(next, r.At(n+1))
	}
	line += "."

	switch {
	case isFault:
		return line + " " + phrase.Judgement(fault, r.Names, r.namer())
	case n < r.Game.OpeningLength():
		return line + " " + phrase.PlacedBy(r.Names[r.Game.PlacedBy(n)])
	}
	return line
}

// outlook says how a position stands, in the middle of a line.
func outlook(position rules.Game, assessed coach.Assessment) string {
	winner := position.Outcome().Winner()

	switch {
	case !assessed.Done:
		return "withheld while you play this position online"
	case !position.Variant().IsClassic():
		return phrase.Percent(assessed.Chance)
	case winner != rules.None:
		return "and " + winner.String() + " wins"
	case position.Over():
		return "and it is a draw"
	}
	return "and " + phrase.ClassicOutlook(assessed.Chance)
}

func (r Review) summary() []string {
	summary := r.Summary(r.Game.Result().Winner())
	names := phrase.NamesWithMarks(r.Game.Round, r.Names)

	decider := phrase.Decider(r.Game, summary, r.namer())
	if summary.Decider > 0 {
		decider.Text += ", " + phrase.PlayedBy(r.Names[r.Game.PlacedBy(summary.Decider-1)])
	}

	idea := phrase.ToPractise(summary).String()
	if summary.Idea != "" {
		command := cmp.Or(r.PuzzlesCommand, "tictactoe puzzles")
		if r.Game.Game.Variant().IsClassic() {
			command += " --classic"
		}
		idea += fmt.Sprintf(" Run: %s --idea %s", command, summary.Idea)
	}

	return []string{phrase.Accuracy(r.Game.Round, summary, names).String(), decider.String(), idea}
}

// Lines writes the engine's best lines of a position, one to a line.
func Lines(position rules.Game, lines []coach.Assessment, numbering rules.Numbering) string {
	name := phrase.Briefly(position.Variant(), numbering)

	var text strings.Builder
	for i, line := range lines {
		prospect := phrase.Prospect(position, line)
		fmt.Fprintf(&text, "%d. %s, depth %d: %s\n", i+1, prospect, line.Depth, name.List(line.Line, " "))
	}
	return text.String()
}
