//go:build purego || !(amd64 || arm64)

package engine

const hasVectors = false

func addRows(after, before *row, changed *changes) { addRowsPlain(after, before, changed) }

func hiddenLayer(units *[hiddenUnits]int32, own, others, bias *laneValues) {
	hiddenLayerPlain(units, own, others, bias)
}
