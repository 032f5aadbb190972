package view

import (
	"image/color"
	"math"
	"testing"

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

func TestContrast(t *testing.T) {
	for _, theme := range Themes() {
		p := Look{Theme: theme}.palette()
		if p == mono {
			continue
		}
		// WCAG asks 4.5 of text and 3 of graphics, and 7 at its higher level.
		words, lines := 4.5, 3.0
		if theme == contrastTheme {
			words, lines = 7, 7
		}
		demand := func(fg, bg role, least float64) {
			if got := contrastRatio(p.colors[fg], p.colors[bg]); got < least {
				t.Errorf("%s: role %d on role %d has contrast %.2f, want %.1f", theme, fg, bg, got, least)
			}
		}
		for fg := muted; fg < roles; fg++ {
			for _, bg := range []role{page, surface, raised} {
				demand(fg, bg, words)
			}
		}
		for _, fg := range []role{text, accent, crosses, noughts} {
			demand(fg, lit, lines)
		}
		demand(rule, surface, lines)
	}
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
		for i, p := range []*palette{dark, light, wood, neon, contrast, dark16, light16} {
			if distance := seen(p.colors[crosses]).DistanceLab(seen(p.colors[noughts])); distance < 0.4 {
				t.Errorf("palette %d with %s: the marks are %.2f apart", i, name, distance)
			}
		}
	}
}
