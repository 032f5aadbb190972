package engine

// These two functions define the network's arithmetic. Vector code gives the same results.

// addRowsPlain sets after to before, less the rows that the changes leave and plus those that they enter.
func addRowsPlain(after, before *row, changed *changes, rows *[rowCount]row) {
	*after = *before
	for _, ch := range changed.all() {
		for role := range roles {
			sum := &after[role]
			added := &rows[ch.to][role]
			removed := &rows[ch.from][role]
			for lane := range sum {
				sum[lane] += added[lane] - removed[lane]
			}
		}
	}
}

// hiddenLayerPlain adds up each lane, clamps it between 0 and the ceiling, and weighs it into every unit.
func hiddenLayerPlain(units *[hiddenUnits]int32, own, others, bias *laneValues, pairs *hiddenWeights) {
	*units = [hiddenUnits]int32{}
	for lane := range lanes {
		active := int32(min(own[lane]+others[lane]+bias[lane], LaneCeiling))
		if active <= 0 {
			continue
		}
		for i := range units {
			units[i] += active * int32(pairs[lane/2][i][lane%2])
		}
	}
}
