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

// Place is a puzzle's Number, from 1, among the Count that share its source.
type Place struct{ Number, Count int }

// PlaceOf returns the place of one puzzle of a list.
func PlaceOf(all []Puzzle, index int) Place {
	var place Place
	for i, other := range all {
		if other.Source() != all[index].Source() {
			continue
		}

		place.Count++
		if i <= index {
			place.Number++
		}
	}
	return place
}
