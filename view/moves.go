package view

import (
	"fmt"
	"strings"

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

// moveList is all that the look of the move list depends on.
type moveList struct {
	size
	palette *palette
	game    rules.Game
	// played is the number of moves on the board, and top the first line in view.
	played, top int
	reviewing   bool
	// remarks is those of a review, joined since a slice cannot be in a key.
	remarks string
}

var moveListCache = newCache[moveList, string](blockCacheSize)

// drawMoves lists two moves to a line, each with its number, and keeps the board's move in view.
func (p Play) drawMoves(c *canvas, area rect) {
	played := p.Board.Game.Len()
	lastTop := linesFor(p.Line.Len()) - area.h
	centeredTop := clamp(linesFor(played)-1-area.h/2, 0, lastTop)
	top := clamp(centeredTop-p.Scroll.Moves, 0, lastTop)
	c.frame.Scroll.Moves = centeredTop - top

	var remarks []string
	if p.Review != nil {
		remarks = p.Review.Remarks
	}
	list := moveList{
		size:      size{w: area.w - 1, h: area.h}, // the last column is for the arrows
		palette:   c.palette,
		game:      p.Line,
		played:    played,
		top:       top,
		reviewing: p.Review != nil,
		remarks:   strings.Join(remarks, ","),
	}

	list.claim(c, area)
	c.scrollArrows(area.lastColumn(), top > 0, top < lastTop)
	block := moveListCache.get(list, func() string { return list.render(remarks) })
	c.paste(area.takeLeft(list.w), block)
}

// inView returns the index of the first move in view, and that after the last.
func (l moveList) inView() (first, end int) {
	first = l.top * movesPerLine
	end = min(first+l.h*movesPerLine, l.game.Len())
	return first, end
}

// entryWidth leaves a blank column before the arrows.
func (l moveList) entryWidth() int { return (l.w - 1) / movesPerLine }

// claim makes each move in view a target, and the rest of the list one for the wheel.
func (l moveList) claim(c *canvas, area rect) {
	c.claim(area, Target{Part: OnMoves})

	w := l.entryWidth()
	first, end := l.inView()
	for i := first; i < end; i++ {
		column := i % movesPerLine
		line := i/movesPerLine - l.top
		entry := rect{x: area.x + column*w, y: area.y + line, w: w, h: 1}
		c.claim(entry, Target{Part: OnMoves, Index: i + 1})
	}
}

// render leaves the lines out of view empty, since only what shows is worth styling.
func (l moveList) render(remarks []string) string {
	moves := l.game.Moves()
	lines := make([]string, linesFor(len(moves)))
	first, end := l.inView()
	for i := first; i < end; i++ {
		remark := ""
		if i < len(remarks) {
			remark = remarks[i]
		}
		lines[i/movesPerLine] += l.entry(i+1, moves[i], remark)
	}
	return scrolled(lines, l.size, l.top).View()
}

func (l moveList) entry(number int, move rules.Square, remark string) string {
	const numberWidth = 4

	digits := fmt.Sprintf("%*d", numberWidth, number)
	square := fmt.Sprintf(" %-3s ", squareName(l.game.Variant(), move))
	remark = fmt.Sprintf("%-*s", l.entryWidth()-numberWidth-len(square), remark)

	numberInk, squareInk := l.entryInks(number, l.game.At(move))
	return l.palette.styled(digits, numberInk) +
		l.palette.styled(square, squareInk) +
		l.palette.styled(remark, ink{fg: warning, bold: true})
}

// entryInks light the board's move. Outside a review, the moves after it have been taken back, and are greyed.
func (l moveList) entryInks(number int, mark rules.Mark) (numberInk, squareInk ink) {
	switch {
	case number == l.played:
		return ink{fg: text, bg: raised}, ink{fg: crosses.of(mark), bg: raised, bold: true, underline: l.palette.flat}
	case number > l.played && !l.reviewing:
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
