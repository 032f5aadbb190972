package coach

import "slices"

// Progress is how a player stands with the puzzles. The zero value is a newcomer's.
type Progress struct {
	// Attempts counts first tries.
	Attempts int
	// Due has, for each puzzle that was tried, the count of attempts at which it
	// comes back, or 0 if it was solved.
	Due map[string]int
	// Own is the player's missed wins and blunders, the oldest first.
	Own []Puzzle
}

const (
	// comesBackAfter is how many others are tried before a failed puzzle comes back.
	comesBackAfter = 3
	// maxOwn bounds the puzzles that are kept from the player's own games.
	maxOwn = 100
)

// Note records a first try.
func (p *Progress) Note(id string, solved bool) {
	if p.Due == nil {
		p.Due = map[string]int{}
	}

	p.Attempts++
	if solved {
		p.Due[id] = 0
	} else {
		p.Due[id] = p.Attempts + comesBackAfter
	}
}

// Solved reports whether a puzzle was solved at the latest first try.
func (p Progress) Solved(id string) bool {
	due, tried := p.Due[id]
	return tried && due == 0
}

func (p Progress) isNew(id string) bool {
	_, tried := p.Due[id]
	return !tried
}

func (p Progress) isFailed(id string) bool { return p.Due[id] > 0 }

// isDue reports whether it is time for a failed puzzle to come back.
func (p Progress) isDue(id string) bool { return p.isFailed(id) && p.Due[id] <= p.Attempts }

// Collect adds the player's missed wins and proved blunders in a finished review.
// The oldest puzzles make way if there are too many.
func (p *Progress) Collect(review Review) {
	game := review.Round().Game
	for n := range game.Len() {
		assessment := review.At(n)
		if !review.Owns(n) || !isProvedError(assessment) {
			continue
		}

		puzzle := Retry(game.Rewind(n), assessment)
		puzzle.ID = positionID(ownPrefix, puzzle.Game)
		if indexOf(p.Own, puzzle.ID) < 0 {
			p.Own = append(p.Own, puzzle)
		}
	}

	for len(p.Own) > maxOwn {
		delete(p.Due, p.Own[0].ID)
		p.Own = p.Own[1:]
	}
}

func isProvedError(assessment Assessment) bool {
	provedBlunder := assessment.Verdict == Blunder && assessment.OpponentWinIn > 0
	return provedBlunder || assessment.Verdict == MissedWin
}

// All returns the player's puzzles, in the order in which they are met.
func (p Progress) All() []Puzzle { return slices.Concat(Lessons(), p.Own, Puzzles()) }

// Next returns the place in All of the puzzle to try after the given one, if any:
// one that has come back, or else the next that is new, or else any that is not solved.
func (p Progress) Next(after string) int {
	all := p.All()
	start := indexOf(all, after) + 1

	for _, wanted := range []func(id string) bool{p.isDue, p.isNew, p.isFailed} {
		for offset := range all {
			index := (start + offset) % len(all)
			id := all[index].ID
			if id != after && wanted(id) {
				return index
			}
		}
	}
	return start % len(all)
}

// indexOf returns where the puzzle of an ID stands in a list, or -1.
func indexOf(puzzles []Puzzle, id string) int {
	return slices.IndexFunc(puzzles, func(puzzle Puzzle) bool { return puzzle.ID == id })
}
