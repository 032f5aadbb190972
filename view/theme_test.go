package view

import (
	"fmt"
	"image/color"
	"math"
	"strings"
	"testing"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/exp/golden"
	"github.com/lucasb-eyer/go-colorful"

	"tictactoe/rules"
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
	first := dot(linear(a), weights) + 0.05
	second := dot(linear(b), weights) + 0.05
	return math.Max(first/second, second/first)
}

func eachPalette(visit func(name string, theme Theme, p *palette)) {
	for theme := range themes {
		for _, depth := range []colorprofile.Profile{colorprofile.TrueColor, colorprofile.ANSI256} {
			visit(fmt.Sprint(theme, " ", depth), theme, Look{Theme: theme, Colors: depth}.palette())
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
				got := contrastRatio(p.colors[fg], p.colors[bg])
				if got < least {
					t.Errorf("%s: role %d on role %d has contrast %.2f, want %.1f", name, fg, bg, got, least)
				}
			}
		}

		for fg := muted; fg <= noughts; fg++ {
			demand(fg, words, page, surface, raised)
		}
		demand(text, words, lit, crossCard, noughtCard)
		demand(rule, marks, page)
		demand(boardCursor, 2.5, paleSquare, darkSquare)
		if theme == gobanTheme {
			return // its stones are told by their shape, and carry no letters
		}

		demand(onFill, words, boardCross, boardNought)
		demand(onPiece, words, crossPiece, noughtPiece)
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
	merges := map[string][3]float64{
		"protanopia":   {0.112, 0.888, 0},
		"deuteranopia": {0.293, 0.707, 0},
	}
	for name, merge := range merges {
		seen := func(c color.Color) colorful.Color {
			yellow := dot(linear(c), merge)
			return colorful.LinearRgb(yellow, yellow, linear(c)[2])
		}
		eachPalette(func(palette string, _ Theme, p *palette) {
			for _, cross := range []role{boardCross, crossPiece} {
				distance := seen(p.colors[cross]).DistanceLab(seen(p.colors[cross.of(rules.O)]))
				if distance < 0.4 {
					t.Errorf("%s with %s: the marks in role %d are %.2f apart", palette, name, cross, distance)
				}
			}
		})
	}
}

// A snapshot has a line for each role, and a column for each colour depth, bright and then dimmed.
func TestThemes(t *testing.T) {
	depths := []colorprofile.Profile{colorprofile.TrueColor, colorprofile.ANSI256, colorprofile.ANSI}
	for theme := range themes {
		t.Run(string(theme), func(t *testing.T) {
			var out strings.Builder
			for r := page; r < roles; r++ {
				for _, depth := range depths {
					look := Look{Theme: theme, Colors: depth}
					bright, dimmed := look.palette(), look.dimmedPalette()
					fmt.Fprintf(&out, "%-16s %-16s ", colorName(bright.colors[r]), colorName(dimmed.colors[r]))
				}
				fmt.Fprintln(&out, "role", r)
			}
			golden.RequireEqual(t, out.String())
		})
	}
}

func TestLooksThatDrawAlike(t *testing.T) {
	tests := []struct{ look, same Look }{
		{Look{Theme: autoTheme}, Look{Theme: darkTheme}},
		{Look{Theme: autoTheme, Light: true}, Look{Theme: lightTheme}},
		{Look{Theme: "unknown", Light: true}, Look{Theme: lightTheme}},
		{Look{Theme: woodTheme, Light: true}, Look{Theme: woodTheme}},
		{Look{}, Look{Colors: colorprofile.ANSI256}},
		{Look{Theme: monoTheme, Colors: colorprofile.TrueColor}, noColor},
		{Look{Theme: neonTheme, Colors: colorprofile.NoTTY}, noColor},
	}
	screen := sampleScreen(samplePlay(gameOn(t, "3", "b2")), 80, 24)
	for _, test := range tests {
		if Render(screen.with(test.look)).Content != Render(screen.with(test.same)).Content {
			t.Errorf("%+v differs from %+v", test.look, test.same)
		}
	}
}

func TestTheListsOfChoices(t *testing.T) {
	const want = "[auto dark light wood goban neon contrast mono] [auto on off]"
	if got := fmt.Sprint(Themes(), PictureModes()); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
