package match

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"tictactoe/rules"
)

// runUnder is run for a match on some terms, in which a step such as "+5s" lets time pass.
func runUnder(t *testing.T, terms Terms, script string) (state State, now time.Time, err error) {
	t.Helper()
	state.Round, now = terms.Begin(Host), time.Unix(0, 1)
	for step := range strings.FieldsSeq(script) {
		if err != nil {
			t.Fatalf("%s: refused before %s: %v", script, step, err)
		}
		by, request := requestOf(step)
		if wait, err := time.ParseDuration(step); err == nil {
			now, request.Kind = now.Add(wait), Wait
		}
		request.At = now
		state, err = state.Apply(by, request)
	}
	return state, now, err
}

const three = "host:h8 host:h9 host:i8 "

func TestSwap2(t *testing.T) {
	for script, want := range map[string]string{ // the marks placed, the host's mark, and who acts
		three:                                     "3 O guest",
		three + "guest:x":                         "3 O guest",
		three + "guest:o":                         "3 X host",
		three + "guest:more guest:a1 guest:a2":    "5 O host",
		three + "more a1 a2 host:x":               "5 X host",
		three + "guest:o undo":                    "3 O guest",
		three + "guest:o host:a1 guest:undo":      "3 O guest",
		three + "more a1 undo undo undo":          "2 O host",
		three + "guest:o restart":                 "0 O host",
		three + "guest:o host:resign rematch":     "0 X guest",
		three + "guest:o a1 undo undo x redo":     "4 O host",
		three + "o restart undo host:a1 guest:a2": "5 X host",
	} {
		s, _, err := runUnder(t, Terms{Variant: rules.Standard(), Opening: Swap2}, script)
		if got := fmt.Sprint(s.Game.Len(), s.Mark(Host), " ", [...]string{"host", "guest"}[s.Actor()]); err != nil || got != want || !s.OpeningHolds() {
			t.Errorf("%s: got %s, %v", script, got, err)
		}
	}
	for script, want := range map[string]error{
		"host:h8 guest:h9": ErrNotYourTurn, "h8 x": ErrNoChoice, three + "guest:a1": ErrChooseFirst, three + "host:x": ErrNotYourTurn, three + "more a1 a2 more": ErrNoChoice,
	} {
		if _, _, err := runUnder(t, Terms{Variant: rules.Standard(), Opening: Swap2}, script); !errors.Is(err, want) {
			t.Errorf("%s: got %v", script, err)
		}
	}
}

func TestClocks(t *testing.T) {
	for _, test := range []struct{ clock, script, want string }{ // each seat's time, and the winner
		{"1+2", "+1h a1 +1h", "1m0s 1m0s  "},
		{"1+2", "a1 b2 +10s c3 +5s", "52s 55s  "},
		{"1+2", "a1 b2 +10s c3 +5s undo +1s", "51s 55s  "},
		{"1+2", "a1 b2 +59s +1s", "0s 1m0s O"},
		{"1+0", "a1 b2 +1m rematch", "1m0s 1m0s  "},
		{"1+0", hostWins + "+1h", "1m0s 1m0s X"},
		{"3d", "a1 b2 +71h c3 +1h", "72h0m0s 71h0m0s  "},
	} {
		var terms Terms
		bad := terms.Clock.UnmarshalText([]byte(test.clock))
		s, now, err := runUnder(t, terms, test.script)
		if got := fmt.Sprint(s.TimeLeft(Host, now), s.TimeLeft(Guest, now), s.Winner()); errors.Join(bad, err) != nil || got != test.want {
			t.Errorf("%s, %s: got %q, %v", test.clock, test.script, got, err)
		}
	}
}

func TestAMoveThatComesTooLateLoses(t *testing.T) {
	s, now, _ := runUnder(t, Terms{Clock: Clock{Base: time.Minute}}, "a1 a2 b1 b2")
	if s, _ = s.Apply(Both, Request{Kind: Move, Square: rules.Square{Row: 1, Column: 3}, At: now.Add(time.Minute)}); s.Winner() != rules.O || s.Game.Len() != 4 {
		t.Errorf("%v won after %v", s.Winner(), s.Game.Moves())
	}
}

func TestReadingAClock(t *testing.T) {
	for text, want := range map[string]string{
		"5+3": "5+3", " 0,5 + 0 ": "0.5+0", "3D": "3d", "none": "none", "5": "", "0+3": "", "-1+0": "", "1e1+0": "", "nan+0": "", "0d": "", "31d": "", "1+9999": "",
	} {
		var c Clock
		if err := c.UnmarshalText([]byte(text)); (err != nil) != (want == "") || err == nil && c.String() != want {
			t.Errorf("%q: got %v, %v", text, c, err)
		}
	}
}
