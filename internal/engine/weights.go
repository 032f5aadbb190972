package engine

import (
	_ "embed"
	"encoding/binary"

	"tictactoe/rules"
)

// Weights is everything that training has fitted. The file weights.bin holds it in
// little-endian order, and the command in internal/train writes that file.
type Weights struct {
	// Rows is the network's first layer. It has a row for each class, and then for each pair of threats.
	Rows [rowCount]row
	Bias [situations]laneValues

	// Hidden has, for each pair of lanes, their two weights for each hidden unit.
	Hidden     hiddenWeights
	HiddenBias [hiddenUnits]int32
	Output     [hiddenUnits]int32

	// A move's priority is the sum of entries of these, which its MoveFeatures choose.
	Priority   [allClasses][roles]int16
	ThreatPair [dangerLevels][threatSlots][threatSlots]int16
	Nearness   [nearnessSlots][nearnessSlots]int16

	// Policy is the first layer of the network that corrects those priorities.
	Policy       [policyRowCount]PolicyRow
	PolicyOutput [policyLanes]int16
}

// Weights are whole numbers, on these scales.
const (
	// LaneUnit is 1.0 in Rows, Bias and Policy, and WeightUnit is 1.0 in Hidden, Output
	// and PolicyOutput. In HiddenBias it is their product.
	LaneUnit   = 512
	WeightUnit = 1024
	// LaneCeiling is the most that a lane passes on to the hidden layer.
	LaneCeiling = 8 * LaneUnit

	// ScorePerLogit is the score, and PriorityPerLogit the lead in priority, that means odds of e to 1.
	ScorePerLogit    = 200
	PriorityPerLogit = 256
)

// Role tells the side to move from the one that waits. The same shape is worth far more to the first.
type Role int

// The roles.
const (
	Mover Role = iota
	Waiter
	roles
)

const (
	// lanes and hiddenUnits are the widths of the network's two layers.
	lanes       = 32
	hiddenUnits = 16
	// policyLanes is the width of the policy.
	policyLanes = 16

	firstPairRow = int(allClasses)
	rowCount     = firstPairRow + threatSlots*threatSlots

	// situations counts the rule sets, and Renju once more for X to move.
	situations   = renjuXToMove + 1
	renjuXToMove = int(rules.Caro) + 1
)

type (
	laneValues [lanes]int16
	// row is what a square adds to the first layer, while its side is to move and while it waits.
	row [roles]laneValues
	// hiddenWeights keeps two lanes together, since one vector instruction multiplies and adds a pair.
	hiddenWeights [lanes / 2][hiddenUnits][2]int16
)

// threatPairRow returns the row for a square on which O has one threat and X another.
func threatPairRow(ofO, ofX Threat) class {
	return class(firstPairRow) + class(ofO)*threatSlots + class(ofX)
}

//go:embed weights.bin
var weightsFile []byte

var weights Weights

// loadWeights needs the classes to have been computed.
func loadWeights() {
	if _, err := binary.Decode(weightsFile, binary.LittleEndian, &weights); err != nil {
		panic("weights.bin does not fit the engine: " + err.Error())
	}
	for c, priority := range &weights.Priority {
		traits[c].priority = priority
	}
	if !hasVectors {
		packWeights()
	}
}
