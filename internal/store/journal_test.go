package store

import (
	"errors"
	"strings"
	"testing"
	"time"

	"tictactoe/internal/coach"
	"tictactoe/internal/gametest"
	"tictactoe/internal/match"
	"tictactoe/rules"
)

// journalled is a match whose every state is noted and written.
type journalled struct {
	t       *testing.T
	dir     string
	store   *Store
	journal *Journal
	state   match.State
}

func follow(t *testing.T, game Game) *journalled {
	dir := tempDir(t)
	s := open(t, Config{Dir: dir})
	return &journalled{t: t, dir: dir, store: s, journal: s.Journal(game), state: match.State{Round: game.Round}}
}

func (j *journalled) ask(request match.Request) {
	j.t.Helper()
	state, err := j.state.Apply(match.Both, request)
	check(j.t, err)

	j.state = state
	j.journal.Note(state.Round, request.At)
	check(j.t, j.store.Flush(j.t.Context()))
}

func (j *journalled) play(moves string) {
	j.t.Helper()
	for _, square := range gametest.Squares(j.t, moves) {
		j.ask(match.Request{Kind: match.Move, Square: square})
	}
}

func (j *journalled) gamesOnDisk() []string {
	j.t.Helper()
	return strings.Fields(idsOnDisk(j.t, j.dir))
}

// lockedGames counts the games that another copy of the program cannot have.
func (j *journalled) lockedGames() int {
	other := open(j.t, Config{Dir: j.dir})
	defer func() { check(j.t, other.Close()) }()

	locked := 0
	for _, id := range j.gamesOnDisk() {
		if _, err := other.Resume(j.t.Context(), ID(id)); errors.Is(err, ErrOpenElsewhere) {
			locked++
		}
	}
	return locked
}

func TestAJournalKeepsAFileForEachGameWithMoves(t *testing.T) {
	j := follow(t, Game{})
	for i, step := range []struct {
		kind  match.Kind
		files int
	}{
		{match.Move, 1},
		{match.Undo, 0},
		{match.Redo, 1},
		{match.Restart, 1},
		{match.Move, 2},
		{match.Undo, 1},
		{match.Undo, 1}, // of the restart
		{match.Undo, 0},
	} {
		j.ask(match.Request{Kind: step.kind, Square: rules.Square{Row: 1, Column: 1}})
		if got := j.gamesOnDisk(); len(got) != step.files {
			t.Fatalf("after step %d: %q", i, got)
		}
	}

	j.journal.Close(time.Time{})
	if left := filesIn(t, j.dir); left != nil {
		t.Errorf("left behind: %v", left)
	}
}

func TestAResumedGameKeepsItsIDAndOpponent(t *testing.T) {
	resumed := classic(t, "old", "a1")
	resumed.Opponent.Friends[match.Guest] = "Bo"
	j := follow(t, resumed)
	j.play("b2")

	got, err := j.store.Game("old")
	if err != nil || got.Game.Len() != 2 || got.Opponent != resumed.Opponent {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestAJournalHoldsOnlyTheGamesThatUndoCanReach(t *testing.T) {
	j := follow(t, Game{})
	j.play("a1")
	for range 2 {
		j.ask(match.Request{Kind: match.Restart})
		j.play("a1")
	}
	if got := j.lockedGames(); got != 2 {
		t.Errorf("%d of three games are locked", got)
	}

	j.journal.Close(time.Time{})
	if got := j.lockedGames(); got != 0 {
		t.Errorf("%d games stay locked", got)
	}
}

func TestARestartForgetsOnlyTheComputersUnansweredOpening(t *testing.T) {
	computer := Opponent{Computer: coach.Opponent{Level: coach.Easy}}
	for _, test := range []struct {
		name     string
		opponent Opponent
		opener   match.Seat
		opening  match.Opening
		moves    string
		then     match.Kind
		kept     int
	}{
		{name: "its first move", opponent: computer, opener: match.Guest, moves: "h8"},
		{name: "its Swap2", opponent: computer, opener: match.Guest, opening: match.Swap2, moves: "h8 i9 j8"},
		{name: "a friend's first move", opener: match.Guest, moves: "h8", kept: 1},
		{name: "the player's first move", opponent: computer, opener: match.Host, moves: "h8", kept: 1},
		{name: "an answer", opponent: computer, opener: match.Guest, moves: "h8 i9", kept: 1},
		{name: "an answer undone", opponent: computer, opener: match.Guest, moves: "h8 i9", then: match.Undo, kept: 1},
		{
			name:     "a side taken",
			opponent: computer,
			opener:   match.Guest,
			opening:  match.Swap2,
			moves:    "h8 i9 j8",
			then:     match.TakeO,
			kept:     1,
		},
	} {
		terms := match.Terms{Variant: rules.Standard(), Opening: test.opening}
		j := follow(t, Game{Round: terms.Begin(test.opener), Opponent: test.opponent})
		j.play(test.moves)
		if test.then != match.Nothing {
			j.ask(match.Request{Kind: test.then})
		}

		j.ask(match.Request{Kind: match.Restart})
		if got := j.gamesOnDisk(); len(got) != test.kept {
			t.Errorf("after %s: %q", test.name, got)
		}
	}
}

func TestUndoingARestartForgetsTheComputersNewOpening(t *testing.T) {
	first := classic(t, "first", "a1 b2")
	j := follow(t, first)
	second := classic(t, "", "c3").Round
	second.Number = 1

	j.journal.Note(second, time.Time{})
	j.journal.Note(first.Round, time.Time{})
	j.journal.Close(time.Time{})
	check(t, j.store.Flush(t.Context()))
	if got := filesIn(t, j.dir); len(got) != 1 || got[0] != "games/first.json" {
		t.Errorf("got %v", got)
	}
}

func TestClosingAJournalChargesTheTimeThatRan(t *testing.T) {
	began := time.Date(2026, 12, 1, 0, 0, 0, 0, time.UTC)
	game := classic(t, "a", "a1 b2")
	game.Clock.Base = time.Minute
	game.Round = game.WithTimes(match.BySeat[time.Duration]{time.Minute, time.Minute}).Resumed(began)

	j := follow(t, game)
	j.journal.Close(began.Add(10 * time.Second))
	got, err := j.store.Game("a")
	if err != nil || got.Running() || got.Times() != (match.BySeat[time.Duration]{50 * time.Second, time.Minute}) {
		t.Errorf("got %v, %v", got.Times(), err)
	}
}

func TestClosingAJournalWithoutAClockSavesNothing(t *testing.T) {
	j := follow(t, classic(t, "a", "a1 b2"))
	j.journal.Close(time.Time{})

	if got := ids(t, j.store); got != "" {
		t.Errorf("got %q", got)
	}
}
