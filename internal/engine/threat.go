package engine

// cross is a player's four shapes through one square, four bits for each direction.
type cross uint16

func (c cross) shape(direction int) shape { return shape(c >> (4 * direction) & 15) }

func (c cross) with(direction int, s shape) cross {
	return c&^(15<<(4*direction)) | cross(s)<<(4*direction)
}

// class is a cross whatever its directions. Those of Renju's O, who must beware of
// fouls, are counted apart, after all the others.
type class uint16

// classCount is the ways to choose four shapes.
const classCount = class(int(shapes) * int(shapes+1) * int(shapes+2) * int(shapes+3) / 24)

// Threat is what playing a square would do, all directions taken together.
type Threat uint8

// The threats, the weakest first.
const (
	Quiet Threat = iota
	MakesTwos
	MakesThree     // a closed three, from which a four can be made
	MakesOpenThree // threatens an open four
	MakesThreePlus // and starts something in another direction
	MakesTwoThrees
	MakesFour
	MakesFourPlus
	MakesFourThree
	MakesOpenFour // or two fours: it cannot be stopped
	MakesFive
	threats
)

// legality is whether Renju's O may play a cross.
type legality uint8

const (
	allowed legality = iota
	// doubtful has two threes, which are a foul only if both are real.
	doubtful
	forbidden
)

// trait is what is known of a class.
type trait struct {
	threat   Threat
	legality legality
	// priority is what the class adds to the priority of playing its square.
	priority [roles]int16
	_        int16 // a size of 8 is quicker to index
}

// The size is a power of two, so that a mask spares the test of bounds.
const traitSlots = 8192

var (
	classOf [1 << 16]class
	traits  [traitSlots]trait
	// sortedCross is each class's cross with the greatest shape first.
	sortedCross [classCount]cross
)

func (c class) trait() *trait { return &traits[c&(traitSlots-1)] }

func computeClasses() {
	next := class(0)
	for i := range classOf {
		c := cross(i)
		sorted := c
		for _, d := range [...]int{0, 1, 2, 0, 1, 0} { // a bubble sort
			if a, b := sorted.shape(d), sorted.shape(d+1); a < b {
				sorted = sorted.with(d, b).with(d+1, a)
			}
		}
		// The sorted cross is the least number of its class, so it comes first.
		if classOf[c] = classOf[sorted]; sorted == c && c.shape(0) < shapes {
			classOf[c], sortedCross[next] = next, c
			traits[next], traits[classCount+next] = trait{threat: threatOf(c.shape(0), c.shape(1))}, restrictedTrait(c)
			next++
		}
	}
}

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

// restrictedTrait judges a sorted cross for Renju's O. A doubtful one is given no
// threat that would decide a game unsearched.
func restrictedTrait(c cross) trait {
	var fives, fours, threes int
	for d := range directions {
		switch c.shape(d) {
		case five:
			fives++
		case four, openFour:
			fours++
		case openThree, wideOpenThree:
			threes++
		}
	}
	switch {
	case fives > 0:
		return trait{threat: MakesFive}
	case c.shape(0) == foul, fours > 1:
		return trait{legality: forbidden}
	case threes > 1 && fours > 0:
		return trait{threat: MakesFourPlus, legality: doubtful}
	case threes > 1:
		return trait{threat: MakesOpenThree, legality: doubtful}
	}
	return trait{threat: threatOf(c.shape(0), c.shape(1))}
}
