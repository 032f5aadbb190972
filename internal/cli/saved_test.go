package cli

import (
	"encoding/json"
	"os/exec"
	"runtime"
	"testing"

	"tictactoe/internal/coach"
	"tictactoe/internal/match"
	"tictactoe/internal/store"
	"tictactoe/rules"
)

func TestReviewingASavedGameCollectsItsBlunders(t *testing.T) {
	t.Parallel()
	game := rules.New(rules.Classic())
	for _, square := range []rules.Square{{Row: 1, Column: 1}, {Row: 2, Column: 1}} {
		game, _ = game.Play(square)
	}

	dir := t.TempDir()
	saves := store.Open(store.Config{Dir: dir})
	saves.Save(store.Game{ID: "blunder", Round: match.New(game, match.Host).Round})
	if err := saves.Close(); err != nil {
		t.Fatal(err)
	}

	output, err := exec.Command("tictactoe", "review", "blunder", "--json", "--data-dir", dir).Output()
	if err != nil {
		t.Fatal(err)
	}
	var review struct {
		Moves []struct{ Verdict coach.Verdict }
	}
	if err := json.Unmarshal(output, &review); err != nil {
		t.Fatal(err)
	}
	if len(review.Moves) != 2 || review.Moves[1].Verdict != coach.Blunder {
		t.Errorf("got %s", output)
	}

	progress, err := store.Open(store.Config{Dir: dir}).Progress()
	if err != nil || len(progress.Own) != 1 {
		t.Errorf("%d puzzles were collected (%v)", len(progress.Own), err)
	}
}

func TestTheDataFolderIsTheFlagsOrXDGsOrUnderHome(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("other systems have other folders")
	}

	for _, test := range []struct{ given, xdg, home, want string }{
		{given: "here", xdg: "/xdg", home: "/home", want: "here"},
		{xdg: "/xdg", home: "/home", want: "/xdg/tictactoe"},
		{xdg: "relative", home: "/home", want: "/home/.local/share/tictactoe"},
		{},
	} {
		t.Setenv("XDG_DATA_HOME", test.xdg)
		t.Setenv("HOME", test.home)

		dir := dataDir{given: test.given}
		got, err := dir.path()
		wantsError := test.want == ""
		if got != test.want || (err != nil) != wantsError {
			t.Errorf("%+v gave %q (%v)", test, got, err)
		}
	}
}
