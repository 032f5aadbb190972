package engine

import "slices"

// The policy is a small network that takes a second look at the likeliest moves. Their
// first priorities know only their own squares, and the policy sees what lies round them.
//
//	the rows that policy_rows.go chooses ─▶ 16 lanes ─▶ what is added to the priority

// ShortlistMargin is the most that a move's first priority may lie below the highest, for the policy to look at it.
const ShortlistMargin = 5 * PriorityPerLogit

// shortlistMargin is narrower at a shallow node, which tries few moves.
func shortlistMargin(d depth) int {
	const atHorizon, perPly = 540, 110
	return min(atHorizon+d.times(perPly), ShortlistMargin)
}

// isWorthThePolicy reports whether a better order would save more time than it takes.
// Against an open three there are few moves to put in order.
func isWorthThePolicy(level dangerLevel, d depth) bool {
	if level == facesOpenFour {
		return d >= onePly*9/2
	}
	return d >= onePly*3/2
}

// PolicyRow holds the policy's lanes four to a word, so that one addition serves four.
type PolicyRow [policyLanes / lanesPerWord]int64

// NewPolicyRow packs lanes into a row.
func NewPolicyRow(values [policyLanes]int16) PolicyRow {
	var r PolicyRow
	for lane, value := range values {
		r[lane/lanesPerWord] += int64(value) << (lane % lanesPerWord * laneBits)
	}
	return r
}

// Lanes is the reverse of NewPolicyRow.
func (r *PolicyRow) Lanes() [policyLanes]int16 {
	var values [policyLanes]int16
	for i, word := range r {
		// Adding the signs repays what each negative lane has borrowed from the next.
		unpackWord(values[i*lanesPerWord:], uint64(word)+laneSigns)
	}
	return values
}

// applyPolicy corrects the priorities that lie within a margin of the highest.
func (b *board) applyPolicy(moves []move, level dangerLevel, margin int) {
	if len(moves) < 2 {
		return
	}

	least := slices.Max(moves).priority() - margin
	var rows policyRows
	for i, m := range moves {
		if m.priority() >= least {
			b.listPolicyRows(&rows, m.point(), level)
			moves[i] = m.raised(policyOutput(rows.all()))
		}
	}
}

// policyOutput returns what the policy adds to the priority of a move that has some rows.
func policyOutput(rows []policyIndex) int {
	// An array would be summed in memory, and not in registers.
	var a, b, c, d int64
	for _, i := range rows {
		r := &weights.Policy[i]
		a += r[0]
		b += r[1]
		c += r[2]
		d += r[3]
	}
	sum := PolicyRow{a, b, c, d}
	values := sum.Lanes()

	// The first lane also goes straight to the output.
	output := int(values[0]) * WeightUnit
	for lane, value := range &values {
		output += max(int(value), 0) * int(weights.PolicyOutput[lane])
	}
	return output / (WeightUnit * LaneUnit / PriorityPerLogit)
}
