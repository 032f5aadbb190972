package coach

import "slices"

// Progress is which puzzles a player has solved, and their own. The zero value is a newcomer's.
type Progress struct {
	// Attempts counts the times that a puzzle was solved, missed or skipped.
	Attempts int
	// Due has, for each puzzle that was tried, 0 if it was solved. Any other number is for
	// older releases, which bring the puzzle back at that count of attempts.
	Due map[string]int
	// Own is the player's missed wins and blunders, the oldest first.
	Own []Puzzle
}

const (
	// comesBackAfter is how many others an older release sets before a failed puzzle.
	comesBackAfter = 3
	// maxOwn bounds the puzzles that are kept from the player's own games.
	maxOwn = 100
)

// Note records a try.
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

// Solved reports whether a puzzle was solved at the latest try.
func (p Progress) Solved(id string) bool {
	due, tried := p.Due[id]
	return tried && due == 0
}

// Tried reports whether a puzzle has been solved, missed or skipped.
func (p Progress) Tried(id string) bool {
	_, tried := p.Due[id]
	return tried
}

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

// indexOf returns where the puzzle of an ID stands in a list, or -1.
func indexOf(puzzles []Puzzle, id string) int {
	return slices.IndexFunc(puzzles, func(puzzle Puzzle) bool { return puzzle.ID == id })
}
