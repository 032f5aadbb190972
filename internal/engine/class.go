package engine

// cross is a player's four shapes through one square, one for each direction.
type cross uint16

const crossBits = shapeBits * int(directions)

// shift returns where a cross keeps the direction's shape.
func (d direction) shift() int { return shapeBits * int(d) & (crossBits - 1) }

func (c cross) shape(d direction) shape { return shape(c >> d.shift() & shapeMask) }

func (c cross) with(d direction, s shape) cross {
	shift := d.shift()
	return c&^(shapeMask<<shift) | cross(s)<<shift
}

// sorted returns the cross with its shapes in order, the greatest first.
func (c cross) sorted() cross {
	for last := directions - 1; last > 0; last-- {
		for d := range last {
			this := c.shape(d)
			next := c.shape(d + 1)
			if this < next {
				c = c.with(d, next).with(d+1, this)
			}
		}
	}
	return c
}

// class numbers the crosses that have the same shapes, in whatever directions.
//
// Renju's O, who must beware of fouls, is called restricted. A restricted side has classes
// of its own, which follow the free ones in the same order.
type class uint16

const (
	// freeClasses is the ways to choose four shapes, where the same one may be chosen again.
	freeClasses = class(int(shapes) * int(shapes+1) * int(shapes+2) * int(shapes+3) / (1 * 2 * 3 * 4))
	allClasses  = 2 * freeClasses

	// classSlots is the first power of two above allClasses.
	classSlots = 8192
	classMask  = classSlots - 1
)

// legality is whether a restricted side may play a cross.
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

// grade is what the hot code needs to know of a cross: its free class, and above that its threat.
type grade uint16

const gradeThreatShift = 12

func gradeOf(free class, made Threat) grade { return grade(free) | grade(made)<<gradeThreatShift }

func (g grade) freeClass() class { return class(g & (1<<gradeThreatShift - 1)) }

// gradeTable is indexed by cross.
type gradeTable [1 << crossBits]grade

var (
	// freeGrades is for a side that has no fouls, and restrictedGrades for Renju's O.
	freeGrades, restrictedGrades gradeTable
	// These are indexed by class.
	traits        [classSlots]trait
	sortedCrosses [freeClasses]cross
)

func (c class) trait() *trait { return &traits[c&classMask] }

// sortedCross returns the class's shapes, the greatest first.
func (c class) sortedCross() cross { return sortedCrosses[c%freeClasses] }

func computeClasses() {
	next := class(0)
	for i := range freeGrades {
		c := cross(i)
		sorted := c.sorted()
		if sorted.shape(0) >= shapes {
			continue // four bits can hold more than there are shapes
		}
		// The sorted cross is the least number of its class, so it is met first.
		if c != sorted {
			freeGrades[c] = freeGrades[sorted]
			restrictedGrades[c] = restrictedGrades[sorted]
			continue
		}

		sortedCrosses[next] = c
		traits[next] = freeTrait(c)
		traits[freeClasses+next] = restrictedTrait(c)
		freeGrades[c] = gradeOf(next, traits[next].threat)
		restrictedGrades[c] = gradeOf(next, traits[freeClasses+next].threat)
		next++
	}
}

// freeTrait judges a sorted cross for a side that has no fouls.
func freeTrait(sorted cross) trait {
	return trait{threat: threatOf(sorted.shape(0), sorted.shape(1))}
}

// restrictedTrait judges a sorted cross for Renju's O. A doubtful one is given no
// threat that would decide a game unsearched.
func restrictedTrait(sorted cross) trait {
	var fives, fouls, fours, threes int
	for d := range directions {
		switch sorted.shape(d) {
		case five:
			fives++
		case foul:
			fouls++
		case four, openFour:
			fours++
		case openThree, wideOpenThree:
			threes++
		}
	}

	switch {
	case fives > 0:
		return trait{threat: MakesFive}
	case fouls > 0, fours > 1:
		return trait{legality: forbidden}
	case threes > 1 && fours > 0:
		return trait{threat: MakesFourPlus, legality: doubtful}
	case threes > 1:
		return trait{threat: MakesOpenThree, legality: doubtful}
	}
	return freeTrait(sorted)
}
