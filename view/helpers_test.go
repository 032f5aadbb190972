package view

import (
	"image/color"
	"strings"
	"testing"

	"github.com/charmbracelet/colorprofile"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"

	"tictactoe/rules"
)

var (
	trueColor = Look{Colors: colorprofile.TrueColor}
	noColor   = Look{Colors: colorprofile.ASCII}
	ascii     = Look{Colors: colorprofile.TrueColor, ASCII: true}
	pixels    = Look{Colors: colorprofile.TrueColor, Pictures: true}
)

// Games of five in a row that O wins, by the direction of the line. They fit on 5x5.
const (
	winAcross  = "a3 a1 b3 b1 c3 c1 d3 a2 e3"
	winDown    = "c1 a1 c2 a2 c3 a3 c4 b1 c5"
	winFalling = "a1 b1 b2 c1 c3 d1 d4 a2 e5"
	winRising  = "a5 b1 b4 c1 c3 d1 d2 a2 e1"
)

// at returns the square of a name such as "c3".
func at(name string) rules.Square {
	square, err := rules.ParseSquare(name)
	if err != nil {
		panic(err)
	}
	return square
}

// gameOn plays moves such as "a1 b2" on a board of a size.
func gameOn(t *testing.T, size, moves string) rules.Game {
	t.Helper()
	variant, err := rules.ParseVariant(size)
	if err != nil {
		t.Fatal(err)
	}

	game := rules.New(variant)
	for name := range strings.FieldsSeq(moves) {
		game, err = game.Play(at(name))
		if err != nil {
			t.Fatal(err)
		}
	}
	return game
}

func onSquare(name string) Target { return Target{Part: OnSquare, Square: at(name)} }

func plainText(f Frame) string { return ansi.Strip(f.Content) }

// glyphsOf returns a frame's text by line and column, if none of it is wide.
func glyphsOf(f Frame) [][]rune {
	var lines [][]rune
	for line := range strings.SplitSeq(plainText(f), "\n") {
		lines = append(lines, []rune(line))
	}
	return lines
}

// cellsOf reads a frame as a terminal would.
func cellsOf(f Frame) uv.ScreenBuffer {
	styled := uv.NewStyledString(f.Content)
	buffer := uv.NewScreenBuffer(styled.Bounds().Dx(), styled.Bounds().Dy())
	styled.Draw(buffer, buffer.Bounds())
	return buffer
}

// colorName names a colour as it is sent to the terminal.
func colorName(c color.Color) string {
	if c == nil {
		return "none"
	}
	sequence := ansi.NewStyle().ForegroundColor(c).String()
	return strings.Trim(sequence, "\x1b[m")
}
