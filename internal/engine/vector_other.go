//go:build !amd64

package engine

var addRows, hiddenLayer = addRowsPlain, hiddenLayerPlain
