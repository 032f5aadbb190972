package flow

import (
	"errors"

	"tictactoe/internal/command"
	"tictactoe/internal/engine"
	"tictactoe/internal/match"
	"tictactoe/internal/room"
	"tictactoe/rules"
)

var (
	errPlaysOn     = errors.New("the computer declines a draw while a line can still be completed")
	errNobodyAway  = errors.New("nobody is away")
	errHintsInRoom = errors.New("there are no hints in a room")
)

// Step returns the state after an event, and the work that must now be done. It does none of it.
func (s State) Step(e Event) (State, []Effect) {
	s.Refusal, s.Bell = nil, false
	switch e := e.(type) {
	case Started:
		s = s.closed()
		s.Open, s.State, s.Sides, s.Computer = true, match.State{Round: e.Game.Round}, match.Both, e.Game.Opponent.Computer
		if s.Friends = e.Game.Opponent.Friends; s.Computer.Level != "" {
			s.Sides = match.Host.Sides()
		}
		return s, []Effect{closeGame{}, openGame{e.Game}, s.nextSearch()}
	case entered:
		s = s.closed()
		s.Open, s.State, s.Room = true, e.room.State, e.room
		return s.follow(e.room)
	case Left:
		return s.closed(), []Effect{closeGame{}}
	case Asked:
		return s.ask(e)
	case roomChanged:
		if e.serial == s.Serial {
			s.Refusal = e.refusal
			return s.follow(e.room)
		}
	case moveFound:
		if e.search == s.search {
			return s.apply(match.Guest.Sides(), match.Request{Kind: match.Move, Square: e.move})
		}
	case hintFound:
		if e.search == s.search {
			s.Hint, s.Hinting = e.hint, false
		}
	case saved:
		s.Unsaved = e.failure
	case failed:
		s.Refusal = e.cause
	}
	return s, nil
}

// closed has no game, and takes no answer that was meant for the last one.
func (s State) closed() State {
	return State{Serial: s.Serial + 1, search: s.search + 1, Unsaved: s.Unsaved}
}

// ask is the one place that decides who carries out a request.
func (s State) ask(e Asked) (State, []Effect) {
	request := match.Request{Kind: e.Command.Spec().Request, Square: e.Square}
	switch {
	case e.Command == command.Hint:
		return s.seekHint()
	case s.InRoom():
		return s, []Effect{submit{s.Serial, request}}
	case request.Kind == match.Claim:
		s.Refusal = errNobodyAway
		return s, nil
	case request.Kind == match.Draw && s.Computer.Level != "" && !s.Over() && s.Game.Winnable():
		s.Refusal = errPlaysOn
		return s, nil
	}
	return s.apply(s.Sides, request)
}

func (s State) seekHint() (State, []Effect) {
	switch {
	case s.InRoom():
		s.Refusal = errHintsInRoom
	case s.Over():
		s.Refusal = rules.ErrGameOver
	case !s.OwnTurn():
		s.Refusal = match.ErrNotYourTurn
	default:
		s.search, s.Hinting = s.search+1, true
		return s, []Effect{findHint{s.search, s.Game}}
	}
	return s, nil
}

// apply changes a match that lives at this keyboard.
func (s State) apply(by match.Sides, request match.Request) (State, []Effect) {
	if s.State, s.Refusal = s.Apply(by, request); s.Refusal != nil {
		return s, nil
	}
	s.search, s.Hint, s.Hinting = s.search+1, engine.Hint{}, false
	return s, []Effect{saveGame{s.Round}, checkSaves{}, s.nextSearch()}
}

func (s State) nextSearch() Effect {
	if s.Thinking() {
		return findMove{s.search, s.Game, s.Number, s.Computer}
	}
	return stopSearch{}
}

// follow catches up with the room, unless a later snapshot has overtaken this one.
func (s State) follow(now room.Snapshot) (State, []Effect) {
	if now.Version < s.Room.Version {
		return s, nil
	}
	effects := []Effect{watchRoom{s.Serial, now.Stale}}
	if now.State.Round != s.Round && now.Sides != match.Neither {
		effects = append(effects, checkSaves{}) // the room has saved the game
	}
	game := now.State.Game
	moved := game.Len() > s.Game.Len() && now.Sides.Has(now.State.Seat(game.At(game.Last())).Other())
	s.Bell = moved || s.Room.Waiting && !now.Waiting
	s.State, s.Room, s.Sides = now.State, now, now.Sides
	return s, effects
}
