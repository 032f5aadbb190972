package engine

import "golang.org/x/sys/cpu"

func addRows(after, before *row, changed *changes, rows *[rowCount]row) {
	if cpu.X86.HasAVX2 {
		addRowsAVX2(after, before, changed, rows)
	} else {
		addRowsPlain(after, before, changed, rows)
	}
}

func hiddenLayer(units *[hiddenUnits]int32, own, others, bias *laneValues, pairs *hiddenWeights) {
	if cpu.X86.HasAVX2 {
		hiddenLayerAVX2(units, own, others, bias, pairs)
	} else {
		hiddenLayerPlain(units, own, others, bias, pairs)
	}
}

//go:noescape
func addRowsAVX2(after, before *row, changed *changes, rows *[rowCount]row)

//go:noescape
func hiddenLayerAVX2(units *[hiddenUnits]int32, own, others, bias *laneValues, pairs *hiddenWeights)
