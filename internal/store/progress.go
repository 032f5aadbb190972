package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"tictactoe/internal/coach"
	"tictactoe/internal/match"
	"tictactoe/internal/movelist"
)

const progressPath = "puzzles" + extension

var errBadPuzzle = errors.New("a puzzle cannot be played")

// progressFile is a [coach.Progress] as it is stored.
type progressFile struct {
	header
	Attempts int            `json:"attempts"`
	Due      map[string]int `json:"due,omitempty"`
	// Own is read one by one, so that a bad puzzle costs no other.
	Own []json.RawMessage `json:"own,omitempty"`
}

// puzzleFields is a puzzle from one of the player's own games.
type puzzleFields struct {
	ID        string     `json:"id"`
	Goal      coach.Goal `json:"goal"`
	WinIn     int        `json:"win_in,omitempty"`
	Solutions string     `json:"solution"`
	MinChance float64    `json:"par,omitempty"`
	roundFields
}

// UnreadPuzzlesError counts the player's own puzzles that cannot be played. They
// are left out, and stay in the file.
type UnreadPuzzlesError struct{ Count int }

func (e UnreadPuzzlesError) Error() string {
	return fmt.Sprintf("%s: %d of your own puzzles cannot be played", progressPath, e.Count)
}

// Progress reads how the player stands with the puzzles. That can be used even with
// an error, which is an [UnreadPuzzlesError], or a [Problem] if it is a newcomer's.
func (s *Store) Progress() (coach.Progress, error) {
	progress, err := s.progress.read()
	return cloneProgress(progress), err
}

func cloneProgress(progress coach.Progress) coach.Progress {
	progress.Due = maps.Clone(progress.Due)
	progress.Own = slices.Clone(progress.Own)
	return progress
}

// ChangeProgress applies a change to the progress as it is when the file is
// written. So the function is called more than once, and on other goroutines.
// An unreadable file is left alone.
func (s *Store) ChangeProgress(change func(*coach.Progress)) {
	before, err := s.Progress()
	if IsProblem(err) {
		return
	}

	after := cloneProgress(before)
	change(&after)
	if reflect.DeepEqual(after, before) {
		return
	}

	failed := newlyFailed(before, after)
	s.progress.edit(func(current *coach.Progress) {
		next := cloneProgress(*current)
		change(&next)

		// If another copy has solved one of them meanwhile, that is the newer try.
		for _, id := range failed {
			if current.Solved(id) {
				next.Due[id] = 0
			}
		}
		*current = next
	})
}

// newlyFailed returns the puzzles that a change has failed, and that were not solved before it.
func newlyFailed(before, after coach.Progress) []string {
	var ids []string
	for id, due := range after.Due {
		if due != before.Due[id] && !before.Solved(id) && !after.Solved(id) {
			ids = append(ids, id)
		}
	}
	return ids
}

// CollectPuzzles adds the owner's blunders in a finished review to their puzzles.
func (s *Store) CollectPuzzles(review coach.Review) {
	if review.HasPlayer() {
		s.ChangeProgress(func(progress *coach.Progress) { progress.Collect(review) })
	}
}

// maxRememberedPuzzles is well above the puzzles that a file has.
const maxRememberedPuzzles = 200

// progressCodec reads and writes the progress. It remembers the puzzles that it
// has read, by their text, since playing through a hundred long games is slow.
type progressCodec map[string]coach.Puzzle

func (c progressCodec) decode(content []byte) (coach.Progress, error) {
	var f progressFile
	if err := decode(content, &f); err != nil {
		return coach.Progress{}, Problem{Name: progressPath, Err: err}
	}

	progress := coach.Progress{Attempts: f.Attempts, Due: f.Due}
	for _, stored := range f.Own {
		if puzzle, ok := c.decodePuzzle(stored); ok {
			progress.Own = append(progress.Own, puzzle)
		}
	}

	unread := len(f.Own) - len(progress.Own)
	if unread > 0 {
		return progress, UnreadPuzzlesError{Count: unread}
	}
	return progress, nil
}

// encode writes each puzzle that the old file has as it stands there,
// whether it was understood wholly, partly or not at all.
func (c progressCodec) encode(progress coach.Progress, old []byte) ([]byte, error) {
	var previous progressFile
	_ = decode(old, &previous) // it fails only if there is no file

	f := progressFile{header: header{Version: version2}, Attempts: progress.Attempts, Due: progress.Due}
	asStored := map[puzzleFields]json.RawMessage{}
	for _, stored := range previous.Own {
		puzzle, ok := c.decodePuzzle(stored)
		if ok {
			asStored[newPuzzleFields(puzzle)] = stored
		} else {
			f.Own = append(f.Own, stored)
		}
	}

	for _, puzzle := range progress.Own {
		fields := newPuzzleFields(puzzle)
		stored, known := asStored[fields]
		if !known {
			stored, _ = json.Marshal(fields)
			if _, ok := c.decodePuzzle(stored); !ok {
				return nil, unreadable(errBadPuzzle)
			}
		}
		f.Own = append(f.Own, stored)
	}
	return encodeOver(old, previous, f), nil
}

func (c progressCodec) decodePuzzle(stored json.RawMessage) (coach.Puzzle, bool) {
	if puzzle, ok := c[string(stored)]; ok {
		return puzzle, true
	}

	var fields puzzleFields
	if err := json.Unmarshal(stored, &fields); err != nil {
		return coach.Puzzle{}, false
	}
	puzzle, ok := fields.puzzle()
	if !ok {
		return coach.Puzzle{}, false
	}

	if len(c) >= maxRememberedPuzzles {
		clear(c)
	}
	c[string(stored)] = puzzle
	return puzzle, true
}

func newPuzzleFields(puzzle coach.Puzzle) puzzleFields {
	return puzzleFields{
		ID:          puzzle.ID,
		Goal:        puzzle.Goal,
		WinIn:       puzzle.WinIn,
		Solutions:   movelist.Spell(puzzle.Solutions),
		MinChance:   puzzle.MinChance,
		roundFields: newRoundFields(match.New(puzzle.Game, match.Host).Round),
	}
}

// puzzle returns the puzzle, if it can be played.
func (f puzzleFields) puzzle() (coach.Puzzle, bool) {
	round, err := f.round()
	if err != nil || round.Game.Over() {
		return coach.Puzzle{}, false
	}
	solutions, err := movelist.Parse(f.Solutions)
	if err != nil || len(solutions) == 0 {
		return coach.Puzzle{}, false
	}
	if f.Goal != coach.Win && f.Goal != coach.Defend {
		return coach.Puzzle{}, false
	}

	return coach.Puzzle{
		ID:        f.ID,
		Game:      round.Game,
		Goal:      f.Goal,
		WinIn:     f.WinIn,
		Solutions: solutions,
		MinChance: f.MinChance,
	}, true
}
