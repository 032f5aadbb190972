package engine

// policyIndex is an index of Weights.Policy.
type policyIndex uint16

// The policy's rows come in groups, which begin here.
const (
	classRows     = 0
	situationRows = classRows + int(roles)*int(allClasses)
	threatRows    = situationRows + situations
	nearnessRows  = threatRows + int(dangerLevels)*threatKinds*threatKinds
	stockRows     = nearnessRows + nearnessSlots*nearnessSlots
	lineRows      = stockRows + int(roles)*stocks
	closeRows     = lineRows + linePatterns
	neighbourRows = closeRows + slants*closePatterns

	policyRowCount = neighbourRows + int(roles)*int(shapes)*threatKinds*int(shapes)
)

// policyRows is the rows of one move.
type policyRows struct {
	count int
	list  [policySlots]policyIndex
}

const (
	// policySlots is the first power of two above the 79 rows that a move can have.
	policySlots = 128
	policyMask  = policySlots - 1
)

func (r *policyRows) all() []policyIndex { return r.list[:r.count] }

func (r *policyRows) add(row int) {
	r.list[r.count&policyMask] = policyIndex(row)
	r.count++
}

// listPolicyRows lists the rows of the mover's move on a square.
func (b *board) listPolicyRows(rows *policyRows, p point, level dangerLevel) {
	own := b.turn
	other := own.other()
	rows.count = 0

	rows.add(classRows + int(b.class(p, own)))
	rows.add(classRows + int(allClasses+b.class(p, other)))

	threats := int(b.threat(p, own))*threatKinds + int(b.threat(p, other))
	rows.add(threatRows + int(level)*threatKinds*threatKinds + threats)

	toBeforeLast := int(nearness(p, b.beforeLast))
	toLast := int(nearness(p, b.last))
	rows.add(nearnessRows + toBeforeLast*nearnessSlots + toLast)

	rows.add(situationRows + b.situation())
	rows.add(stockRows + b.stock(own))
	rows.add(stockRows + stocks + b.stock(other))

	for d := range directions {
		line, closeBy := patternsOf(b.window(p, d), own)
		rows.add(lineRows + line)
		rows.add(closeRows + d.slant()*closePatterns + closeBy)
		b.addNeighbours(rows, p, d)
	}
}

// A side's stock is counted up to these, as more makes little difference.
const (
	mostStockedFours = 2
	mostStockedLinks = 3
	mostStockedForks = 2

	stocks = (mostStockedFours + 1) * (mostStockedLinks + 1) * (mostStockedForks + 1)
)

// stock numbers what a side has to attack with, anywhere on the board.
func (b *board) stock(s side) int {
	const squaresPerFour = 2
	c := &b.counts[s&sideMask]
	fours := min(int(c[MakesFour]+c[MakesFourPlus]+1)/squaresPerFour, mostStockedFours)
	links := min(int(c[MakesThreePlus]+c[MakesFourPlus]), mostStockedLinks)
	forks := min(int(c[MakesTwoThrees]), mostStockedForks)
	return (fours*(mostStockedLinks+1)+links)*(mostStockedForks+1) + forks
}

// addNeighbours adds a row for each threat that either side could make near a square, along one line.
// The row tells the shapes of both squares on that line, and so whether they would join.
func (b *board) addNeighbours(rows *policyRows, p point, d direction) {
	// Both sides' rows are worked out at once, each in its half of a word.
	const lowBits = bothCells * shapeMask
	firstRows := b.firstNeighbourRow(p, sideO, d) | b.firstNeighbourRow(p, sideX, d)<<cellBits
	step := stepAlong[d&directionMask]
	shift := d.shift()

	count := rows.count
	for _, steps := range &neighbourSteps {
		neighbour := b.cells[(p+steps*step)&pointMask]
		threats := neighbour >> cellThreatShift & lowBits
		shapesOnLine := neighbour >> shift & lowBits
		both := firstRows + threats*cellPair(shapes) + shapesOnLine

		// As in play.go, a row is always written, and counted only if it is wanted.
		rows.list[count&policyMask] = policyIndex(both.of(sideO))
		count += oneIf(threats.of(sideO) != 0)
		rows.list[count&policyMask] = policyIndex(both.of(sideX))
		count += oneIf(threats.of(sideX) != 0)
	}
	rows.count = count
}

var neighbourSteps = [...]point{-4, -3, -2, -1, 1, 2, 3, 4}

// firstNeighbourRow chooses a group of rows by a side's role, and by its shape on the square itself.
func (b *board) firstNeighbourRow(p point, s side, d direction) cellPair {
	const rowsPerGroup = threatKinds * int(shapes)
	role := oneIf(s != b.turn)
	group := role*int(shapes) + int(b.shape(p, s, d))
	return cellPair(neighbourRows + group*rowsPerGroup)
}
