package plain

import (
	"fmt"
	"strconv"
	"strings"

	"tictactoe/internal/phrase"
	"tictactoe/rules"
)

// Grid draws a board in ASCII, with a line break after every line:
//
//	   1   2   3
//	  - - - - - - -
//	1! O !   ! X !
//	  - - - - - - -
func Grid(position rules.Game, numbering rules.Numbering) string {
	rows := position.Variant().Rows()
	columns := position.Variant().Columns()
	labelWidth := len(strconv.Itoa(rows))
	divider := strings.Repeat(" ", labelWidth) + strings.Repeat(" -", 2*columns+1)

	var grid strings.Builder
	grid.WriteString(strings.Repeat(" ", labelWidth-1))
	for column := 1; column <= columns; column++ {
		fmt.Fprintf(&grid, "%4d", column)
	}
	fmt.Fprintf(&grid, "\n%s\n", divider)

	for row := 1; row <= rows; row++ {
		fmt.Fprintf(&grid, "%*d!", labelWidth, numbering.Row(position.Variant(), row))
		for column := 1; column <= columns; column++ {
			fmt.Fprintf(&grid, " %s !", position.At(rules.Square{Row: row, Column: column}))
		}
		fmt.Fprintf(&grid, "\n%s\n", divider)
	}
	return grid.String()
}

// sayBoard writes the grid between blank lines.
func (o *output) sayBoard(position rules.Game) {
	o.say("\n" + Grid(position, o.numbering))
}

// sayMarks says where each side's marks are.
func (o *output) sayMarks(position rules.Game) {
	first := position.Variant().First()
	for _, mark := range []rules.Mark{first, first.Opponent()} {
		o.sayf("%s: %s.", mark, squaresOf(position, mark, o.namer(position)))
	}
}

// squaresOf words where one side's marks are.
func squaresOf(position rules.Game, mark rules.Mark, name phrase.Namer) string {
	var squares []rules.Square
	for square := range position.Variant().Squares() {
		if position.At(square) == mark {
			squares = append(squares, square)
		}
	}

	if len(squares) == 0 {
		return "no marks"
	}
	return listSquares(squares, name)
}

// marksInRow words what stands in one row.
func marksInRow(position rules.Game, row int) string {
	var marks []string
	for column := 1; column <= position.Variant().Columns(); column++ {
		mark := position.At(rules.Square{Row: row, Column: column})
		if mark != rules.None {
			marks = append(marks, fmt.Sprintf("%s in column %d", mark, column))
		}
	}

	if len(marks) == 0 {
		return "empty"
	}
	return strings.Join(marks, ", ")
}

// listSquares parts squares by semicolons, since the name of each has a comma.
func listSquares(squares []rules.Square, name phrase.Namer) string { return name.List(squares, "; ") }

// namer names the squares of a game's board.
func (o *output) namer(game rules.Game) phrase.Namer {
	return phrase.InWords(game.Variant(), o.numbering)
}
