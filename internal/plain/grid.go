package plain

import (
	"fmt"
	"strconv"
	"strings"

	"tictactoe/rules"
)

// Grid draws a board in ASCII, with a line break after every line:
//
//	   1   2   3
//	  - - - - - - -
//	1! O !   ! X !
//	  - - - - - - -
func Grid(game rules.Game) string {
	variant := game.Variant()
	digits := len(strconv.Itoa(variant.Rows()))
	margin := strings.Repeat(" ", digits)
	rule := margin + strings.Repeat(" -", 2*variant.Columns()+1) + "\n"

	var out strings.Builder
	out.WriteString(margin[1:])
	for column := 1; column <= variant.Columns(); column++ {
		fmt.Fprintf(&out, "%4d", column)
	}
	out.WriteString("\n" + rule)
	for square := range variant.Squares() {
		if square.Column == 1 {
			fmt.Fprintf(&out, "%*d!", digits, square.Row)
		}
		fmt.Fprintf(&out, " %s !", game.At(square))
		if square.Column == variant.Columns() {
			out.WriteString("\n" + rule)
		}
	}
	return out.String()
}
