package engine

import "golang.org/x/sys/cpu"

func addRows(to, from *row, changed *changes, rows *[rowCount]row) {
	if cpu.X86.HasAVX2 {
		addRowsAVX2(to, from, changed, rows)
	} else {
		addRowsPlain(to, from, changed, rows)
	}
}

func hiddenLayer(units *[hidden]int32, own, other, bias *[lanes]int16, pairs *[lanes / 2][hidden][2]int16) {
	if cpu.X86.HasAVX2 {
		hiddenLayerAVX2(units, own, other, bias, pairs)
	} else {
		hiddenLayerPlain(units, own, other, bias, pairs)
	}
}

//go:noescape
func addRowsAVX2(to, from *row, changed *changes, rows *[rowCount]row)

//go:noescape
func hiddenLayerAVX2(units *[hidden]int32, own, other, bias *[lanes]int16, pairs *[lanes / 2][hidden][2]int16)
