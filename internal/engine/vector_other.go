//go:build !amd64

package engine

func addRows(after, before *row, changed *changes, rows *[rowCount]row) {
	addRowsPlain(after, before, changed, rows)
}

func hiddenLayer(units *[hiddenUnits]int32, own, others, bias *laneValues, pairs *hiddenWeights) {
	hiddenLayerPlain(units, own, others, bias, pairs)
}
