//go:build !purego

package engine

import "golang.org/x/sys/cpu"

var hasVectors = cpu.X86.HasAVX2

func addRows(after, before *row, changed *changes) {
	if hasVectors {
		addRowsAVX2(after, before, changed, &weights.Rows)
	} else {
		addRowsPlain(after, before, changed)
	}
}

func hiddenLayer(units *[hiddenUnits]int32, own, others, bias *laneValues) {
	if hasVectors {
		hiddenLayerAVX2(units, own, others, bias, &weights.Hidden)
	} else {
		hiddenLayerPlain(units, own, others, bias)
	}
}

//go:noescape
func addRowsAVX2(after, before *row, changed *changes, rows *[rowCount]row)

//go:noescape
func hiddenLayerAVX2(units *[hiddenUnits]int32, own, others, bias *laneValues, pairs *hiddenWeights)
