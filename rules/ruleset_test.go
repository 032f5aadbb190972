package rules_test

import (
	"errors"
	"strings"
	"testing"

	"tictactoe/rules"
)

func TestWhatH8DoesUnderEachRuleSet(t *testing.T) {
	for _, test := range []struct {
		name, o, x string
		// want is for freestyle, exact, Renju and Caro.
		want [4]string
	}{
		{"five", "d8 e8 f8 g8", "c8", [4]string{"win", "win", "win", "win"}},
		{"five, enclosed", "d8 e8 f8 g8", "c8 i8", [4]string{"win", "win", "win", "-"}},
		{"six", "e8 f8 g8 i8 j8", "", [4]string{"win", "-", "an overline", "-"}},
		{"five across a six", "e8 f8 g8 i8 j8 h4 h5 h6 h7", "", [4]string{"win", "win", "win", "win"}},
		{"two fours", "e8 f8 g8 h5 h6 h7", "", [4]string{"-", "-", "two fours", "-"}},
		{"two fours in one line", "e8 g8 i8 k8", "", [4]string{"-", "-", "two fours", "-"}},
		{"two threes", "f8 g8 h6 h7", "", [4]string{"-", "-", "two threes", "-"}},
		{"two broken threes", "e8 f8 h10 h11", "", [4]string{"-", "-", "two threes", "-"}},
		{"a three that has no room", "f8 g8 h6 h7", "d8 j8", [4]string{"-", "-", "-", "-"}},
		{"a four and a three", "e8 f8 g8 h6 h7", "", [4]string{"-", "-", "-", "-"}},
	} {
		for i, set := range rules.RuleSets() {
			game := standardPosition(t, set, test.o, test.x)
			if got := verdict(t, game, squareOf(t, "h8")); got != test.want[i] {
				t.Errorf("%s in %v: got %q, want %q", test.name, set, got, test.want[i])
			}
		}
	}
}

// verdict says what a move does: "win", the name of a foul, or "-" for neither.
func verdict(t *testing.T, game rules.Game, square rules.Square) string {
	next, err := game.Play(square)
	if forbidden, ok := errors.AsType[rules.ForbiddenError](err); ok {
		checkFoul(t, game, forbidden)
		return forbidden.Foul.String()
	}
	if next.Over() {
		return "win"
	}
	return "-"
}

func TestWins(t *testing.T) {
	for _, test := range []struct {
		set                  rules.RuleSet
		mark                 rules.Mark
		sixWins, enclosedWin bool
	}{
		{set: rules.Freestyle, mark: rules.O, sixWins: true, enclosedWin: true},
		{set: rules.Exact, mark: rules.X, enclosedWin: true},
		{set: rules.Renju, mark: rules.O, enclosedWin: true},
		{set: rules.Renju, mark: rules.X, sixWins: true, enclosedWin: true},
		{set: rules.Caro, mark: rules.X},
	} {
		for length, want := range map[int]bool{4: false, 5: true, 6: test.sixWins} {
			if got := test.set.Wins(test.mark, length, false); got != want {
				t.Errorf("%d of %v in %v: got %v", length, test.mark, test.set, got)
			}
		}
		if got := test.set.Wins(test.mark, 5, true); got != test.enclosedWin {
			t.Errorf("an enclosed five of %v in %v: got %v", test.mark, test.set, got)
		}
	}
}

func TestRuleSetsAreWrittenAndReadByName(t *testing.T) {
	for name, set := range map[string]rules.RuleSet{
		"freestyle": rules.Freestyle,
		"exact":     rules.Exact,
		"renju":     rules.Renju,
		"caro":      rules.Caro,
	} {
		if text, err := set.MarshalText(); err != nil || string(text) != name {
			t.Errorf("%s is written as %q, %v", name, text, err)
		}
		var read rules.RuleSet
		if err := read.UnmarshalText([]byte(strings.ToUpper(name))); err != nil || read != set {
			t.Errorf("%s is read as %v, %v", name, read, err)
		}
	}

	set := rules.Caro
	if err := set.UnmarshalText([]byte("chess")); !errors.Is(err, rules.ErrRuleSet) || set != rules.Caro {
		t.Errorf("an unknown name gave %v, %v", set, err)
	}
}
