package model

import (
	"errors"
	"slices"

	"tictactoe/internal/coach"
	"tictactoe/internal/command"
	"tictactoe/internal/phrase"
	"tictactoe/internal/screenio"
	"tictactoe/internal/work"
	"tictactoe/rules"
)

// exploreScreen is for trying moves and setting up positions. Nothing on it is saved.
type exploreScreen struct {
	screenDefaults
	squarePicker
	game rules.Game
	// earlier is what Undo goes back through, the oldest first.
	earlier []rules.Game
	// settingUp makes a click change a square, and not play it.
	settingUp bool
	// bestMoves is empty until the engine has answered.
	bestMoves []coach.Assessment
	// withheld is set if the engine has refused the position.
	withheld bool
}

// undoDepth is enough to take back a full board.
const undoDepth = rules.MaxSide*rules.MaxSide + 1

func newExploreScreen(game rules.Game) *exploreScreen {
	return &exploreScreen{squarePicker: newSquarePicker(game), game: game}
}

func (s *exploreScreen) shown(appState) reply { return s.search() }

// search looks for the best moves, in place of any that were found or sought.
func (s *exploreScreen) search() reply {
	s.bestMoves = nil
	s.withheld = false
	if s.game.Over() || s.settingUp {
		return startEffect(screenio.Stop{})
	}
	return startEffect(screenio.FindOptions{Game: s.game})
}

func (s *exploreScreen) receive(_ appState, event work.Event) reply {
	switch event := event.(type) {
	case screenio.OptionsFound:
		if event.Game == s.game && !s.settingUp {
			return s.takeOptions(event.Options)
		}
	case screenio.AdviceAllowed:
		return s.search()
	}
	return reply{}
}

func (s *exploreScreen) takeOptions(options []coach.Assessment) reply {
	s.bestMoves = options
	s.withheld = len(options) == 0
	if s.withheld {
		return startEffect(screenio.AwaitAdvice{Game: s.game})
	}
	return reply{}
}

// offered returns the commands that have a button.
func (s *exploreScreen) offered() []command.ID {
	if s.settingUp {
		return []command.ID{command.Undo, command.Edit, command.SwapTurn, command.PlayOn, command.LeaveBoard}
	}
	return []command.ID{command.Undo, command.Edit, command.PlayOn, command.LeaveBoard}
}

func (s *exploreScreen) commands(appState) []command.ID {
	return slices.Concat(pickerKeys, []command.ID{command.CopyMoves}, s.offered())
}

func (s *exploreScreen) handle(app appState, in intent) reply {
	if r, taken := s.pick(s.game.Variant(), in, s.place); taken {
		return r
	}

	switch in.command {
	case command.Undo:
		s.undo()
		return s.search()
	case command.Edit:
		s.settingUp = !s.settingUp
		return s.search()
	case command.SwapTurn:
		return s.afterChange(s.swapTurn())
	case command.PlayOn, command.AgainstFriend, command.AgainstComputer:
		return playOn(app, s.game, in.command)
	case command.CopyMoves:
		return copyMoves(roundOf(s.game))
	case command.LeaveBoard:
		return reply{back: true}
	}
	return reply{}
}

func (s *exploreScreen) place(square rules.Square) reply {
	if s.settingUp {
		return s.afterChange(s.changeSquare(square))
	}
	return s.afterChange(s.play(square))
}

// afterChange searches the new position, or says why the change was refused.
func (s *exploreScreen) afterChange(refusal error) reply {
	if refusal != nil {
		return s.refuse(refusal)
	}
	return s.search()
}

func (s *exploreScreen) refuse(why error) reply {
	return warn(phrase.Refusal(why, phrase.On(s.game.Variant())))
}

func (s *exploreScreen) play(square rules.Square) error {
	game, err := s.game.Play(square)
	if err != nil {
		return err
	}

	s.cursor = square
	s.goTo(game)
	return nil
}

// changeSquare takes a square on from empty to O, to X, and to empty. It passes
// over a mark that would complete a line.
func (s *exploreScreen) changeSquare(square rules.Square) error {
	marks := []rules.Mark{rules.None, rules.O, rules.X}
	current := slices.Index(marks, s.game.At(square))

	for step := range len(marks) {
		mark := marks[wrap(current+1+step, len(marks))]
		err := s.setUp(s.game.Position().With(square, mark))
		if !errors.Is(err, rules.ErrAlreadyWon) {
			return err
		}
	}
	return rules.ErrAlreadyWon
}

func (s *exploreScreen) swapTurn() error {
	position := s.game.Position()
	position.Turn = position.Turn.Opponent()
	return s.setUp(position)
}

func (s *exploreScreen) setUp(position rules.Setup) error {
	game, err := rules.NewFrom(s.game.Variant(), position)
	if err != nil {
		return err
	}

	s.goTo(game)
	return nil
}

// goTo shows another position, and keeps this one for Undo.
func (s *exploreScreen) goTo(game rules.Game) {
	s.earlier = append(s.earlier, s.game)
	if len(s.earlier) > undoDepth {
		s.earlier = s.earlier[1:]
	}
	s.game = game
}

// undo takes back the latest change or, if there is none, a move of the game that is explored.
func (s *exploreScreen) undo() {
	if len(s.earlier) == 0 {
		s.game = s.game.Rewind(s.game.Len() - 1)
		return
	}

	last := len(s.earlier) - 1
	s.game = s.earlier[last]
	s.earlier = s.earlier[:last]
}
