package match

// Seat is one of the two players of a match. A seat keeps its score when the
// marks change hands in a rematch.
type Seat uint8

// The seats. Against the computer the person is the Host.
const (
	Host Seat = iota
	Guest
)

// Seats lists both seats.
var Seats = [...]Seat{Host, Guest}

// Other returns the opposite seat.
func (s Seat) Other() Seat {
	if s == Host {
		return Guest
	}
	return Host
}

// Sides returns the set that holds this seat alone.
func (s Seat) Sides() Sides { return 1 << s }

// BySeat holds one value for each seat.
type BySeat[T any] [2]T

// Swapped returns the values with the seats exchanged.
func (b BySeat[T]) Swapped() BySeat[T] {
	return BySeat[T]{Host: b[Guest], Guest: b[Host]}
}

// Sides is the set of seats that one keyboard controls: both for two people
// at one terminal, one against the computer or online, none for a spectator.
type Sides uint8

// The sets that are not a single seat.
const (
	Neither Sides = 0
	Both    Sides = 1<<Host | 1<<Guest
)

// Has reports whether the seat is in the set.
func (s Sides) Has(seat Seat) bool { return s&seat.Sides() != 0 }

func (s Sides) overlap(other Sides) bool { return s&other != Neither }

// Only returns the seat of a set that holds exactly one.
func (s Sides) Only() (Seat, bool) {
	switch s {
	case Host.Sides():
		return Host, true
	case Guest.Sides():
		return Guest, true
	}
	return Host, false
}
