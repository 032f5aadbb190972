package engine

import "sync"

// cross is a player's four shapes through one square, four bits for each direction.
type cross uint16

func (c cross) shape(direction int) shape { return shape(c >> (4 * direction) & 15) }

func (c cross) with(direction int, s shape) cross {
	return c&^(15<<(4*direction)) | cross(s)<<(4*direction)
}

// threat is what playing a square would do, all directions taken together.
type threat uint8

const (
	quiet threat = iota
	makesTwos
	makesThree     // a closed three, from which a four can be made
	makesOpenThree // threatens an open four
	makesThreePlus // and starts something in another direction
	makesTwoThrees
	makesFour
	makesFourPlus
	makesFourThree
	makesOpenFour // or two fours: it cannot be stopped
	makesFive
	threats
)

// worth is a cross's threat, and what it adds to the evaluation.
type worth struct {
	value  [roles]int16
	threat threat
}

var (
	worths [1 << 16]worth
	// priorities is what a cross adds to the priority of playing its square.
	priorities [1 << 16][roles]int16
)

// prepare computes the tables, in a few milliseconds, when first a search needs them.
var prepare = sync.OnceFunc(func() {
	computeLineShapes()
	computeCrosses()
	computeLogs()
	computeNearness()
})

func computeCrosses() {
	for i := range worths {
		c := cross(i)
		if max(c.shape(0), c.shape(1), c.shape(2), c.shape(3)) >= shapes {
			continue
		}
		worths[c].threat = c.threat()
		for role := range roles {
			worths[c].value[role] = valueWeights[role].of(c)
			priorities[c][role] = priorityWeights[role].of(c)
		}
	}
}

func (c cross) threat() threat {
	best, second := dead, dead
	for direction := range directions {
		s := c.shape(direction)
		best, second = max(best, s), max(second, min(best, s))
	}
	switch {
	case best == five:
		return makesFive
	case best == openFour, second == four:
		return makesOpenFour
	case best == four && second >= openThree:
		return makesFourThree
	case best == four && second >= openTwo:
		return makesFourPlus
	case best == four:
		return makesFour
	case second >= openThree:
		return makesTwoThrees
	case best >= openThree && second >= openTwo:
		return makesThreePlus
	case best >= openThree:
		return makesOpenThree
	case best >= three:
		return makesThree
	case second >= openTwo:
		return makesTwos
	}
	return quiet
}
