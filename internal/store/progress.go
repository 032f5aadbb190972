package store

import (
	"errors"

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
	Own      []puzzleFields `json:"own,omitempty"`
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

// Progress reads how the player stands with the puzzles. If it cannot, it returns a newcomer's and why.
func (s *Store) Progress() (coach.Progress, error) {
	var f progressFile
	if err := s.readOptional(progressPath, &f); err != nil {
		return coach.Progress{}, err
	}

	progress := coach.Progress{Attempts: f.Attempts, Due: f.Due}
	for _, fields := range f.Own {
		puzzle, ok := fields.puzzle()
		if !ok {
			return coach.Progress{}, Problem{Name: progressPath, Err: damaged(errBadPuzzle)}
		}
		progress.Own = append(progress.Own, puzzle)
	}
	return progress, nil
}

// ChangeProgress applies a change to the progress as it now is. An unreadable
// file is left alone, and none is made for a newcomer's progress.
func (s *Store) ChangeProgress(change func(*coach.Progress)) {
	progress, err := s.Progress()
	if err != nil {
		return
	}

	change(&progress)
	if progress.Attempts == 0 && len(progress.Own) == 0 {
		return
	}
	s.folder.put(progressPath, encodeProgress(progress))
}

// CollectPuzzles adds the owner's blunders in a finished review to their puzzles.
func (s *Store) CollectPuzzles(review coach.Review) {
	if review.HasPlayer() {
		s.ChangeProgress(func(progress *coach.Progress) { progress.Collect(review) })
	}
}

func encodeProgress(progress coach.Progress) []byte {
	f := progressFile{header: header{Version: version2}, Attempts: progress.Attempts, Due: progress.Due}
	for _, puzzle := range progress.Own {
		f.Own = append(f.Own, newPuzzleFields(puzzle))
	}
	return encode(f)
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
