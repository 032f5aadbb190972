package coach

import (
	"slices"
	"strings"
)

// Progress is how a player stands with the puzzles. The zero value is a newcomer's.
type Progress struct {
	// Attempts counts first tries. Due has, for each puzzle that was tried, the
	// count at which it comes back, or 0 if it was solved.
	Attempts int
	Due      map[string]int
	// Own is the player's missed wins and blunders, the oldest first.
	Own []Puzzle
}

const (
	// A failed puzzle comes back after this many others.
	comesBackAfter = 3
	mostOwn        = 100
)

// Note records a first try.
func (p *Progress) Note(id string, solved bool) {
	if p.Attempts++; p.Due == nil {
		p.Due = map[string]int{}
	}
	if p.Due[id] = 0; !solved {
		p.Due[id] = p.Attempts + comesBackAfter
	}
}

// Solved reports whether a puzzle was solved at the latest first try.
func (p Progress) Solved(id string) bool {
	due, tried := p.Due[id]
	return tried && due == 0
}

// Collect adds the player's missed wins and proved blunders in a finished review.
func (p *Progress) Collect(review Review) {
	game := review.round.Game
	for n := range game.Len() {
		a := review.At(n)
		position := game.Rewind(n)
		puzzle := Retry(position, a)
		puzzle.ID = nameOf(ownPrefix, position)
		known := slices.ContainsFunc(p.Own, func(other Puzzle) bool { return other.ID == puzzle.ID })
		if (a.Verdict == MissedWin || a.Verdict == Blunder && a.OpponentWinIn > 0) && review.Owns(n) && !known {
			p.Own = append(p.Own, puzzle)
		}
	}
	for ; len(p.Own) > mostOwn; p.Own = p.Own[1:] {
		delete(p.Due, p.Own[0].ID)
	}
}

// All returns the player's puzzles, in the order in which they are met.
func (p Progress) All() []Puzzle { return slices.Concat(Lessons(), p.Own, Puzzles()) }

// Next returns the place in All of the puzzle to try after the given one, if any:
// one that has come back, or else the next that is new, or else any that is not solved.
func (p Progress) Next(after string) int {
	all := p.All()
	start := slices.IndexFunc(all, func(puzzle Puzzle) bool { return puzzle.ID == after }) + 1
	for _, wanted := range [...]func(due int, tried bool) bool{
		func(due int, _ bool) bool { return due > 0 && due <= p.Attempts },
		func(_ int, tried bool) bool { return !tried },
		func(due int, _ bool) bool { return due > 0 },
	} {
		for i := range all {
			i = (start + i) % len(all)
			if due, tried := p.Due[all[i].ID]; all[i].ID != after && wanted(due, tried) {
				return i
			}
		}
	}
	return start % len(all)
}

const ownPrefix = "own"

// IsOwn reports whether a puzzle comes from the player's own games.
func (p Puzzle) IsOwn() bool { return strings.HasPrefix(p.ID, ownPrefix) }
