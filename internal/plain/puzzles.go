package plain

import (
	"time"

	"tictactoe/internal/command"
	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/internal/practice"
	"tictactoe/internal/terminal"
	"tictactoe/internal/work"
	"tictactoe/rules"
)

// puzzles is the activity of solving one puzzle after another.
type puzzles struct {
	out *output
	// noBoard is [Console.NoBoard].
	noBoard bool

	attempt practice.Attempt
	// unsaved is why saving fails, while it does.
	unsaved error
}

func (p *puzzles) status() status {
	position := p.attempt.Position()
	return status{position: position, ownTurn: !position.Over(), endless: true}
}

// knows leaves out whatever is asked of a match, such as an undo.
func (p *puzzles) knows(id command.ID) bool {
	return id.Spec().Request == match.Nothing && id != command.Analyse
}

// announceTurn says nothing, since whose turn it is comes with each position.
func (p *puzzles) announceTurn(time.Time) {}

func (p *puzzles) step(event work.Event, now time.Time) []work.Effect {
	p.unsaved = p.out.checkSaves(p.unsaved, event, now)

	before := p.attempt
	after, effects := before.Step(event)
	p.attempt = after

	if loaded, ok := event.(practice.ProgressLoaded); ok {
		firstPuzzle := before.Puzzle.ID == ""
		if firstPuzzle && loaded.Problem != nil {
			p.out.say(terminal.Printable(loaded.Problem.Error()))
		}
		p.tellHeading()
	}
	p.tellChanges(before)

	justSolved := after.Phase == practice.Solved && before.Phase != practice.Solved
	if justSolved {
		return append(effects, practice.LoadProgress{}) // its answer brings the next puzzle
	}
	return effects
}

func (p *puzzles) tellHeading() {
	puzzle := p.attempt.Puzzle
	title := puzzle.Title
	if title == "" {
		title = phrase.Aim(puzzle)
	}

	p.out.sayf("\n%s: %s. %s. Type next to skip it, or hint, or quit.",
		phrase.Source(puzzle), title, phrase.Title(puzzle.Game.Variant()))
}

// tellChanges says what a step has changed.
func (p *puzzles) tellChanges(before practice.Attempt) {
	attempt := p.attempt
	if attempt.Refusal != nil {
		p.out.say(phrase.Refusal(attempt.Refusal, p.out.namer(attempt.Game)))
		return
	}

	unchanged := attempt.Phase == before.Phase && attempt.Game == before.Game && attempt.Hint == before.Hint
	if unchanged || attempt.Phase == practice.Checking {
		return
	}

	text := phrase.Practice(attempt, p.out.namer(attempt.Game))
	hinted := attempt.Hint != rules.Square{}
	switch {
	case attempt.Phase == practice.Refuted:
		p.out.say(text + " Try again.")
	case attempt.Phase == practice.Solved, hinted:
		p.out.say(text)
	default:
		p.tellPosition()
		p.out.sayf("%s to move. %s", attempt.Game.Turn(), text)
	}
}

func (p *puzzles) tellPosition() {
	if p.noBoard {
		p.out.sayMarks(p.attempt.Game)
	} else {
		p.out.sayBoard(p.attempt.Game)
	}
}
