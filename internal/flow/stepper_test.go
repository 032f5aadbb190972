package flow

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"tictactoe/internal/coach"
	"tictactoe/internal/command"
	"tictactoe/internal/gametest"
	"tictactoe/internal/match"
	"tictactoe/internal/store"
	"tictactoe/internal/work"
)

// stepper passes events to a state, and does none of the effects.
type stepper struct {
	State
	t   *testing.T
	now time.Time
	// effects is those of the latest step.
	effects []work.Effect
}

var (
	friend   = store.Opponent{}
	computer = store.Opponent{Computer: coach.Opponent{Level: coach.Easy}}
	minute   = match.Terms{Clock: match.Clock{Base: time.Minute}}
)

// started returns a stepper with a local game in which the host begins.
func started(t *testing.T, terms match.Terms, opponent store.Opponent) *stepper {
	s := &stepper{t: t, now: time.Unix(1, 0)}
	s.step(NewGame(terms.Begin(match.Host), opponent))
	return s
}

func (s *stepper) step(event work.Event) {
	s.State, s.effects = s.Step(event, s.now)
}

func (s *stepper) ask(id command.ID) { s.step(Asked{Command: id}) }

// place asks for moves such as "a1 b2".
func (s *stepper) place(moves string) {
	for _, square := range gametest.Squares(s.t, moves) {
		s.step(Asked{Command: command.Place, Square: square})
	}
}

// reply has the computer answer its latest search with a move.
func (s *stepper) reply(move string) {
	s.step(moveFound{search: effectOf[findMove](s).search, request: s.move(move)})
}

func (s *stepper) move(name string) match.Request {
	return match.Request{Kind: match.Move, Square: gametest.Square(s.t, name)}
}

// effectOf returns the latest step's effect of one type.
func effectOf[E work.Effect](s *stepper) E {
	s.t.Helper()
	for _, effect := range s.effects {
		if found, ok := effect.(E); ok {
			return found
		}
	}

	var missing E
	s.t.Fatalf("no %T among %v", missing, s.effects)
	return missing
}

// wantEffects checks the latest step's effects, by the names of their types.
func (s *stepper) wantEffects(want string) {
	s.t.Helper()
	var names []string
	for _, effect := range s.effects {
		names = append(names, strings.TrimPrefix(fmt.Sprintf("%T", effect), "flow."))
	}
	if got := strings.Join(names, " "); got != want {
		s.t.Errorf("the effects are %q, want %q", got, want)
	}
}

func (s *stepper) wantMoves(want string) {
	s.t.Helper()
	if got := fmt.Sprint(s.Game.Moves()); got != want {
		s.t.Errorf("the moves are %s, want %s", got, want)
	}
}

func (s *stepper) wantRefusal(want error) {
	s.t.Helper()
	if !errors.Is(s.Refusal, want) {
		s.t.Errorf("the refusal is %v, want %v", s.Refusal, want)
	}
}
