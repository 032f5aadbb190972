//go:build !purego

package engine

// Every arm64 processor has NEON.
const hasVectors = true

func addRows(after, before *row, changed *changes) {
	addRowsNEON(after, before, changed, &weights.Rows)
}

func hiddenLayer(units *[hiddenUnits]int32, own, others, bias *laneValues) {
	hiddenLayerNEON(units, own, others, bias, &weights.Hidden)
}

//go:noescape
func addRowsNEON(after, before *row, changed *changes, rows *[rowCount]row)

//go:noescape
func hiddenLayerNEON(units *[hiddenUnits]int32, own, others, bias *laneValues, pairs *hiddenWeights)
