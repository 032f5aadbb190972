package main

import (
	"encoding/binary"
	"fmt"
	"math"
	"os"

	"tictactoe/internal/engine"
)

func readWeights(path string, w *engine.Weights) error {
	content, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if len(content) != binary.Size(w) {
		return fmt.Errorf("%s has %d bytes, and the engine's weights have %d", path, len(content), binary.Size(w))
	}

	_, err = binary.Decode(content, binary.LittleEndian, w)
	return err
}

func writeWeights(path string, w *engine.Weights) error {
	content, err := binary.Append(nil, binary.LittleEndian, w)
	if err != nil {
		return err
	}
	return os.WriteFile(path, content, 0o600)
}

// quantize returns the nearest weight to a number, on a scale where unit is 1.0.
func quantize(x float32, unit float64) int16 {
	nearest := math.Round(float64(x) * unit)
	return int16(max(min(nearest, math.MaxInt16), math.MinInt16))
}

func quantizeLanes(to []int16, from []float32) {
	for lane, weight := range from {
		to[lane] = quantize(weight, engine.LaneUnit)
	}
}
