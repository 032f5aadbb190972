package store

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"tictactoe/internal/coach"
	"tictactoe/internal/match"
	"tictactoe/rules"
)

// The samples are what version 2 wrote. They must never be changed.
func TestVersion2Opens(t *testing.T) {
	dir := filepath.Join("testdata", "v2")
	s := open(t, Config{Dir: dir})
	games, problems := s.Games(t.Context())
	rooms, roomProblems := OpenRooms(dir).All()
	progress, err := s.Progress()
	check(t, errors.Join(err, errors.Join(problems...), errors.Join(roomProblems...)))

	describe := func(r match.Round) string {
		return fmt.Sprintf("%v %v %v %v %v host %v won %q", r.Game.Variant().Rules(), r.Opening, r.Clock, r.Times(), r.Game.Position(), r.Mark(match.Host), r.Winner())
	}
	own := progress.Own[0]
	got := []string{describe(rooms[0].Round), fmt.Sprintln(progress.Attempts, progress.Due, own.Goal, own.WinIn, own.Solutions, own.Game.Len())}
	for _, g := range games {
		got = append(got, fmt.Sprint(g.Opponent.Kind(), g.Opponent.Computer.Level, g.Opponent.Friends, " ", describe(g.Round)))
		if sample, _ := s.folder.read(g.ID.path()); string(encodeGame(g)) != string(sample) {
			t.Errorf("the format has changed, but not its version:\n%s", encodeGame(g))
		}
	}
	want := []string{
		`exact  3d [72h0m0s 1h0m0s] {[I9] [H8 J8] X} host O won " "`,
		"2 map[lesson-five:0 lesson-four:5] win 2 [G8] 6\n",
		`imported[Zoë Bo] caro  none [0s 0s] {[B2 C3] [A1] O} host O won " "`,
		`computer5[ ] renju swap2 5+3 [0s 4m58.5s] {[H9] [H8 I8] X} host X won "O"`,
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
}

func TestOnlyWhatVersion1WouldMisjudgeIsWrittenAs2(t *testing.T) {
	for name, test := range map[string]struct {
		change  func(*Game)
		version int
	}{
		"names":    {func(g *Game) { g.Opponent.Friends[0] = "Ann" }, 1},
		"medium":   {func(g *Game) { g.Opponent.Computer.Level = coach.Medium }, 1},
		"level 5":  {func(g *Game) { g.Opponent.Computer.Level = "5" }, 2},
		"imported": {func(g *Game) { g.Opponent.Imported = true }, 2},
		"agreed":   {func(g *Game) { g.Ending = match.Agreed }, 2},
		"clock":    {func(g *Game) { g.Clock.Base = time.Minute }, 2},
		"swap2":    {func(g *Game) { g.Opening = match.Swap2 }, 2},
		"rules":    {func(g *Game) { g.Game = rules.New(rules.Standard().WithRules(rules.Caro)) }, 2},
	} {
		game := classic(t, "1", "a1")
		if test.change(&game); !strings.Contains(string(encodeGame(game)), fmt.Sprintf(`"version": %d`, test.version)) {
			t.Errorf("%s: got %s", name, encodeGame(game))
		}
	}
}
