package store

import (
	"errors"

	"tictactoe/internal/coach"
	"tictactoe/internal/match"
)

const progressName = "puzzles" + extension

type progressFile struct {
	versioned
	Attempts int            `json:"attempts"`
	Due      map[string]int `json:"due,omitempty"`
	Own      []puzzleFile   `json:"own,omitempty"`
}

type puzzleFile struct {
	ID        string     `json:"id"`
	Goal      coach.Goal `json:"goal"`
	WinIn     int        `json:"win_in,omitempty"`
	Solution  string     `json:"solution"`
	MinChance float64    `json:"par,omitempty"`
	roundFile
}

// Progress reads how the player stands with the puzzles. If it cannot, it returns a newcomer's and why.
func (s *Store) Progress() (coach.Progress, error) {
	var f progressFile
	if err := s.readSingle(progressName, &f); err != nil {
		return coach.Progress{}, err
	}
	progress := coach.Progress{Attempts: f.Attempts, Due: f.Due}
	for _, own := range f.Own {
		round, err := own.round()
		solutions, _ := parseSquares(own.Solution)
		if err != nil || round.Game.Over() || len(solutions) == 0 || own.Goal != coach.Win && own.Goal != coach.Defend {
			return coach.Progress{}, Problem{progressName, damaged(errors.New("a puzzle cannot be played"))}
		}
		progress.Own = append(progress.Own, coach.Puzzle{ID: own.ID, Game: round.Game, Goal: own.Goal, WinIn: own.WinIn, Solutions: solutions, MinChance: own.MinChance})
	}
	return progress, nil
}

// ChangeProgress is as [Store.ChangeSettings].
func (s *Store) ChangeProgress(change func(*coach.Progress)) {
	progress, err := s.Progress()
	if change(&progress); err != nil || progress.Attempts+len(progress.Own) == 0 {
		return
	}
	f := progressFile{versioned: versioned{2}, Attempts: progress.Attempts, Due: progress.Due}
	for _, p := range progress.Own {
		f.Own = append(f.Own, puzzleFile{p.ID, p.Goal, p.WinIn, spell(p.Solutions), p.MinChance, newRoundFile(match.New(p.Game, match.Host).Round)})
	}
	s.folder.put(progressName, encode(f))
}

// CollectPuzzles adds the owner's blunders in a finished review to their puzzles.
func (s *Store) CollectPuzzles(review coach.Review) {
	if review.HasPlayer() {
		s.ChangeProgress(func(progress *coach.Progress) { progress.Collect(review) })
	}
}
