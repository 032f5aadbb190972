package player

import (
	"math"
	"strings"
	"testing"
	"unicode"

	tea "charm.land/bubbletea/v2"

	"tictactoe/internal/coach"
	"tictactoe/internal/match"
	"tictactoe/internal/store"
	"tictactoe/internal/terminal"
	"tictactoe/rules"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// prepared returns a player who has given some flags, and is ready to play with a store.
func prepared(t *testing.T, line string, saves *store.Store) *Player {
	t.Helper()
	p := withFlags(t, line)
	p.Parts.Store = saves
	check(t, p.Prepare(t.Context()))
	return p
}

func newStore(t *testing.T) *store.Store {
	saves := store.Open(store.Config{Dir: t.TempDir()})
	t.Cleanup(func() { check(t, saves.Close()) })
	return saves
}

func TestTheFlagsChooseTheOpponent(t *testing.T) {
	for line, want := range map[string]struct {
		level  coach.Level
		second bool
	}{
		"":                   {},
		"--vs hard":          {level: coach.Hard},
		"--second":           {level: coach.Medium, second: true},
		"--second --vs easy": {level: coach.Easy, second: true},
	} {
		p := prepared(t, line, nil)
		if p.Parts.Opponent.Level != want.level || p.Parts.Second != want.second {
			t.Errorf("%q gave level %q and second %v, want %+v", line, p.Parts.Opponent.Level, p.Parts.Second, want)
		}
		if got := p.AgainstComputer(); got != (want.level != "") {
			t.Errorf("%q: against the computer is %v", line, got)
		}
	}
}

func TestASeedMakesAGameRepeatable(t *testing.T) {
	for line, seed := range map[string]uint64{"--seed 0": 0, "--seed 7": 7, "--seed -1": math.MaxUint64} {
		got := prepared(t, line, nil).Parts.Opponent
		if got != (coach.Opponent{Seed: seed, Repeatable: true}) {
			t.Errorf("%s gave %+v", line, got)
		}
	}
}

func TestGamesWithoutASeedDiffer(t *testing.T) {
	first := prepared(t, "", nil).Parts.Opponent
	second := prepared(t, "", nil).Parts.Opponent
	if first.Seed == second.Seed || first.Repeatable {
		t.Errorf("got %+v and %+v", first, second)
	}
}

func TestASeedTakesNoMoreOfSharedEngines(t *testing.T) {
	p := withFlags(t, "--seed 7")
	p.Parts.Engines = coach.NewPool(1)
	check(t, p.Prepare(t.Context()))

	if got := p.Parts.Opponent; got != (coach.Opponent{Seed: 7}) {
		t.Errorf("got %+v", got)
	}
}

func TestOnlyTheTermsThatAreGivenOverride(t *testing.T) {
	got := prepared(t, "--opening swap2", nil).Parts.Wishes
	if got.Opening == nil || *got.Opening != match.Swap2 || got.Rules != nil || got.Clock != nil {
		t.Errorf("got %+v", got)
	}
}

func TestResumeTakesTheUnfinishedGame(t *testing.T) {
	saves := newStore(t)
	p := withFlags(t, "--resume")
	p.Parts.Store = saves
	if err := p.Prepare(t.Context()); err == nil {
		t.Error("a game was resumed from an empty store")
	}

	game, err := rules.New(rules.Classic()).Play(rules.Square{Row: 2, Column: 2})
	check(t, err)
	saves.Save(store.Game{ID: "unfinished", Round: match.New(game, match.Host).Round})
	saves.Release("unfinished")
	check(t, saves.Flush(t.Context()))

	if got := prepared(t, "", saves).Parts.Resumed; got != nil {
		t.Errorf("%v was resumed unasked", got.ID)
	}
	if got := prepared(t, "--resume", saves).Parts.Resumed; got == nil || got.ID != "unfinished" {
		t.Errorf("resumed %+v", got)
	}
}

// firstFrame returns what the full screen shows at 80x24.
func firstFrame(p *Player) string {
	m := p.Model()
	defer m.Close()
	m.Update(tea.WindowSizeMsg{Width: 80, Height: 24})
	return m.View().Content
}

func TestTheFullScreenHasTheSizeAndThemeOfTheFlags(t *testing.T) {
	usual := firstFrame(prepared(t, "--size 12x20", nil))
	if !strings.Contains(usual, "12x20") {
		t.Errorf("the size is missing from:\n%s", usual)
	}
	if firstFrame(prepared(t, "--size 12x20 --theme wood", nil)) == usual {
		t.Error("the theme changed nothing")
	}
}

func TestTheFlagOrTheLocaleAsksForASCII(t *testing.T) {
	for _, test := range []struct {
		flags, locale string
		ascii         bool
	}{
		{locale: "C.UTF-8"},
		{locale: "C.UTF-8", flags: "--ascii", ascii: true},
		{locale: "C", ascii: true},
	} {
		p := prepared(t, test.flags, nil)
		p.Env = terminal.Env{"LANG=" + test.locale}

		frame := firstFrame(p)
		ascii := !strings.ContainsFunc(frame, func(r rune) bool { return r > unicode.MaxASCII })
		if ascii != test.ascii {
			t.Errorf("%+v gave:\n%s", test, frame)
		}
	}
}

func TestAnyThemeOnTheCommandLineOverridesNoColor(t *testing.T) {
	for flags, colored := range map[string]bool{"": false, "--theme wood": true, "--theme auto": true} {
		p := prepared(t, flags, nil)
		p.Env = terminal.Env{"NO_COLOR=1"}

		if got := strings.Contains(firstFrame(p), "38;5;"); got != colored {
			t.Errorf("%q: colour is %v", flags, got)
		}
	}
}
