package engine

import (
	"math"
	"slices"
	"testing"

	"tictactoe/internal/gametest"
	"tictactoe/rules"
)

func TestAPolicyRowGivesItsLanesBack(t *testing.T) {
	lanes := [policyLanes]int16{-1, 0, 1, math.MinInt16, math.MaxInt16, -1, -1, -1, 300, -300}
	packedRow := NewPolicyRow(lanes)
	if got := packedRow.Lanes(); got != lanes {
		t.Errorf("got %v", got)
	}
}

func TestEachHalfOfALineHasANumberOfItsOwn(t *testing.T) {
	prepareTables()
	seen := map[uint8]bool{}
	for _, h := range &halvesAhead[sideO] {
		seen[h.line] = true
		if h.line >= lineHalves || h.closeBy >= closeHalves {
			t.Fatalf("%+v is out of range", h)
		}
	}
	if len(seen) != lineHalves {
		t.Errorf("%d of %d numbers are used", len(seen), lineHalves)
	}
}

// sortedPolicyRows returns the rows of the mover's move on a square, in a position on 15x15.
func sortedPolicyRows(position rules.Setup, square rules.Square) []policyIndex {
	b := new(board)
	b.setUp(rules.Standard(), position, nil)

	var rows policyRows
	b.listPolicyRows(&rows, pointOf(square), b.danger().level)
	return slices.Sorted(slices.Values(rows.all()))
}

func TestThePolicySeesNoDifferenceInAMirrorOrInSwappedColours(t *testing.T) {
	mirror := func(s rules.Square) rules.Square { return rules.Square{Row: 16 - s.Column, Column: s.Row} }
	mirrorAll := func(squares []rules.Square) (mirrored []rules.Square) {
		for _, square := range squares {
			mirrored = append(mirrored, mirror(square))
		}
		return mirrored
	}

	game := gametest.Game(t, "15", middleGame)
	position := game.Position()
	twin := rules.Setup{O: mirrorAll(position.X), X: mirrorAll(position.O), Turn: position.Turn.Opponent()}
	for square := range game.Variant().Squares() {
		if game.At(square) != rules.None {
			continue
		}
		if !slices.Equal(sortedPolicyRows(position, square), sortedPolicyRows(twin, mirror(square))) {
			t.Errorf("%v has other rows than its twin", square)
		}
	}
}
