package symmetry

import (
	"fmt"
	"testing"

	"tictactoe/internal/gametest"
)

func TestTheEightImagesOfASquareOnAnOblongBoard(t *testing.T) {
	wide := gametest.Game(t, "5x7", "").Variant()
	tall := gametest.Game(t, "7x5", "").Variant()

	var images []string
	for _, s := range All {
		images = append(images, s.Of(gametest.Square(t, "b1"), wide).String())
		if s.Fits(wide, tall) != s.Transpose || s.Fits(wide, wide) == s.Transpose {
			t.Errorf("%+v fits the wrong board", s)
		}
	}
	if got := fmt.Sprint(images); got != "[B1 B5 F1 F5 A2 E2 A6 E6]" {
		t.Errorf("got %s", got)
	}
}
