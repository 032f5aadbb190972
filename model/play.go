package model

import (
	"cmp"
	"slices"

	"tictactoe/internal/command"
	"tictactoe/internal/flow"
	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/internal/screenio"
	"tictactoe/internal/store"
	"tictactoe/internal/work"
	"tictactoe/rules"
)

// play is the screen of the open game.
type play struct {
	picker
	// hinted is the hint that the cursor has been taken to.
	hinted rules.Square
	motion motion
}

func newPlay(game flow.State) *play {
	return &play{picker: newPicker(game.Game)}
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

func (p *play) receive(s shared, e work.Event) reply {
	if woke, ok := e.(screenio.Woke); ok {
		return p.motion.advance(s, woke)
	}
	if hint := s.game.Hint.Square; hint != p.hinted {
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
	case game.NextLevel != "":
		ids = []command.ID{command.Rematch, command.NextLevel, command.NewGame}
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
	game := s.game
	place := func(square rules.Square) reply {
		return reply{event: flow.Asked{Command: command.Place, Square: square}}
	}
	if r, taken := p.pick(game.Game.Variant(), in, place); taken {
		return r
	}
	switch in.command {
	case command.NextLevel:
		return reply{event: flow.NewGame(game.Terms().Begin(match.Host), s.opponent(game.NextLevel)), remember: func(to *store.Settings) { to.Level = game.NextLevel }}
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
		r := newReview(game.Round, phrase.Players(game), game.Sides)
		r.chosen = false
		return reply{open: r}
	case command.Menu:
		return reply{dialog: menu()}
	}
	return handleRoom(game, in)
}
