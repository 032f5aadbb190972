package model

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"tictactoe/internal/command"
	"tictactoe/internal/flow"
	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/rules"
	"tictactoe/view"
)

// play is the screen of the open game.
type play struct {
	scrolling
	cursor rules.Square
	// hinted is the hint that the cursor has been taken to.
	hinted rules.Square
	motion motion
}

func newPlay(game flow.State) *play {
	return &play{cursor: cmp.Or(game.Game.Last(), game.Game.Variant().Center())}
}

func (p *play) shown(s shared) reply {
	if _, seated := s.game.Sides.Only(); seated && s.game.Room.Waiting {
		return invitation(s.game)
	}
	return p.motion.begin(s, false)
}

// changed follows a change in the game.
func (p *play) changed(s shared, before flow.State) reply {
	if s.game.Round == before.Round {
		return reply{}
	}
	if s.game.Number != before.Number {
		p.cursor = s.game.Game.Variant().Center()
	}
	p.scroll.Moves = 0
	return p.motion.begin(s, s.game.Number == before.Number && s.game.Game.Len() > before.Game.Len())
}

func (p *play) receive(s shared, e flow.Event) reply {
	if woke, ok := e.(flow.Woke); ok {
		return p.motion.advance(s, woke)
	}
	if hint := s.game.Hint.Move; hint != p.hinted {
		p.hinted, p.cursor = hint, cmp.Or(hint, p.cursor)
	}
	return reply{}
}

// offered returns the commands that have a button, the main one first.
func offered(game flow.State) []command.ID {
	var ids []command.ID
	switch {
	case game.InRoom() && (game.Sides == match.Neither || game.Room.Waiting):
		ids = []command.ID{command.Room, command.Leave}
	case game.InRoom() && game.Over():
		ids = []command.ID{command.Rematch, command.Leave}
	case game.InRoom():
		ids = []command.ID{command.Undo, command.Draw, command.Resign, command.Room, command.Leave}
	case game.Over():
		ids = []command.ID{command.Rematch, command.Undo, command.NewGame}
	case !game.Game.Winnable():
		ids = []command.ID{command.Undo, command.Redo, command.Draw, command.Restart, command.NewGame}
	default:
		ids = []command.ID{command.Undo, command.Redo, command.Hint, command.Restart, command.NewGame}
	}
	if game.Over() && game.Game.Len() > 0 {
		ids = slices.Insert(ids, 1, command.Review)
	}
	return ids
}

// commands also has what is too rare for a button.
func (p *play) commands(s shared) []command.ID {
	ids := offered(s.game)
	for _, id := range [...]command.ID{command.Undo, command.Redo, command.Restart, command.Draw, command.CopyMoves} {
		if !slices.Contains(ids, id) && s.game.Sides != match.Neither {
			ids = append(ids, id)
		}
	}
	if moves := []command.ID{command.Place, command.TypeSquare}; s.game.Over() {
		ids = append(ids, moves...)
	} else {
		ids = append(moves, ids...)
	}
	return slices.Concat(arrows, ids, []command.ID{command.PageUp, command.PageDown, command.Menu})
}

func (p *play) handle(s shared, in intent) reply {
	const movesPage = 4
	game, step := s.game, in.command.Step()
	switch in.command {
	case command.Up, command.Down:
		p.moveCursor(game, rules.Square{Row: p.cursor.Row + step, Column: p.cursor.Column})
	case command.Left, command.Right:
		p.moveCursor(game, rules.Square{Row: p.cursor.Row, Column: p.cursor.Column + step})
	case command.Place:
		return p.place(game, p.cursor)
	case command.Click:
		if in.target.Part == view.OnSquare {
			return p.place(game, in.target.Square)
		}
		p.moveCursor(game, in.target.Square) // an arrow at the edge of a board that scrolls
	case command.WheelUp, command.WheelDown:
		p.wheel(game, in)
	case command.PageUp, command.PageDown:
		p.scroll.Moves -= movesPage * step
	case command.TypeSquare, command.Type:
		return askForSquare(game.Game.Variant(), in)
	case command.Submit:
		return p.placeTyped(game, in.text)
	case command.Undo, command.Redo, command.Restart, command.Rematch, command.Hint:
		return asked(in.command)
	case command.Draw:
		if game.Sides == match.Both && game.Allows(command.Draw) && !in.confirmed {
			return confirm(command.Draw, "Do you both agree to a draw?")
		}
		return asked(command.Draw)
	case command.MenuRestart:
		return asked(command.Restart)
	case command.NewGame:
		return reply{back: true}
	case command.CopyMoves:
		return copyMoves(game.Round)
	case command.Review:
		review := newReplay(game.Round, phrase.Players(game))
		review.searching = game.Winner() != rules.None
		return reply{open: review}
	case command.Menu:
		return reply{dialog: menu()}
	}
	return handleRoom(game, in)
}

func (p *play) moveCursor(game flow.State, to rules.Square) {
	if game.Game.Variant().Contains(to) {
		p.cursor = to
	}
}

// wheel scrolls the move list, or a board that is taller than the window.
func (p *play) wheel(game flow.State, in intent) {
	switch {
	case in.target.Part == view.OnMoves:
		p.scroll.Moves -= in.command.Step()
	case in.command == command.WheelUp:
		p.moveCursor(game, rules.Square{Row: p.scroll.First.Row - 1, Column: p.cursor.Column})
	default:
		p.moveCursor(game, rules.Square{Row: p.scroll.Last.Row + 1, Column: p.cursor.Column})
	}
}

// askForSquare opens the prompt on whatever was typed or pasted, so that the Enter
// which follows is never taken for a move at the cursor.
func askForSquare(v rules.Variant, in intent) reply {
	const limit = 32
	if len(in.text) == 1 && in.text > "t" && in.text <= "z" {
		return warn("That key does nothing now. Help lists the keys.")
	}
	label := "Square (h8, or row and column):"
	if v.IsClassic() {
		label = "Square (row and column):"
	}
	if strings.IndexFunc(in.text, unicode.IsDigit) == 0 {
		in.text = in.after + in.text // h moves the cursor, but h8 is a square
	}
	return askFor(label, in.text, limit)
}

func (p *play) placeTyped(game flow.State, text string) reply {
	square, err := rules.ParseSquare(text)
	if err != nil {
		// A letter that only moved the cursor may stand before a row and a column.
		numbered, again := rules.ParseSquare(text[1:])
		if again != nil || !unicode.IsLetter(rune(text[0])) || strings.IndexFunc(text[1:], unicode.IsLetter) >= 0 {
			return warn(phrase.Sentence(err))
		}
		square = numbered
	}
	return p.place(game, square)
}

func (p *play) place(game flow.State, square rules.Square) reply {
	p.moveCursor(game, square)
	return reply{event: flow.Asked{Command: command.Place, Square: square}}
}
