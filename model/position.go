package model

import (
	"errors"
	"slices"

	"tictactoe/internal/analysis"
	"tictactoe/internal/command"
	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/internal/work"
	"tictactoe/rules"
	"tictactoe/view"
)

// positionScreen sets up a position, which then opens as a new analysis board.
type positionScreen struct {
	screenDefaults
	squarePicker
	position rules.Game
	// earlier is what Undo goes back through, the oldest first.
	earlier []rules.Game
	// origin is the board that it was opened from. If that is unused, there is no going back to it.
	origin *analysis.Board
}

// undoDepth is enough to take back a full board.
const undoDepth = rules.MaxSide*rules.MaxSide + 1

func newPositionScreen(origin *analysis.Board) *positionScreen {
	from := origin.Position

	// A set-up cannot hold a winning line.
	if from.Outcome().Winner() != rules.None {
		from = from.Rewind(from.Len() - 1)
	}
	position, _ := rules.NewFrom(from.Variant(), from.Position())
	return &positionScreen{squarePicker: newSquarePicker(from), position: position, origin: origin}
}

var positionButtons = []command.ID{command.DoneEditing, command.Undo, command.SwapTurn, command.Clear}

func (s *positionScreen) commands(appState) []command.ID {
	return slices.Concat(pickerKeys, positionButtons, []command.ID{s.wayOut()})
}

// wayOut returns what Esc does. It throws no work away, so it goes back only if nothing was changed.
func (s *positionScreen) wayOut() command.ID {
	if len(s.earlier) == 0 && !s.origin.IsUnused() {
		return command.LeaveBoard
	}
	return command.LeaveSetUp
}

func (s *positionScreen) receive(appState, work.Event) reply { return reply{} }

func (s *positionScreen) handle(app appState, in intent) reply {
	afterChange := func(refusal error) reply {
		if refusal != nil {
			return warn(phrase.Refusal(refusal, app.namer(s.position)))
		}
		return reply{}
	}
	change := func(square rules.Square) reply { return afterChange(s.changeSquare(square)) }
	if r, taken := s.pick(app, s.position.Variant(), in, change); taken {
		return r
	}

	switch in.command {
	case command.Undo:
		s.undo()
	case command.SwapTurn:
		swapped := s.position.Position()
		swapped.Turn = swapped.Turn.Opponent()
		return afterChange(s.setUp(swapped))
	case command.Clear:
		return afterChange(s.setUp(rules.Setup{}))
	case command.DoneEditing, command.LeaveSetUp:
		return s.finish()
	case command.LeaveBoard:
		return reply{back: true}
	}
	return reply{}
}

// finish opens the position.
func (s *positionScreen) finish() reply {
	engineWasOn := s.origin.Engine.On
	board, saving := s.origin.SetUp(s.position)
	review := newReviewScreen(board, phrase.Names(board.Game.Opponent))
	board.Engine.On = engineWasOn
	return reply{back: true, open: review, effects: saving}
}

// changeSquare takes a square on from empty to O, to X, and to empty. It passes
// over a mark that would complete a line.
func (s *positionScreen) changeSquare(square rules.Square) error {
	marks := []rules.Mark{rules.None, rules.O, rules.X}
	current := slices.Index(marks, s.position.At(square))

	for step := range len(marks) {
		mark := marks[wrap(current+1+step, len(marks))]
		err := s.setUp(s.position.Position().With(square, mark))
		if !errors.Is(err, rules.ErrAlreadyWon) {
			return err
		}
	}
	return rules.ErrAlreadyWon
}

// setUp shows another position, and keeps this one for Undo.
func (s *positionScreen) setUp(setup rules.Setup) error {
	position, err := rules.NewFrom(s.position.Variant(), setup)
	if err != nil {
		return err
	}

	s.earlier = append(s.earlier, s.position)
	if len(s.earlier) > undoDepth {
		s.earlier = s.earlier[1:]
	}
	s.position = position
	return nil
}

func (s *positionScreen) undo() {
	if last := len(s.earlier) - 1; last >= 0 {
		s.position = s.earlier[last]
		s.earlier = s.earlier[:last]
	}
}

func (s *positionScreen) describe(app appState) view.Screen {
	round := roundOf(s.position)
	board := describeBoard(s.position, shownThreats(app, s.position))
	board.Cursor = s.cursor

	body := view.Play{
		Board:      board,
		Title:      "Setting up " + phrase.ShortTerms(match.Terms{Variant: s.position.Variant()}),
		Status:     phrase.Status(round),
		Mark:       statusMark(round),
		NoMoveList: true,
		Buttons:    buttons(positionButtons...),
		Scroll:     s.scroll,
		Exploring:  true,
	}
	return view.Screen{
		Body:    body,
		Message: calm("Each click on a square changes it: O, then X, then empty."),
		Keys:    keyHelp(s.wayOut(), moveKeys, button(command.Place)),
	}
}
