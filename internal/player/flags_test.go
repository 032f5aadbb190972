package player

import (
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"tictactoe/internal/match"
	"tictactoe/rules"
)

func flagsOf(p *Player) *pflag.FlagSet {
	flags := pflag.NewFlagSet("test", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	p.Game.Register(flags)
	p.Look.Register(flags)
	return flags
}

// withFlags returns a player who has given some valid flags.
func withFlags(t *testing.T, line string) *Player {
	t.Helper()
	p := new(Player)
	if err := flagsOf(p).Parse(strings.Fields(line)); err != nil {
		t.Fatalf("%s: %v", line, err)
	}
	return p
}

func TestBadValuesAreExplained(t *testing.T) {
	for line, want := range map[string]string{
		"--size 4":         "3 for classic, or 5 to 20",
		"--rules chess":    "renju",
		"--opening pro":    "swap2 or none",
		"--clock soon":     "MINUTES+SECONDS",
		"--vs 9":           "choose one of easy, medium, hard, or a number from 1 to 8",
		"--seed 1.5":       "a seed is a whole number",
		"--theme pink":     "choose one of auto, dark",
		"--pictures oil":   "choose one of auto",
		"--no-board=maybe": "invalid syntax",
	} {
		err := flagsOf(new(Player)).Parse(strings.Fields(line))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, want %q", line, err, want)
		}
	}
}

func TestFlagsThatContradictEachOtherAreRefused(t *testing.T) {
	for line, want := range map[string]string{
		"--resume --size 3":        "size and opponent",
		"--resume --vs easy":       "size and opponent",
		"--resume --second":        "size and opponent",
		"--resume --rules renju":   "the saved game's terms",
		"--resume --opening none":  "the saved game's terms",
		"--resume --clock 5+3":     "the saved game's terms",
		"--size 3 --rules renju":   "for five in a row",
		"--size 3 --opening swap2": "for five in a row",
	} {
		err := withFlags(t, line).Check()
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, want %q", line, err, want)
		}
	}
}

func TestFlagsThatAgreeAreAccepted(t *testing.T) {
	for _, line := range []string{
		"",
		"--resume --plain --seed 1 --theme wood",
		"--size 3 --rules freestyle --opening none --clock 1+0",
		"--size 15 --rules renju --opening swap2 --vs hard --second",
		"--rules renju",
	} {
		if err := withFlags(t, line).Check(); err != nil {
			t.Errorf("%s gave %v", line, err)
		}
	}
}

func TestTheTermsAreOnTheUsualBoardUnlessTheFlagsNeedAnother(t *testing.T) {
	for line, want := range map[string]struct {
		rows, columns int
		rules         rules.RuleSet
		opening       match.Opening
		clock         string
	}{
		"":                          {rows: 3, columns: 3, clock: "none"},
		"--clock 5+3":               {rows: 3, columns: 3, clock: "5+3"},
		"--size 12x20":              {rows: 12, columns: 20, clock: "none"},
		"--rules renju":             {rows: 15, columns: 15, rules: rules.Renju, clock: "none"},
		"--opening swap2":           {rows: 15, columns: 15, opening: match.Swap2, clock: "none"},
		"--size 19 --opening swap2": {rows: 19, columns: 19, opening: match.Swap2, clock: "none"},
	} {
		terms := withFlags(t, line).Terms(rules.Classic())

		got := want
		got.rows = terms.Variant.Rows()
		got.columns = terms.Variant.Columns()
		got.rules = terms.Variant.Rules()
		got.opening = terms.Opening
		got.clock = terms.Clock.String()
		if got != want {
			t.Errorf("%q gave %+v, want %+v", line, got, want)
		}
	}
}

func TestEachFlagOfTheLookSetsItsOwnField(t *testing.T) {
	for line, want := range map[string]Look{
		"--theme WOOD":   {Theme: "wood"},
		"--pictures off": {Pictures: "off"},
		"--ascii":        {ASCII: true},
		"--no-sweep":     {NoSweep: true},
	} {
		if got := withFlags(t, line).Look; got != want {
			t.Errorf("%s gave %+v, want %+v", line, got, want)
		}
	}
}

func TestNoBoardAsksForLineModeWhicheverItsValue(t *testing.T) {
	for _, line := range []string{"--no-board", "--no-board=false"} {
		if !withFlags(t, line).Plain {
			t.Errorf("%s is not line mode", line)
		}
	}
}

func TestEverySuggestionIsAValidValue(t *testing.T) {
	var suggesting []string
	flagsOf(new(Player)).VisitAll(func(flag *pflag.Flag) {
		suggester, ok := flag.Value.(Suggester)
		if !ok || len(suggester.Suggestions()) == 0 {
			return
		}

		suggesting = append(suggesting, flag.Name)
		for _, value := range suggester.Suggestions() {
			if err := flag.Value.Set(value); err != nil {
				t.Errorf("--%s %s: %v", flag.Name, value, err)
			}
		}
	})

	want := []string{"clock", "numbering", "opening", "pictures", "rules", "size", "theme", "vs"}
	if !slices.Equal(suggesting, want) {
		t.Errorf("%v have suggestions, want %v", suggesting, want)
	}
}
