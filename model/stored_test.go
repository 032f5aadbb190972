package model

import (
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"tictactoe/internal/coach"
	"tictactoe/internal/match"
	"tictactoe/internal/store"
	"tictactoe/rules"
	"tictactoe/view"
)

var noSettings store.Settings

// launchWith launches a model for a player who has stored some settings.
func launchWith(t *testing.T, stored store.Settings, config Config) *runner {
	config.Parts.Store = store.Open(store.Config{})
	config.Parts.Store.ChangeSettings(func(s *store.Settings) { *s = stored })
	return launch(t, config)
}

func (r *runner) expectStored(want store.Settings) {
	r.t.Helper()
	r.settle()
	if got, err := r.runner.Store.Settings(); err != nil || got != want {
		r.t.Fatalf("got the settings %+v (%v), want %+v", got, err, want)
	}
}

func TestStartingWithTheDefaultsStoresNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := launch(t, Config{})
		r.typeKeys(enter)
		r.expect("O to move")
		r.expectStored(noSettings)
	})
}

func TestChoicesAreStoredWhenTheGameStartsAndRecalled(t *testing.T) {
	want := store.Settings{
		Rows:     7,
		Columns:  9,
		Computer: true,
		Level:    "3",
		Second:   true,
		Rules:    rules.Exact,
		Opening:  match.Swap2,
		Clock:    match.Clock{Base: time.Minute},
	}

	synctest.Test(t, func(t *testing.T) {
		r := launch(t, Config{})
		r.typeKeys("7x9")
		r.pressKeys(tea.KeyDown, tea.KeyRight)               // Against
		r.pressKeys(tea.KeyDown, tea.KeyRight, tea.KeyRight) // Level
		for range 5 {                                        // who starts, Options, Rules, Opening and Clock
			r.pressKeys(tea.KeyDown, tea.KeyRight)
		}
		r.expectStored(noSettings)

		r.typeKeys(enter)
		r.expectStored(want)

		again := launchWith(t, want, Config{})
		again.typeKeys(enter)
		game := again.game
		if game.Terms() != r.game.Terms() || game.Computer.Level != "3" || !game.Thinking() {
			t.Errorf("the next launch plays %+v against %+v", game.Terms(), game.Computer)
		}
	})
}

func TestChoicesThatDoNotApplyStayAsTheyWereStored(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		stored := store.Settings{Rows: 99, Columns: 7, Level: "unknown", Rules: rules.Renju, NoBoard: true}
		r := launchWith(t, stored, Config{})
		r.expect("Renju, no clock", "20 × 7")
		r.pressKeys(tea.KeyLeft, tea.KeyEnter)

		stored.Classic = true
		r.expectStored(stored)
	})
}

func TestASizeFlagAloneIsAPlainGameForTwo(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		stored := store.Settings{
			Computer: true,
			Rules:    rules.Renju,
			Opening:  match.Swap2,
			Clock:    match.Clock{Base: time.Minute},
		}
		r := launchWith(t, stored, Config{Variant: new(rules.Standard())})

		plain := match.Terms{Variant: rules.Standard()}
		if r.game.Terms() != plain || r.game.AgainstComputer() {
			t.Errorf("got %+v against %+v", r.game.Terms(), r.game.Computer)
		}
	})
}

func TestANameIsStoredAsSoonAsItIsTyped(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := launchWith(t, store.Settings{Classic: true}, Config{})
		r.pressKeys(tea.KeyDown, tea.KeyDown, tea.KeyDown)
		r.typeKeys("Ann" + tab + " Bartholomew the Great")

		r.expectStored(store.Settings{Classic: true, Names: [2]string{"Ann", "Bartholomew the"}})
	})
}

func TestEachPreferenceIsStoredAtOnceAndAlone(t *testing.T) {
	wantByRow := []store.Settings{
		{Theme: "dark"},
		{Pictures: "on"},
		{NoSweep: true},
		{ASCII: true},
		{Threats: true},
		{Numbering: rules.FromBottom},
		{NoChallenges: true},
		{NoBell: true},
	}

	for row, want := range wantByRow {
		synctest.Test(t, func(t *testing.T) {
			config := visiting(newHub(t), "ann")
			config.NoSweep = false
			r := launch(t, config)
			r.typeKeys(ctrlO)
			for range row {
				r.pressKeys(tea.KeyDown)
			}

			r.pressKeys(tea.KeyRight)
			r.expectStored(want)
		})
	}
}

func TestOfTheFlagsOnlyTheThemeIsStored(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := launch(t, Config{Theme: "wood", ASCII: true, NoSweep: true, Pictures: view.PicturesOff})
		r.expectStored(store.Settings{Theme: "wood"})

		r.typeKeys(ctrlT)
		r.expect("Theme: goban")
		r.expectStored(store.Settings{Theme: "goban"})
	})
}

func TestAChangeKeepsWhatAnotherCopyHasStored(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := launch(t, Config{})
		r.runner.Store.ChangeSettings(func(s *store.Settings) {
			s.Pictures = "unknown"
			s.Level = coach.Hard
		})

		r.typeKeys(ctrlT)
		r.expectStored(store.Settings{Theme: "dark", Pictures: "unknown", Level: coach.Hard})
	})
}

func TestPicturesNeedColoursAndTheWishForThem(t *testing.T) {
	const on, auto, off = view.PicturesOn, view.PicturesAuto, view.PicturesOff
	cases := []struct {
		name   string
		stored store.Settings
		flag   view.PictureMode
		colors colorprofile.Profile
		want   view.PictureMode
	}{
		{name: "default", colors: colorprofile.ANSI256, want: auto},
		{name: "stored", stored: store.Settings{Pictures: "on"}, colors: colorprofile.TrueColor, want: on},
		{name: "flag", stored: store.Settings{Pictures: "off"}, flag: on, colors: colorprofile.ANSI256, want: on},
		{name: "unknown", stored: store.Settings{Pictures: "sixel"}, colors: colorprofile.ANSI256, want: auto},
		{name: "few colours", flag: on, colors: colorprofile.ANSI, want: off},
		{name: "ASCII", stored: store.Settings{ASCII: true}, flag: on, colors: colorprofile.ANSI256, want: off},
		{name: "mono", stored: store.Settings{Theme: "mono"}, flag: on, colors: colorprofile.ANSI256, want: off},
	}

	for _, c := range cases {
		inBubble(t, c.name, func(t *testing.T) {
			r := launchWith(t, c.stored, Config{Pictures: c.flag})
			r.send(tea.ColorProfileMsg{Profile: c.colors})

			if got, _ := r.Pictures(); got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

func TestOnlyANewcomerStartsAtTheFirstLevel(t *testing.T) {
	tests := map[store.Settings]coach.Level{
		{}:                           coach.FirstLevel,
		{Classic: true}:              coach.FirstLevel,
		{Computer: true}:             coach.Medium,
		{Level: coach.Hard}:          coach.Hard,
		{Computer: true, Level: "3"}: "3",
	}
	for settings, want := range tests {
		choices := choicesIn(settings)

		// The level outlasts a game against either opponent.
		for _, againstComputer := range []bool{false, true, false} {
			choices.againstComputer = againstComputer
			rememberChoices(choices)(&settings)

			choices = choicesIn(settings)
			if got := choices.computerLevel(); got != want {
				t.Errorf("%+v recalls %q, want %q", settings, got, want)
			}
		}
	}
}
