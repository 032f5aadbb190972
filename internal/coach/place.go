package coach

// Source is where a puzzle comes from.
type Source uint8

// The sources.
const (
	Composed Source = iota
	Lesson
	OwnGame   // a blunder that was collected from a review
	SecondTry // a move of the game under review, which is on no list
)

// Source returns where the puzzle comes from.
func (p Puzzle) Source() Source {
	switch {
	case p.Title != "":
		return Lesson
	case p.ID == "":
		return SecondTry
	case p.IsOwn():
		return OwnGame
	}
	return Composed
}
