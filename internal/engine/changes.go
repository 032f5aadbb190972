package engine

// change is a square that goes from one row of the network to another. The vector code reads it.
type change struct{ from, to class }

// changes is a list that is built without a branch, as those of play.go are.
type changes struct {
	count int
	list  [changeSlots]change
}

const (
	// changeSlots has room for two changes on each square that a move can reach.
	changeSlots = 2 * updateSlots
	changeMask  = changeSlots - 1
)

func (c *changes) all() []change { return c.list[:c.count] }

// set lists a change after count others, unless it is none. It returns the new count.
func (c *changes) set(count int, from, to class) int {
	c.list[count&changeMask] = change{from: from, to: to}
	return count + oneIf(from != to)
}

// listChanges lists what a move does to each side's rows. The row of a cell
// is its class, and O also has a row for each square's pair of threats.
func (b *board) listChanges(changed *[sides]changes, r *record) {
	firstOfO := b.firstClass[sideO]
	ofO := &changed[sideO]
	ofX := &changed[sideX]

	var countO, countX int
	for i := range r.count {
		u := &r.updates[i&updateMask]
		countO = ofO.set(countO, firstOfO+u.from.of(sideO).freeClass(), firstOfO+u.to.of(sideO).freeClass())
		countO = ofO.set(countO, u.from.threatPairRow(), u.to.threatPairRow())
		countX = ofX.set(countX, u.from.of(sideX).freeClass(), u.to.of(sideX).freeClass())
	}
	ofO.count = countO
	ofX.count = countX
}

func (c cellPair) threatPairRow() class {
	return threatPairRow(c.of(sideO).threat(), c.of(sideX).threat())
}
