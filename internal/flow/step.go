package flow

import (
	"errors"
	"time"

	"tictactoe/internal/coach"
	"tictactoe/internal/command"
	"tictactoe/internal/match"
	"tictactoe/internal/work"
	"tictactoe/rules"
)

var (
	errPlaysOn    = errors.New("the computer declines a draw while a line can still be completed")
	errNobodyAway = errors.New("nobody is away")
)

// Asked is a player's command, with the square if it places a mark.
type Asked struct {
	work.IsEvent
	Command command.ID
	Square  rules.Square
}

// Step returns the state after an event, and the work that must now be done. It
// does none of it. An event that is not about the game changes nothing.
func (s State) Step(event work.Event, now time.Time) (State, []work.Effect) {
	s.Refusal = nil
	s.Bell = false

	switch event := event.(type) {
	case Started:
		return s.start(event.Game, now)
	case entered:
		return s.enter(event)
	case notOpened:
		return s.refuse(event.cause)
	case Left:
		return s.closed(), []work.Effect{closeGame{}}

	case Asked:
		return s.ask(event, now)
	case roomChanged:
		return s.takeRoomChange(event)

	case moveFound:
		return s.takeMove(event, now)
	case moveWithheld:
		return s.withhold(event, now)
	case engineFreed:
		return s.goOn(event, now)
	case hintFound:
		return s.takeHint(event)
	case Consulted:
		return s.withHelp()
	case levelEarned:
		return s.takeLevel(event), nil

	case alarmRang:
		return s.checkClock(now)
	case saved:
		return s.takeSaved(event)
	}
	return s, nil
}

func (s State) refuse(why error) (State, []work.Effect) {
	s.Refusal = why
	return s, nil
}

// ask is the one place that decides who carries out a request.
func (s State) ask(asked Asked, now time.Time) (State, []work.Effect) {
	request := match.Request{Kind: asked.Command.Spec().Request, Square: asked.Square}

	switch {
	case asked.Command == command.Hint:
		return s.seekHint()
	case s.InRoom():
		return s, []work.Effect{submit{serial: s.Serial, request: request}}
	case request.Kind == match.Move && s.Withheld:
		return s.refuse(ErrMoveWithheld)
	case request.Kind == match.Claim:
		return s.refuse(errNobodyAway)
	case request.Kind == match.Draw && s.computerPlaysOn():
		return s.refuse(errPlaysOn)
	}
	return s.apply(s.Sides, request, now)
}

// computerPlaysOn reports whether there is a computer that would decline a draw.
func (s State) computerPlaysOn() bool {
	return s.AgainstComputer() && !s.Over() && s.Game.Winnable()
}

// apply changes a match that lives at this keyboard.
func (s State) apply(by match.Sides, request match.Request, now time.Time) (State, []work.Effect) {
	request.At = now
	next, err := s.Apply(by, request)
	if err != nil {
		return s.refuse(err)
	}

	before := s.Round
	s.State = next
	if s.gaveAnotherTry(before) {
		s.Helped = true
	}

	// Whatever was found or sought belongs to the position before.
	s.search++
	s.Hint = coach.Hint{}
	s.Hinting = false
	s.Withheld = false
	s.NextLevel = ""

	effects := []work.Effect{saveGame{round: s.Round}, CheckSaves{}}
	return s, append(effects, s.awaited(now)...)
}

// awaited returns what a local game now waits for. The search is last, since
// line mode does nothing else until it has ended.
func (s State) awaited(now time.Time) []work.Effect {
	return []work.Effect{s.nextAlarm(now), s.nextSearch()}
}
