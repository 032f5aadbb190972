package match

import (
	"strings"
	"testing"
	"time"

	"tictactoe/rules"
)

// The tests play scripts. A step is a move such as "b2", a request such as
// "undo", or time that passes such as "+5s". It comes from both sides at one
// keyboard, unless it names its asker as "guest:accept" does.

var kinds = map[string]Kind{
	"undo":    Undo,
	"redo":    Redo,
	"restart": Restart,
	"rematch": Rematch,
	"resign":  Resign,
	"draw":    Draw,
	"claim":   Claim,
	"calloff": CallOff,
	"accept":  Accept,
	"decline": Decline,
	"o":       TakeO,
	"x":       TakeX,
	"more":    PlaceMore,
}

var askers = map[string]Sides{"host": Host.Sides(), "guest": Guest.Sides(), "fan": Neither}

const (
	// hostWins is a classic game.
	hostWins = "a1 a2 b1 b2 c1 "
	// tie is a classic game that fills the board.
	tie = "a1 b2 c3 b1 b3 a3 c1 c2 a2 "
	// three is the opener's part of Swap2.
	three = "host:h8 host:h9 host:i8 "
)

var swap2 = Terms{Variant: rules.Standard(), Opening: Swap2}

// table is a match, and the time at it.
type table struct {
	State
	now time.Time
}

// local returns a match at one keyboard.
func local(terms Terms) table {
	return table{State: State{Round: terms.Begin(Host)}, now: time.Unix(1, 0)}
}

// online returns a match in which requests need consent.
func online(terms Terms) table {
	at := local(terms)
	at.Consent = true
	return at
}

// play applies a script, none of which may be refused.
func (at table) play(t *testing.T, script string) table {
	t.Helper()
	at, err := at.try(t, script)
	if err != nil {
		t.Fatalf("%s: %v", script, err)
	}
	return at
}

// try applies a script, of which only the last step may be refused.
func (at table) try(t *testing.T, script string) (table, error) {
	t.Helper()
	var err error
	for step := range strings.FieldsSeq(script) {
		if err != nil {
			t.Fatalf("%s: refused before %s: %v", script, step, err)
		}

		by := Both
		if asker, request, ok := strings.Cut(step, ":"); ok {
			by = askers[asker]
			step = request
		}

		request := at.read(t, step)
		at.now = request.At
		at.State, err = at.Apply(by, request)
	}
	return at, err
}

func (at table) read(t *testing.T, step string) Request {
	t.Helper()
	if kind, ok := kinds[step]; ok {
		return Request{Kind: kind, At: at.now}
	}
	if passed, err := time.ParseDuration(step); err == nil {
		return Request{Kind: Wait, At: at.now.Add(passed)}
	}

	square, err := rules.ParseSquare(step)
	if err != nil {
		t.Fatalf("%q is no step", step)
	}
	return Request{Kind: Move, Square: square, At: at.now}
}

func clockOf(t *testing.T, text string) Clock {
	t.Helper()
	var clock Clock
	if err := clock.UnmarshalText([]byte(text)); err != nil {
		t.Fatal(err)
	}
	return clock
}
