package model

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tictactoe/internal/coach"
	"tictactoe/internal/command"
	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/internal/screenio"
	"tictactoe/internal/work"
	"tictactoe/rules"
	"tictactoe/view"
)

// study is the screen for trying moves and setting up positions. Nothing on it is saved.
type study struct {
	picker
	game rules.Game
	// earlier is what Undo goes back through.
	earlier []rules.Game
	editing bool
	options []coach.Assessment
}

func newStudy(game rules.Game) *study { return &study{picker: newPicker(game), game: game} }

func (s *study) shown(shared) reply { return s.search() }

func (s *study) search() reply {
	if s.options = nil; s.game.Over() || s.editing {
		return do(screenio.Stop{})
	}
	return do(screenio.FindOptions{Game: s.game})
}

func (s *study) receive(_ shared, e work.Event) reply {
	if found, ok := e.(screenio.OptionsFound); ok && found.Game == s.game && !s.editing {
		s.options = found.Options
	}
	return reply{}
}

func (s *study) offered() []command.ID {
	if s.editing {
		return []command.ID{command.Undo, command.Edit, command.SwapTurn, command.PlayOn, command.LeaveBoard}
	}
	return []command.ID{command.Undo, command.Edit, command.PlayOn, command.LeaveBoard}
}

func (s *study) commands(shared) []command.ID {
	return slices.Concat(pickerKeys, []command.ID{command.CopyMoves}, s.offered())
}

func (s *study) handle(shared shared, in intent) reply {
	if r, taken := s.pick(s.game.Variant(), in, s.place); taken {
		return r
	}
	switch in.command {
	case command.Undo:
		if n := len(s.earlier) - 1; n >= 0 {
			s.game, s.earlier = s.earlier[n], s.earlier[:n]
			return s.search()
		}
		return s.show(s.game.Rewind(s.game.Len()-1), nil, false)
	case command.Edit:
		s.editing = !s.editing
		return s.search()
	case command.SwapTurn:
		position := s.game.Position()
		position.Turn = position.Turn.Opponent()
		game, err := rules.NewFrom(s.game.Variant(), position)
		return s.show(game, err, true)
	case command.PlayOn, command.AgainstFriend, command.AgainstComputer:
		return playOn(shared, s.game, in.command)
	case command.CopyMoves:
		return copyMoves(match.New(s.game, match.Host).Round)
	}
	return reply{back: in.command == command.LeaveBoard}
}

// place plays a move or, while editing, takes a square on from empty to O, to X, and to empty.
func (s *study) place(square rules.Square) reply {
	if s.game.Variant().Contains(square) {
		s.cursor = square
	}
	if !s.editing {
		game, err := s.game.Play(square)
		return s.show(game, err, true)
	}
	next := map[rules.Mark]rules.Mark{rules.None: rules.O, rules.O: rules.X}
	game, err := rules.Game{}, rules.ErrAlreadyWon
	for mark, tries := next[s.game.At(square)], 0; errors.Is(err, rules.ErrAlreadyWon) && tries < len(next)+1; mark, tries = next[mark], tries+1 {
		game, err = rules.NewFrom(s.game.Variant(), s.game.Position().With(square, mark))
	}
	return s.show(game, err, true)
}

func (s *study) show(game rules.Game, refusal error, undoable bool) reply {
	if refusal != nil {
		return warn(phrase.Refusal(refusal, phrase.On(s.game.Variant())))
	}
	if undoable {
		s.earlier = append(s.earlier[max(len(s.earlier)-rules.MaxSide*rules.MaxSide, 0):], s.game)
	}
	s.game = game
	return s.search()
}

func (s *study) describe(shared shared) view.Screen {
	round, name := match.New(s.game, match.Host).Round, phrase.On(s.game.Variant())
	body := view.Play{
		Board: boardOf(s.game, shownThreats(shared, s.game)), Title: "Exploring " + phrase.ShortTerms(round.Terms()), Status: phrase.Status(round), Mark: featured(round),
		Exploring: true, Line: s.game, Scroll: s.scroll, Buttons: buttons(s.offered()...),
	}
	body.Board.Cursor, body.Board.Ghost, body.Buttons[len(body.Buttons)-1].Label = s.cursor, s.game.Turn(), "Back to the game"
	message := view.Message{Text: "Looking for the best moves…"}
	for i, option := range s.options {
		body.Board.Notes = append(body.Board.Notes, view.Note{Square: option.Move, Text: strconv.Itoa(i + 1)})
		body.Text = append(body.Text, fmt.Sprintf("%d  %-4s %s", i+1, strings.NewReplacer("row ", "", " column ", "").Replace(name(option.Move)), phrase.Prospect(s.game, option)))
		message.Text = phrase.Chance(s.game, s.options[0]) + " The best moves are numbered."
	}
	if s.editing {
		body.Buttons[1].Label, body.Board.Ghost, message.Text = "Done", rules.None, "Each click on a square changes it: O, then X, then empty."
	} else if s.game.Over() {
		message.Text = "The game would end here."
	}
	return view.Screen{Body: body, Message: message, Keys: keyHelp(command.LeaveBoard, moveKey, button(command.Place))}
}
