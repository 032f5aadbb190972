package view

import (
	"fmt"

	"tictactoe/rules"
)

const (
	movesPerLine = 2
	// minMoveLines is the least that is worth showing.
	minMoveLines = 2
	// reviewMoveLines is the lines of moves that a review keeps, whatever else must go.
	reviewMoveLines = 8
)

// linesFor returns the lines that some moves take.
func linesFor(moves int) int { return (moves + movesPerLine - 1) / movesPerLine }

// moveList is the moves of a game, as a panel shows them.
type moveList struct {
	*canvas
	game  rules.Game
	moves []rules.Square
	// played is the number of moves on the board.
	played int
	// review and study are nil outside one.
	review *Review
	study  *Study
}

// moveRow is a line of the list: the moves that follow the first so many, or else a variation.
type moveRow struct {
	after int
	// variation counts from 1, and is 0 in a row of moves.
	variation int
}

// drawMoves lists two moves to a line, each with its number, and keeps the board's move in view.
func (p Play) drawMoves(c *canvas, area rect) {
	list := moveList{
		canvas: c,
		game:   p.Line,
		moves:  p.Line.Moves(),
		played: p.Board.Game.Len(),
		review: p.Review,
		study:  p.Study,
	}
	rows, rowsToPlayed := list.rows()

	lastTop := len(rows) - area.h
	centeredTop := clamp(rowsToPlayed-1-area.h/2, 0, lastTop)
	top := clamp(centeredTop-p.Scroll.Moves, 0, lastTop)
	c.frame.Scroll.Moves = centeredTop - top

	c.claim(area, Target{Part: OnMoves})
	c.scrollArrows(area.lastColumn(), top > 0, top < lastTop)

	const arrowsAndGap = 2
	area.w -= arrowsAndGap
	for _, row := range rows[top:min(top+area.h, len(rows))] {
		if row.variation > 0 {
			list.drawVariation(area.takeTop(1), row.variation-1)
		} else {
			list.drawPair(area.takeTop(1), row.after)
		}
	}
}

// rows puts each variation under the move that it replaces. It also counts the rows as far as the board's move.
func (l moveList) rows() (rows []moveRow, toPlayed int) {
	var variations []Variation
	if l.study != nil {
		variations = l.study.Variations
	}

	rows = make([]moveRow, 0, linesFor(len(l.moves))+len(variations))
	listed := 0
	for after := 0; after < len(l.moves); after += movesPerLine {
		rows = append(rows, moveRow{after: after})
		if after < l.played {
			toPlayed = len(rows)
		}
		for listed < len(variations) && variations[listed].Number <= after+movesPerLine {
			listed++
			rows = append(rows, moveRow{variation: listed})
		}
	}

	// These go on from the line's end.
	for listed < len(variations) {
		listed++
		rows = append(rows, moveRow{variation: listed})
	}
	return rows, toPlayed
}

func (l moveList) drawPair(row rect, after int) {
	entryWidth := row.w / movesPerLine
	for i := after; i < min(after+movesPerLine, len(l.moves)); i++ {
		l.drawEntry(row.takeLeft(entryWidth), i+1)
	}
}

func (l moveList) drawEntry(entry rect, number int) {
	move := l.moves[number-1]
	tried := l.study != nil && number > l.study.Shared

	target := Target{Part: OnMoves, Index: number}
	if tried {
		target.Part = OnTriedMove
	}
	l.claim(entry, target)

	numberInk, squareInk := l.entryInks(number, l.game.At(move))
	squareInk.underline = l.palette.flat && number == l.played

	// A bar runs beside the moves that were not the game's.
	bar := " "
	if tried && l.review != nil {
		bar = "│"
	}
	l.writeOn(&entry, bar, ink{fg: accent, bg: numberInk.bg})
	l.writeOn(&entry, fmt.Sprintf("%3d", number), numberInk)

	name := l.squareName(l.game.Variant(), move)
	if l.study != nil && number <= len(l.study.Commented) && l.study.Commented[number-1] {
		name += commentSign
	}
	l.writeOn(&entry, fmt.Sprintf(" %-4s", name), squareInk)

	if l.review != nil && !tried && number <= len(l.review.Remarks) {
		l.flushLeft(entry, l.review.Remarks[number-1], ink{fg: warning, bold: true})
	}
}

// entryInks light the board's move. In a game, the moves after it have been taken back, and are greyed.
func (l moveList) entryInks(number int, mark rules.Mark) (numberInk, squareInk ink) {
	inGame := l.review == nil && l.study == nil

	switch {
	case number == l.played:
		return ink{fg: text, bg: raised}, ink{fg: crosses.of(mark), bg: raised, bold: true}
	case number > l.played && inGame:
		return ink{fg: rule}, ink{fg: rule}
	default:
		return ink{fg: rule}, ink{fg: crosses.of(mark)}
	}
}

func (l moveList) drawVariation(row rect, index int) {
	v := l.study.Variations[index]
	if l.claim(row, Target{Part: OnVariation, Index: index}) {
		l.clear(row, lit)
	}

	label := ""
	if v.Label != "" {
		label = " " + v.Label
	}
	l.writeOn(&row, fmt.Sprintf("   ╰ %d", v.Number), ink{fg: muted})

	row.w -= width(label)
	l.lineOfPlay(&row, l.game.Variant(), v.Moves, l.game.Rewind(v.Number-1).Turn())
	row.w += width(label)
	l.flushLeft(row, label, ink{fg: muted})
}

// squareName writes a square as the board's labels would have it read.
func (c *canvas) squareName(v rules.Variant, s rules.Square) string {
	s = c.numbering.Convert(v, s)
	if v.IsClassic() {
		return fmt.Sprintf("%d,%d", s.Row, s.Column)
	}
	return s.String()
}
