package view

import (
	"fmt"
	"image/color"
	"math"
	"testing"

	"tictactoe/rules"

	"github.com/charmbracelet/colorprofile"
	"github.com/lucasb-eyer/go-colorful"
)

func linear(c color.Color) [3]float64 {
	converted, _ := colorful.MakeColor(c)
	r, g, b := converted.LinearRgb()
	return [3]float64{r, g, b}
}

func dot(a, b [3]float64) float64 { return a[0]*b[0] + a[1]*b[1] + a[2]*b[2] }

// contrastRatio is that of WCAG 2.
func contrastRatio(a, b color.Color) float64 {
	weights := [3]float64{0.2126, 0.7152, 0.0722}
	first, second := dot(linear(a), weights)+0.05, dot(linear(b), weights)+0.05
	return math.Max(first/second, second/first)
}

func eachPalette(visit func(name string, theme Theme, p *palette)) {
	for theme := range themes {
		for _, depth := range []colorprofile.Profile{colorprofile.TrueColor, colorprofile.ANSI256} {
			visit(fmt.Sprint(theme, " ", depth), theme, Look{Theme: theme, Colors: depth}.palette(false))
		}
	}
}

func TestContrast(t *testing.T) {
	eachPalette(func(name string, theme Theme, p *palette) {
		// WCAG asks 4.5 of text and 3 of graphics, and 7 at its higher level.
		words, marks := 4.5, 3.0
		if theme == contrastTheme {
			words, marks = 7, 7
		}
		demand := func(fg role, least float64, backgrounds ...role) {
			for _, bg := range backgrounds {
				if got := contrastRatio(p.colors[fg], p.colors[bg]); got < least {
					t.Errorf("%s: role %d on role %d has contrast %.2f, want %.1f", name, fg, bg, got, least)
				}
			}
		}
		for fg := muted; fg <= noughts; fg++ {
			demand(fg, words, page, surface, raised)
		}
		demand(text, words, lit, crossCard, noughtCard)
		demand(rule, marks, page)
		demand(onFill, words, boardCross, boardNought)
		for _, mark := range []rules.Mark{rules.X, rules.O} {
			demand(crosses.of(mark), words, crossCard.of(mark))
			demand(boardCross.of(mark), marks, paleSquare, darkSquare, crossTile, noughtTile)
		}
	})
}

// A dichromat sees one line of hues, from blue to yellow, so the marks must lie
// far apart once red and green are merged: by either cone, as Viénot, Brettel
// and Mollon do it.
func TestColourBlindPlayersCanTellTheMarksApart(t *testing.T) {
	for name, merge := range map[string][3]float64{"protanopia": {0.112, 0.888, 0}, "deuteranopia": {0.293, 0.707, 0}} {
		seen := func(c color.Color) colorful.Color {
			yellow := dot(linear(c), merge)
			return colorful.LinearRgb(yellow, yellow, linear(c)[2])
		}
		eachPalette(func(palette string, _ Theme, p *palette) {
			if distance := seen(p.colors[boardCross]).DistanceLab(seen(p.colors[boardNought])); distance < 0.4 {
				t.Errorf("%s with %s: the marks are %.2f apart", palette, name, distance)
			}
		})
	}
}
