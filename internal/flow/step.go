package flow

import (
	"errors"
	"time"

	"tictactoe/internal/coach"
	"tictactoe/internal/command"
	"tictactoe/internal/match"
	"tictactoe/internal/room"
	"tictactoe/rules"
)

var (
	errPlaysOn    = errors.New("the computer declines a draw while a line can still be completed")
	errNobodyAway = errors.New("nobody is away")
	// ErrHelpInRoom refuses a hint, or the threats, to someone who plays a person on a server.
	ErrHelpInRoom = errors.New("there are no hints in a room")
)

// Step returns the state after an event, and the work that must now be done. It does none of it.
func (s State) Step(e Event, now time.Time) (State, []Effect) {
	s.Refusal, s.Bell = nil, false
	switch e := e.(type) {
	case Started:
		s = s.closed()
		s.Open, s.State, s.Sides, s.Computer = true, match.State{Round: e.Game.Resumed(now)}, match.Both, e.Game.Opponent.Computer
		if s.Friends = e.Game.Opponent.Friends; s.Computer.Level != "" {
			s.Sides = match.Host.Sides()
		}
		e.Game.Round = s.Round
		return s, append([]Effect{closeGame{}, openGame{e.Game}}, s.next(now)...)
	case entered:
		s = s.closed()
		s.Open, s.State, s.Room = true, e.room.State, e.room
		return s.follow(e.room)
	case Left:
		return s.closed(), []Effect{closeGame{}}
	case Asked:
		return s.ask(e, now)
	case Suspended:
		if s.Running() && !s.InRoom() {
			s.Since = s.Since.Add(e.For)
			return s, []Effect{saveGame{s.Round}, s.alarm(now)}
		}
	case timePassed:
		if s.Running() && !s.InRoom() && !now.Before(s.Deadline()) {
			return s.apply(s.Sides, match.Request{Kind: match.Wait}, now)
		}
	case roomChanged:
		if e.serial == s.Serial {
			s.Refusal = e.refusal
			return s.follow(e.room)
		}
	case searched:
		return s.found(e, now)
	case saved:
		s.Unsaved = e.failure
	case failed:
		s.Refusal = e.cause
	}
	return s, nil
}

func (s State) found(e searched, now time.Time) (State, []Effect) {
	switch {
	case e.search != s.search:
	case e.action.Kind != 0:
		return s.apply(match.Guest.Sides(), e.action, now)
	default:
		s.Hint, s.Hinting, s.NextLevel = e.hint, false, e.nextLevel
	}
	return s, nil
}

// closed has no game, and takes no answer that was meant for the last one.
func (s State) closed() State {
	return State{Serial: s.Serial + 1, search: s.search + 1, Unsaved: s.Unsaved}
}

// ask is the one place that decides who carries out a request.
func (s State) ask(e Asked, now time.Time) (State, []Effect) {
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
	return s.apply(s.Sides, request, now)
}

func (s State) seekHint() (State, []Effect) {
	switch {
	case s.InRoom():
		s.Refusal = ErrHelpInRoom
	case s.Over():
		s.Refusal = rules.ErrGameOver
	case !s.OwnTurn():
		s.Refusal = match.ErrNotYourTurn
	default:
		s.search, s.Hinting = s.search+1, true
		return s, []Effect{findHint{s.search, s.Round}}
	}
	return s, nil
}

// apply changes a match that lives at this keyboard.
func (s State) apply(by match.Sides, request match.Request, now time.Time) (State, []Effect) {
	request.At = now
	if s.State, s.Refusal = s.Apply(by, request); s.Refusal != nil {
		return s, nil
	}
	s.search, s.Hint, s.Hinting, s.NextLevel = s.search+1, coach.Hint{}, false, ""
	return s, append([]Effect{saveGame{s.Round}, checkSaves{}}, s.next(now)...)
}

// next returns what a local game now waits for. The search is last, since line mode waits for it.
func (s State) next(now time.Time) (effects []Effect) {
	if s.Running() {
		effects = append(effects, s.alarm(now))
	}
	switch {
	case s.Thinking():
		return append(effects, findMove{s.search, s.Round, s.Computer})
	case s.Computer.Level != "" && s.Winner() == s.Mark(match.Host):
		return append(effects, findNextLevel{s.search, s.Game.Variant(), s.Computer.Level})
	}
	return append(effects, stopSearch{})
}

func (s State) alarm(now time.Time) Effect { return setAlarm{s.Deadline().Sub(now)} }

// follow catches up with the room, unless a later snapshot has overtaken this one.
func (s State) follow(now room.Snapshot) (State, []Effect) {
	if now.Version < s.Room.Version {
		return s, nil
	}
	effects := []Effect{watchRoom{s.Serial, now.Stale}}
	if now.State.Round != s.Round && now.Sides != match.Neither {
		effects = append(effects, checkSaves{}) // the room has saved the game
	}
	acted := (now.State.Game.Len() > s.Game.Len() || now.State.Choices != s.Choices) && now.Sides.Has(s.Actor().Other())
	s.Bell = acted && (now.State.Over() || now.State.ToMove(now.Sides)) || s.Room.Waiting && !now.Waiting
	s.State, s.Room, s.Sides = now.State, now, now.Sides
	return s, effects
}
