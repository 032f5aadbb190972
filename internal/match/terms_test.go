package match

import (
	"testing"
	"time"

	"tictactoe/rules"
)

func TestReadingAClock(t *testing.T) {
	for text, want := range map[string]Clock{
		"none":      {},
		"5+3":       {Base: 5 * time.Minute, Increment: 3 * time.Second},
		" 0,5 + 0 ": {Base: 30 * time.Second},
		"0.01+0.25": {Base: 600 * time.Millisecond, Increment: 250 * time.Millisecond},
		"0.0001+0":  {Base: 6 * time.Millisecond},
		"1440+3600": {Base: Day, Increment: time.Hour},
		"1D":        {Base: 24 * time.Hour, PerMove: true},
		"30d":       {Base: 30 * Day, PerMove: true},
	} {
		got := clockOf(t, text)
		if got != want {
			t.Errorf("%q: got %+v, want %+v", text, got, want)
		}

		written, _ := got.MarshalText()
		if again := clockOf(t, string(written)); again != want {
			t.Errorf("%q is written as %q, which reads as %+v", text, written, again)
		}
	}
}

func TestWhatIsNoClock(t *testing.T) {
	for _, text := range []string{"", "5", "0+3", "-1+0", "1+-1", "1e1+0", "nan+0", "1441+0", "1+3601", "d", "0d", "31d"} {
		var clock Clock
		if err := clock.UnmarshalText([]byte(text)); err == nil {
			t.Errorf("%q reads as %v", text, clock)
		}
	}
}

func TestReadingAnOpening(t *testing.T) {
	var opening Opening
	if err := opening.UnmarshalText([]byte("Swap2")); err != nil || opening != Swap2 {
		t.Errorf("swap2: got %q, %v", opening, err)
	}
	if err := opening.UnmarshalText([]byte("none")); err != nil || opening != InTurn {
		t.Errorf("none: got %q, %v", opening, err)
	}
	if err := opening.UnmarshalText([]byte("pro")); err == nil {
		t.Error("pro is taken for an opening")
	}
}

func TestClassicHasNoOpening(t *testing.T) {
	round := Terms{Variant: rules.Classic(), Opening: Swap2}.Begin(Host)
	if round.Opening != InTurn {
		t.Errorf("got %q", round.Opening)
	}
}

func TestOverrides(t *testing.T) {
	renju := rules.Standard().WithRules(rules.Renju)
	blitz := Clock{Base: time.Minute}
	usual := Terms{Variant: renju, Opening: Swap2, Clock: blitz}

	for _, test := range []struct {
		overrides Overrides
		want      Terms
		needFive  bool
	}{
		{Overrides{}, usual, false},
		{Overrides{Rules: new(rules.Freestyle)}, Terms{rules.Standard(), Swap2, blitz}, false},
		{Overrides{Opening: new(InTurn)}, Terms{renju, InTurn, blitz}, false},
		{Overrides{Clock: &Clock{}}, Terms{renju, Swap2, Clock{}}, false},
		{Overrides{Rules: new(rules.Renju)}, usual, true},
		{Overrides{Opening: new(Swap2)}, usual, true},
	} {
		if got := usual.With(test.overrides); got != test.want || test.overrides.NeedFive() != test.needFive {
			t.Errorf("got %+v, want %+v", got, test)
		}
	}

	if got := usual.Begin(Guest).Terms(); got != usual {
		t.Errorf("a game that began on %+v has %+v", usual, got)
	}
}

func TestWhichTermsAreAlike(t *testing.T) {
	for _, test := range []struct {
		a, b  string
		alike bool
	}{
		{"none", "none", true},
		{"5+3", "10+0", true},
		{"5+3", "3+2", true},
		{"3d", "6d", true},
		{"none", "0.01+0", false},
		{"none", "3d", false},
		{"5+0", "10.1+0", false},
		{"5+0", "5+16", false},
		{"5+0", "0.01+15", false},
		{"1d", "1440+0", false},
	} {
		a := Terms{Clock: clockOf(t, test.a)}
		b := Terms{Clock: clockOf(t, test.b)}
		if a.Like(b) != test.alike || b.Like(a) != test.alike {
			t.Errorf("%+v: got the opposite", test)
		}
	}

	standard := Terms{Variant: rules.Standard()}
	for _, other := range []Terms{{}, swap2, {Variant: rules.Standard().WithRules(rules.Renju)}} {
		if standard.Like(other) {
			t.Errorf("%+v is like the standard game", other)
		}
	}
	if !(Terms{Opening: Swap2}).Like(Terms{}) {
		t.Error("an opening, which classic ignores, tells two classic games apart")
	}
}
