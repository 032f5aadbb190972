package store

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"tictactoe/internal/movelist"
)

// resumed is a copy of the program that has resumed the game "a".
type resumed struct {
	t       *testing.T
	store   *Store
	journal *Journal
}

func resumeIn(t *testing.T, s *Store) resumed {
	t.Helper()
	game, err := s.Resume(t.Context(), "a")
	check(t, err)
	return resumed{t: t, store: s, journal: s.Journal(game)}
}

// reach notes the game with these moves, and waits until writing it has succeeded or failed.
func (r resumed) reach(moves string) {
	time.Sleep(time.Millisecond)
	r.journal.Note(classic(r.t, "", moves).Round, time.Now())
	_ = r.store.Flush(r.t.Context())
}

// playUnsaved has a copy resume a game and move, while no lock can be made and nothing written.
func playUnsaved(t *testing.T) (dir string, early resumed) {
	t.Helper()
	dir = tempDir(t)
	saveAndRelease(t, open(t, Config{Dir: dir}), "a")

	unblock := blockWrites(t, dir)
	early = resumeIn(t, open(t, Config{Dir: dir, Now: time.Now}))
	early.reach("a1 b2")
	unblock()
	return dir, early
}

func expectGames(t *testing.T, dir string, want ...string) {
	t.Helper()
	games, problems := open(t, Config{Dir: dir}).Games(t.Context())
	check(t, errors.Join(problems...))

	var got []string
	for _, game := range games {
		got = append(got, strings.ToLower(movelist.Spell(game.Game.Moves())))
	}
	slices.Sort(got)
	if !slices.Equal(got, want) {
		t.Errorf("History has %q, want %q", got, want)
	}
}

func TestAGameThatAnotherCopyTookGoesOnUnderANewID(t *testing.T) {
	for _, c := range []struct {
		name                string
		otherQuits, retried bool
	}{
		{name: "after a retry", otherQuits: true, retried: true},
		{name: "before a retry", otherQuits: true},
		{name: "while the other plays", retried: true},
	} {
		t.Run(c.name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				dir, early := playUnsaved(t)
				other := resumeIn(t, open(t, Config{Dir: dir, Now: time.Now}))
				other.reach("a1 c1 c2")
				if c.otherQuits {
					check(t, other.store.Close())
				}
				if c.retried {
					time.Sleep(time.Minute)
					expectGames(t, dir, "a1 b2", "a1 c1 c2")
				}

				early.reach("a1 b2 c3")
				early.reach("a1 b2 c3 a2")
				check(t, early.store.Flush(t.Context()))
				expectGames(t, dir, "a1 b2 c3 a2", "a1 c1 c2")

				third := open(t, Config{Dir: dir})
				moved := early.journal.current.id
				if _, err := third.Resume(t.Context(), moved); !errors.Is(err, ErrOpenElsewhere) {
					t.Errorf("the new file is not locked: %v", err)
				}
				early.journal.Close(time.Now())
				_, err := third.Resume(t.Context(), moved)
				check(t, err)
			})
		})
	}
}

func TestUndoingEveryMoveRemovesNoOtherCopysGame(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir, early := playUnsaved(t)
		other := resumeIn(t, open(t, Config{Dir: dir, Now: time.Now}))
		other.reach("a1 c1")
		check(t, other.store.Close())

		early.reach("")
		check(t, early.store.Close())
		expectGames(t, dir, "a1 c1")
	})
}

func TestAGameThatNobodyElseChangedKeepsItsFile(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir, early := playUnsaved(t)
		early.journal.Close(time.Now())

		fromMemory := resumeIn(t, early.store)
		fromMemory.reach("a1 b2 c3")
		fromMemory.journal.Close(time.Now())

		other := resumeIn(t, open(t, Config{Dir: dir, Now: time.Now}))
		other.reach("a1 b2 c3 a2")
		check(t, other.store.Close())

		resumeIn(t, early.store).reach("a1 b2 c3 a2 a3")
		expectGames(t, dir, "a1 b2 c3 a2 a3")
	})
}
