package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"tictactoe/internal/coach"
	"tictactoe/internal/match"
	"tictactoe/internal/movelist"
)

const progressPath = "puzzles" + extension

var errBadPuzzle = errors.New("a puzzle cannot be played")

// progressFile is a [coach.Progress] as it is stored.
type progressFile struct {
	header
	Attempts int `json:"attempts"`
	// Due and Own are read one by one, so that a bad entry costs no other.
	Due map[string]json.RawMessage `json:"due,omitempty"`
	Own []json.RawMessage          `json:"own,omitempty"`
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

// UnreadPuzzlesError counts what is left out of the progress, and stays in the file.
type UnreadPuzzlesError struct {
	// Count is of the player's own puzzles that cannot be played.
	Count int
	// Results is of the puzzles whose result is not understood, and which count as new.
	Results int
}

func (e UnreadPuzzlesError) Error() string {
	var faults []string
	if e.Count > 0 {
		faults = append(faults, fmt.Sprintf("%d of your own puzzles cannot be played", e.Count))
	}
	if e.Results > 0 {
		faults = append(faults, fmt.Sprintf("%d of your results cannot be read", e.Results))
	}
	return progressPath + ": " + strings.Join(faults, ", and ")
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

	progress := coach.Progress{Attempts: f.Attempts, Due: decodeDue(f.Due)}
	for _, stored := range f.Own {
		if puzzle, ok := c.decodePuzzle(stored); ok {
			progress.Own = append(progress.Own, puzzle)
		}
	}

	unread := UnreadPuzzlesError{
		Count:   len(f.Own) - len(progress.Own),
		Results: len(f.Due) - len(progress.Due),
	}
	if unread != (UnreadPuzzlesError{}) {
		return progress, unread
	}
	return progress, nil
}

// decodeDue returns the entries that are counts.
func decodeDue(stored map[string]json.RawMessage) map[string]int {
	if stored == nil {
		return nil
	}

	due := map[string]int{}
	for id, entry := range stored {
		count, err := strconv.Atoi(string(entry))
		if err == nil {
			due[id] = count
		}
	}
	return due
}

// encodeDue keeps each old entry that is no count, until its puzzle is tried again.
func encodeDue(due map[string]int, old map[string]json.RawMessage) map[string]json.RawMessage {
	stored := map[string]json.RawMessage{}
	maps.Copy(stored, old)
	for id := range decodeDue(old) {
		delete(stored, id)
	}

	for id, count := range due {
		stored[id] = json.RawMessage(strconv.Itoa(count))
	}
	return stored
}

// encode writes each puzzle that the old file has as it stands there,
// whether it was understood wholly, partly or not at all.
func (c progressCodec) encode(progress coach.Progress, old []byte) ([]byte, error) {
	var previous progressFile
	_ = decode(old, &previous) // it fails only if there is no file

	f := progressFile{
		header:   header{Version: version2},
		Attempts: progress.Attempts,
		Due:      encodeDue(progress.Due, previous.Due),
	}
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
