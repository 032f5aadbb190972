package engine

// Threat is what playing a square would do, all directions taken together.
type Threat uint8

// The threats, the weakest first.
const (
	Quiet          Threat = iota
	MakesTwos             // open twos in two directions
	MakesThree            // a closed three, from which a four can be made
	MakesOpenThree        // threatens an open four
	MakesThreePlus        // and starts something in another direction
	MakesTwoThrees        // both open
	MakesFour             // threatens five
	MakesFourPlus         // and starts something in another direction
	MakesFourThree        // a four and an open three
	MakesOpenFour         // or two fours: it cannot be stopped
	MakesFive
)

const (
	// threatSlots is the length of an array that is indexed by threat.
	threatSlots = 16
	threatMask  = threatSlots - 1

	threatKinds = int(MakesFive) + 1
)

// forces reports whether the threat is a four or better, which leaves no choice of answer.
func (t Threat) forces() bool { return t >= MakesFour }

// threatOf returns the threat of a square's two greatest shapes.
func threatOf(best, second shape) Threat {
	switch {
	case best >= five:
		return MakesFive
	case best == openFour, second == four:
		return MakesOpenFour
	case best == four && second >= openThree:
		return MakesFourThree
	case best == four && second >= openTwo:
		return MakesFourPlus
	case best == four:
		return MakesFour
	case second >= openThree:
		return MakesTwoThrees
	case best >= openThree && second >= openTwo:
		return MakesThreePlus
	case best >= openThree:
		return MakesOpenThree
	case best >= three:
		return MakesThree
	case second >= openTwo:
		return MakesTwos
	}
	return Quiet
}
