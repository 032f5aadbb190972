package view

import (
	"fmt"
	"strconv"
)

// Side is what a change to a [BoardSize] applies to.
type Side uint8

// The sides.
const (
	BothSides Side = iota
	RowsSide
	ColumnsSide
)

// BoardSize is the two numbers of a field, and which of them its slider moves.
type BoardSize struct {
	Rows, Columns int
	Picked        Side
}

// drawSize shows the two sides, and then the slider, or a minus and a plus if that does not fit.
func (p *fieldPainter) drawSize(f Field) {
	const minNumbersWidth = len("20 x 20  ")

	size := *f.Size
	rows := strconv.Itoa(size.Rows)
	columns := strconv.Itoa(size.Columns)
	if f.Idle {
		p.flushLeft(p.rest, rows+" × "+columns, p.chosen)
		return
	}

	switch {
	case f.Typed == "":
	case size.Picked == ColumnsSide:
		columns = f.Typed + "_"
	default:
		rows = f.Typed + "_"
	}

	numbers := p.rest.takeLeft(clamp(p.rest.w-f.sliderWidth(), minNumbersWidth, secondColumn))
	p.drawSide(&numbers, fmt.Sprintf("%2s", rows), RowsSide, size.Picked)
	p.drawSide(&numbers, " × ", BothSides, size.Picked)
	p.drawSide(&numbers, fmt.Sprintf("%-2s", columns), ColumnsSide, size.Picked)

	if f.sliderWidth() <= p.rest.w {
		p.drawSlider(f)
		return
	}
	p.drawValue(minus, f.Value-1, ink{fg: muted})
	p.drawValue(plus, f.Value+1, ink{fg: muted})
}

// drawSide draws words that a click turns into a side.
func (p *fieldPainter) drawSide(line *rect, words string, side, picked Side) {
	in := p.chosen
	switch {
	case side == BothSides:
		in = ink{fg: muted}
	case side == picked:
		in.reverse = true
	case picked != BothSides:
		in = ink{fg: text, bold: true}
	}

	area := line.takeLeft(width(words))
	pointed := p.claim(area, Target{Part: OnSide, Index: p.index, Value: int(side)})
	if pointed && !in.reverse {
		in = p.palette.pointedAt(in)
	}
	p.flushLeft(area, words, in)
}
