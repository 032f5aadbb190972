package view

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/colorprofile"
)

// graphScreen shows a move of a game of nine, whose second is a mistake and whose sixth a blunder.
func graphScreen(t *testing.T, size string, played, w, h int) Screen {
	game := gameOn(t, size, winRising)
	play := sampleReview(game)
	play.Board = Board{Game: game.Rewind(played)}
	play.Review = &Review{
		Chances: []float64{0.5, 0.8, 0.7, 0.3, 0, 1, 1, 1, 1},
		Remarks: []string{"", "?", "", "", "", "??", "", "", ""},
	}
	return sampleScreen(play, w, h)
}

// middleLine returns the line of a graph of text on which its marker crosses the middle.
func middleLine(t *testing.T, frame Frame) (y int, line []rune) {
	t.Helper()
	for y, line := range glyphsOf(frame) {
		if strings.Contains(string(line), "─┼─") {
			return y, line
		}
	}
	t.Fatalf("no middle line:\n%s", plainText(frame))
	return 0, nil
}

func TestTheGraphHasItsLabelBesideEveryPanel(t *testing.T) {
	for _, size := range []string{"5", "9", "15", "20"} {
		for h := minHeightWithPanel; h <= 56; h++ {
			for _, w := range []int{80, 120, 200} {
				text := plainText(Render(graphScreen(t, size, 3, w, h)))
				if !strings.Contains(text, "O's chances") || !strings.Contains(text, "─┼─") {
					t.Fatalf("%s at %dx%d:\n%s", size, w, h, text)
				}
			}
		}
	}
}

func TestAClickOnAMarkOfTheGraphLeadsToItsMove(t *testing.T) {
	for _, look := range []Look{{}, noColor, {Colors: colorprofile.ANSI}} {
		frame := Render(graphScreen(t, "15", 4, 80, 24).with(look))
		y, line := middleLine(t, frame)

		for glyph, move := range map[rune]int{'○': 2, '┼': 4, '●': 6} {
			if got := frame.At(slices.Index(line, glyph), y); got != (Target{Part: OnMoves, Index: move}) {
				t.Errorf("%+v: %c leads to %+v", look, glyph, got)
			}
		}
	}
}

func TestBarsGrowFromTheMiddleToTheSideThatLeads(t *testing.T) {
	for move, want := range map[int]string{1: "│┼│", 5: "│┼█", 7: "█┼│"} {
		frame := Render(graphScreen(t, "15", move, 80, 24).with(noColor))
		y, line := middleLine(t, frame)
		x := slices.Index(line, '┼')

		glyphs := glyphsOf(frame)
		if got := string([]rune{glyphs[y-1][x], glyphs[y][x], glyphs[y+1][x]}); got != want {
			t.Errorf("move %d has %s, want %s", move, got, want)
		}
	}
}

func TestAColumnOfSeveralMovesStandsForTheWorst(t *testing.T) {
	const moves, columns = 100, 28

	for blunder := 1; blunder <= moves; blunder++ {
		review := &Review{Chances: make([]float64, moves), Remarks: slices.Repeat([]string{"?"}, moves)}
		review.Remarks[blunder-1] = "??"

		g := graph{Review: review, area: rect{w: columns}}
		if got := g.moveAt(g.columnOf(blunder)); got != blunder {
			t.Errorf("the column of move %d stands for %d", blunder, got)
		}
	}
}

func TestAStepMovesOnlyTheGraphsMarker(t *testing.T) {
	third := Render(graphScreen(t, "15", 3, 120, 40).with(pixels))
	fourth := Render(graphScreen(t, "15", 4, 120, 40).with(pixels))

	for shape, count := range map[Shape]int{UpperCurveShape: 1, LowerCurveShape: 1, DotShape: 2} {
		before := picturesOf(third, shape)
		if len(before) != count || !slices.Equal(before, picturesOf(fourth, shape)) {
			t.Errorf("%s: %v became %v", shape, before, picturesOf(fourth, shape))
		}
	}
	if slices.Equal(picturesOf(third, RingShape), picturesOf(fourth, RingShape)) {
		t.Error("the marker has not moved")
	}
}

func TestACurvePassesThroughItsPointsAndNeverBeyondThem(t *testing.T) {
	heights := []float64{-1, 0, 0.05, 1, 1, 0.3}
	curve := NewCurve(heights)
	at := func(position float64) (float64, bool) { return curve.HeightAt(position / float64(len(heights))) }

	if _, known := at(0.9); known {
		t.Error("the first point is known")
	}
	for i := 1; i < len(heights)-1; i++ {
		start, _ := at(float64(i) + 0.5)
		if got, want := fmt.Sprintf("%.2f", start), fmt.Sprintf("%.2f", heights[i]); got != want {
			t.Errorf("point %d is at %s, want %s", i, got, want)
		}

		const slack = 0.003
		low := min(heights[i], heights[i+1]) - slack
		high := max(heights[i], heights[i+1]) + slack
		for part := 0.0; part < 1; part += 0.05 {
			if height, _ := at(float64(i) + 0.5 + part); height < low || height > high {
				t.Errorf("%.2f after point %d it is at %.3f", part, i, height)
			}
		}
	}
}
