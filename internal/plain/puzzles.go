package plain

import (
	"time"

	"tictactoe/internal/command"
	"tictactoe/internal/flow"
	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/internal/practice"
	"tictactoe/internal/terminal"
	"tictactoe/internal/work"
)

// puzzleWords are the commands that no other activity has.
var puzzleWords = []command.ID{command.Skip, command.Daily, command.Standing}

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
	if event == (flow.Asked{Command: command.Standing}) {
		p.sayAll(phrase.Standing(p.attempt.Learner))
		return nil
	}

	before := p.attempt
	after, effects := before.Step(event)
	p.attempt = after

	if loaded, ok := event.(practice.ProgressLoaded); ok {
		firstPuzzle := before.Puzzle.ID == ""
		if firstPuzzle && loaded.Problem != nil {
			p.out.say(terminal.Printable(loaded.Problem.Error()))
		}
		if before.Phase == practice.Solved {
			p.sayAll(phrase.Aftermath(before))
		}
		p.tellHeading()
		p.tellTask()
		return effects
	}

	askedForHint := event == flow.Asked{Command: command.Hint}
	p.tellChanges(before, askedForHint)

	justSolved := after.Phase == practice.Solved && before.Phase != practice.Solved
	if justSolved {
		return append(effects, practice.LoadProgress{}) // its answer brings the next puzzle
	}
	return effects
}

func (p *puzzles) sayAll(lines []string) {
	for _, line := range lines {
		p.out.say(line)
	}
}

func (p *puzzles) tellHeading() {
	puzzle := p.attempt.Puzzle
	source := phrase.Source(puzzle)
	if p.attempt.IsDaily() {
		source = phrase.DailyTitle
	}

	p.out.sayf("\n%s: %s. %s. Type next to skip it, or hint, or quit.",
		source, phrase.Task(puzzle), phrase.Title(puzzle.Game.Variant()))
	if puzzle.Rating > 0 {
		p.out.sayf("Its estimated rating is %d. Type progress for yours.", puzzle.Rating)
	}
}

// tellChanges says what a step has changed. A hint that has no more to tell is said again.
func (p *puzzles) tellChanges(before practice.Attempt, askedForHint bool) {
	attempt := p.attempt
	text := phrase.Practice(attempt, p.out.namer(attempt.Game))

	moved := attempt.Phase != before.Phase || attempt.Game != before.Game
	hinted := attempt.Told != practice.NoHint && (askedForHint || attempt.Told != before.Told)
	switch {
	case attempt.Refusal != nil:
		p.out.say(phrase.Refusal(attempt.Refusal, p.out.namer(attempt.Game)))
	case hinted:
		p.out.say(text)
	case !moved, attempt.Phase == practice.Checking:
	case attempt.Phase == practice.Refuted:
		p.out.say(text + " Try again.")
	case attempt.Phase == practice.Solved:
		p.out.say(text)
	case before.Phase != practice.Refuted:
		p.tellTask()
	}
}

// tellTask shows the board, and says what is to be done on it.
func (p *puzzles) tellTask() {
	game := p.attempt.Game
	p.tellPosition()
	p.out.sayf("%s to move. %s", game.Turn(), phrase.Practice(p.attempt, p.out.namer(game)))
}

func (p *puzzles) tellPosition() {
	if p.noBoard {
		p.out.sayMarks(p.attempt.Game)
	} else {
		p.out.sayBoard(p.attempt.Game)
	}
}
