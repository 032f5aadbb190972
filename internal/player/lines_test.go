package player

import (
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"tictactoe/internal/store"
	"tictactoe/internal/store/storetest"
	"tictactoe/internal/terminal"
)

const (
	// wholeGame is won by the first player.
	wholeGame = "1 1\n2 1\n1 2\n2 2\n1 3\n"
	// gridRow begins the first row of the grid.
	gridRow = "1!"
)

// playLines plays some input to its end, and returns the output.
func playLines(t *testing.T, p *Player, lines Lines, input string) string {
	t.Helper()
	var output strings.Builder
	lines.In = strings.NewReader(input)
	lines.Out = &output

	check(t, p.PlayLines(t.Context(), lines))
	check(t, p.Parts.Store.Flush(t.Context()))
	return output.String()
}

func TestWhatEachTypistHasOfTheStore(t *testing.T) {
	type use struct{ savesGame, savesNoBoard, followsNoBoard, followsNames bool }
	for typist, want := range map[Typist]use{
		Person:             {savesGame: true, savesNoBoard: true, followsNoBoard: true, followsNames: true},
		ScriptWithSettings: {savesNoBoard: true, followsNoBoard: true},
		Script:             {},
	} {
		var got use
		lines := Lines{Typist: typist}
		saves := newStore(t)

		output := playLines(t, prepared(t, "--no-board", saves), lines, wholeGame)
		if strings.Contains(output, gridRow) {
			t.Errorf("typist %d has a grid in spite of --no-board", typist)
		}
		games, _ := storetest.Games(t.Context(), saves)
		got.savesGame = len(games) > 0
		settings, err := saves.Settings()
		check(t, err)
		got.savesNoBoard = settings.NoBoard

		saves.ChangeSettings(func(s *store.Settings) {
			s.NoBoard = true
			s.Names = [2]string{"Ada", "Bea"}
		})
		output = playLines(t, prepared(t, "", saves), lines, wholeGame)
		got.followsNoBoard = !strings.Contains(output, gridRow)
		got.followsNames = strings.Contains(output, "Ada")

		if got != want {
			t.Errorf("typist %d: got %+v, want %+v", typist, got, want)
		}
	}
}

func TestEvenAScriptKeepsItsProgressWithThePuzzles(t *testing.T) {
	for _, typist := range []Typist{Script, ScriptWithSettings} {
		saves := newStore(t)
		p := prepared(t, "", saves)
		p.Parts.Puzzles = true
		playLines(t, p, Lines{Typist: typist}, "g5\nquit\n")

		progress, err := saves.Progress()
		check(t, err)
		if progress.Attempts != 1 {
			t.Errorf("typist %d has %d attempts", typist, progress.Attempts)
		}
	}
}

func TestNoBoardCanBeTurnedOffAgain(t *testing.T) {
	saves := newStore(t)
	playLines(t, prepared(t, "--no-board", saves), Lines{}, "quit\n")

	for _, line := range []string{"--no-board=false", ""} {
		if output := playLines(t, prepared(t, line, saves), Lines{}, "quit\n"); !strings.Contains(output, gridRow) {
			t.Errorf("%q gave no grid:\n%s", line, output)
		}
	}
}

func TestTheScreenIsClearedOnlyIfNothingSpeaksAgainstIt(t *testing.T) {
	for _, test := range []struct {
		flags, term      string
		canClear, clears bool
	}{
		{canClear: true, clears: true},
		{canClear: false},
		{canClear: true, term: "dumb"},
		{canClear: true, flags: "--no-clear"},
		{canClear: true, flags: "--no-board"},
	} {
		p := prepared(t, test.flags, newStore(t))
		p.Env = terminal.Env{"TERM=" + test.term}

		output := playLines(t, p, Lines{CanClear: test.canClear}, wholeGame)
		if strings.Contains(output, ansi.EraseEntireScreen) != test.clears {
			t.Errorf("%+v gave %q", test, output)
		}
	}
}

func TestAnswersAreEchoedOnlyWhenAsked(t *testing.T) {
	for _, echo := range []bool{false, true} {
		output := playLines(t, prepared(t, "", newStore(t)), Lines{Echo: echo}, wholeGame)
		if strings.Contains(output, "Row: 1 1") != echo {
			t.Errorf("echo %v gave:\n%s", echo, output)
		}
	}
}

func TestTheComputerStartsOnlyForSecond(t *testing.T) {
	for line, starts := range map[string]bool{"--vs easy": false, "--second": true} {
		output := playLines(t, prepared(t, line, newStore(t)), Lines{}, "quit\n")
		if strings.Contains(output, "X played") != starts {
			t.Errorf("%s gave:\n%s", line, output)
		}
	}
}

func TestAGameAgainstTheComputerHasNoFriendsNames(t *testing.T) {
	saves := newStore(t)
	saves.ChangeSettings(func(s *store.Settings) { s.Names = [2]string{"Ada", "Bea"} })
	playLines(t, prepared(t, "--vs easy", saves), Lines{}, "2 2\nquit\n")

	games, _ := storetest.Games(t.Context(), saves)
	if len(games) != 1 || games[0].Opponent.Friends[0] != "" {
		t.Errorf("saved %+v", games)
	}
}
