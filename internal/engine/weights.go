package engine

import (
	_ "embed"
	"encoding/binary"
	"sync"

	"tictactoe/rules"
)

// role tells the side to move from the one that waits. The same shape is worth
// far more to the first.
type role int

const (
	mover role = iota
	waiter
	roles
)

const (
	// lanes and hidden are the widths of the network's two layers.
	lanes, hidden = 32, 16
	// rowCount counts both kinds of class, and the pairs of threats.
	rowCount = 2*int(classCount) + 16*16
	// situations counts the rule sets, and Renju once more for X to move.
	situations = int(rules.Caro) + 2
)

// row is what a square adds to the first layer, while its side is to move and while it waits.
type row [roles][lanes]int16

// learned is everything that training has fitted, as weights.bin holds it. The training
// test, which plays the engine against itself, writes that file.
type learned struct {
	Rows [rowCount]row
	Bias [situations][lanes]int16
	// Hidden has, for each pair of lanes, their two weights for each hidden unit.
	Hidden     [lanes / 2][hidden][2]int16
	HiddenBias [hidden]int32
	Output     [hidden]int32

	// These make up a move's priority.
	Priority   [2 * classCount][roles]int16
	ThreatPair [dangers][16][16]int16
	Nearness   [16][16]int16
}

//go:embed weights.bin
var weightsFile []byte

var weights learned

// prepare computes and reads the tables, in some milliseconds, when first a search needs them.
var prepare = sync.OnceFunc(func() {
	computeClasses()
	computeLogs()
	computeNearness()
	if _, err := binary.Decode(weightsFile, binary.LittleEndian, &weights); err != nil {
		panic("weights.bin does not fit the engine: " + err.Error())
	}
	for c, priority := range weights.Priority {
		traits[c].priority = priority
	}
})
