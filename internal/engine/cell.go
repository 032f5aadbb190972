package engine

// cell is what one side would make on a square: its cross, and above that its grade.
// On a square that is taken, it is dead all round.
type cell uint32

const cellThreatShift = crossBits + gradeThreatShift

func (c cell) cross() cross     { return cross(c) }
func (c cell) freeClass() class { return grade(c >> crossBits).freeClass() }
func (c cell) threat() Threat   { return Threat(c >> cellThreatShift) }

// cellPair holds O's cell in the low half of a word and X's in the high, so that one operation serves both.
type cellPair uint64

const cellBits = 32

func (c cellPair) of(s side) cell { return cell(c >> (cellBits * (s & sideMask))) }

// Multiplying by bothCells repeats some bits of a cell for both sides.
const bothCells cellPair = 1 | 1<<cellBits

const crossesMask = bothCells * (1<<crossBits - 1)

// shapesMask returns where a pair keeps both sides' shapes along a direction.
func (d direction) shapesMask() cellPair { return bothCells * shapeMask << d.shift() }

// spreadPairs has, for each shapePair, the cells with those shapes in every direction.
var spreadPairs [1 << (2 * shapeBits)]cellPair

func computeSpreadPairs() {
	const everyDirection = 0x1111
	for i := range spreadPairs {
		ofO := cellPair(shapePair(i).of(sideO))
		ofX := cellPair(shapePair(i).of(sideX))
		spreadPairs[i] = (ofO | ofX<<cellBits) * everyDirection
	}
}

// graded returns a pair of crosses with their grades, given the table that applies to O.
func (c cellPair) graded(ofO *gradeTable) cellPair {
	gradeO := cellPair(ofO[c.of(sideO).cross()])
	gradeX := cellPair(freeGrades[c.of(sideX).cross()])
	return c&crossesMask | gradeO<<crossBits | gradeX<<(cellBits+crossBits)
}
