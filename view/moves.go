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
	game rules.Game
	// played is the number of moves on the board.
	played int
	// review is nil outside one.
	review *Review
}

// drawMoves lists two moves to a line, each with its number, and keeps the board's move in view.
func (p Play) drawMoves(c *canvas, area rect) {
	played := p.Board.Game.Len()
	lastTop := linesFor(p.Line.Len()) - area.h
	centeredTop := clamp(linesFor(played)-1-area.h/2, 0, lastTop)
	top := clamp(centeredTop-p.Scroll.Moves, 0, lastTop)
	c.frame.Scroll.Moves = centeredTop - top

	c.claim(area, Target{Part: OnMoves})
	c.scrollArrows(area.lastColumn(), top > 0, top < lastTop)

	const arrowsAndGap = 2
	entryWidth := (area.w - arrowsAndGap) / movesPerLine
	list := moveList{game: p.Line, played: played, review: p.Review}
	moves := p.Line.Moves()

	first := top * movesPerLine
	end := min(first+area.h*movesPerLine, len(moves))
	for i := first; i < end; i++ {
		column := i % movesPerLine
		line := i/movesPerLine - top
		entry := rect{x: area.x + column*entryWidth, y: area.y + line, w: entryWidth, h: 1}

		c.claim(entry, Target{Part: OnMoves, Index: i + 1})
		list.drawEntry(c, entry, i+1, moves[i])
	}
}

func (l moveList) drawEntry(c *canvas, entry rect, number int, move rules.Square) {
	numberInk, squareInk := l.entryInks(number, l.game.At(move))
	squareInk.underline = c.palette.flat && number == l.played

	c.writeOn(&entry, fmt.Sprintf("%4d", number), numberInk)
	c.writeOn(&entry, fmt.Sprintf(" %-3s ", squareName(l.game.Variant(), move)), squareInk)
	if l.review != nil && number <= len(l.review.Remarks) {
		c.flushLeft(entry, l.review.Remarks[number-1], ink{fg: warning, bold: true})
	}
}

// entryInks light the board's move. Outside a review, the moves after it have been taken back, and are greyed.
func (l moveList) entryInks(number int, mark rules.Mark) (numberInk, squareInk ink) {
	switch {
	case number == l.played:
		return ink{fg: text, bg: raised}, ink{fg: crosses.of(mark), bg: raised, bold: true}
	case number > l.played && l.review == nil:
		return ink{fg: rule}, ink{fg: rule}
	default:
		return ink{fg: rule}, ink{fg: crosses.of(mark)}
	}
}

// squareName writes a square as the board's labels would have it read.
func squareName(v rules.Variant, s rules.Square) string {
	if v.IsClassic() {
		return fmt.Sprintf("%d,%d", s.Row, s.Column)
	}
	return s.String()
}
