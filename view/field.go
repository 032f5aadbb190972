package view

import (
	"fmt"
	"strconv"
)

// Field is a choice among Options or, without any, a number from Min to Max.
type Field struct {
	Label   string
	Options []string
	// Value is the number, or the index of the chosen option.
	Value, Min, Max int
	// Typed, if any, is shown in place of the number.
	Typed string
	// Name, if any, is shown after the number.
	Name string
	// Apart begins a group of fields, which a blank line parts from the last where there is room.
	Apart bool
	// Idle greys a field that does not count at the moment.
	Idle    bool
	Focused bool
	// Texts makes the options texts to click and change, of which none is chosen.
	Texts bool
}

const labelWidth = 10

// fieldPainter draws the values of one field, from left to right.
type fieldPainter struct {
	*canvas
	line   rect
	index  int
	chosen ink
}

func (c *canvas) field(area rect, index int, f Field) {
	if area.h == 0 {
		return
	}
	p, label := fieldPainter{c, area.line(0), index, ink{fg: text, bold: true}}, ink{fg: muted}
	c.claim(p.line, Target{Part: OnField, Index: index})
	if f.Focused {
		label = ink{fg: accent, bold: true}
		p.chosen = label
		c.put(area.x, area.y, '›', label)
	}
	if f.Idle {
		p.chosen = ink{fg: muted}
	}
	c.write(p.line.takeLeft(labelWidth+clamp(area.w-formWidth, 0, 2)).x+2, area.y, f.Label, label)
	switch {
	case f.Texts:
		for i, option := range f.Options {
			p.chosen.underline = true
			p.value(cut(option, (formWidth-labelWidth)/len(f.Options)-1), i, p.chosen)
			p.line.takeLeft(2)
		}
	case f.Options != nil:
		p.options(f)
	default:
		p.number(f)
	}
}

// value draws words that a click turns into a value.
func (p *fieldPainter) value(words string, value int, in ink) {
	area := p.line.takeLeft(width(words))
	if p.claim(area, Target{Part: OnValue, Index: p.index, Value: value}) {
		in = p.pointedAt(in)
	}
	p.left(area, words, in)
}

// options shows all of them if they fit, and else the chosen one between arrows.
func (p *fieldPainter) options(f Field) {
	needed, widest := -1, 0
	for _, option := range f.Options {
		needed, widest = needed+width(option)+3, max(widest, width(option))
	}
	if n := len(f.Options); needed > p.line.w {
		p.value("‹ ", (f.Value+n-1)%n, ink{fg: muted})
		p.value(fmt.Sprintf("%-*s", min(widest, p.line.w-2), f.Options[f.Value]), (f.Value+1)%n, p.chosen)
		p.value(" ›", (f.Value+1)%n, ink{fg: muted})
		return
	}
	gap := clamp(p.line.w-needed-len(f.Options)+3, 1, 2)
	for i, option := range f.Options {
		if i == f.Value {
			p.value("● "+option, i, p.chosen)
		} else {
			p.value("○ "+option, i, ink{fg: muted})
		}
		p.line.takeLeft(gap)
	}
}

func (p *fieldPainter) number(f Field) {
	number := strconv.Itoa(f.Value)
	if f.Typed != "" {
		number = f.Typed + "_"
	}
	p.value(fmt.Sprintf("%-3s", number), f.Value, p.chosen)
	p.value(" − ", f.Value-1, ink{fg: muted})
	for n, slides := f.Min, p.line.w > f.Max-f.Min+len(" + "); slides && n <= f.Max; n++ {
		switch {
		case n < f.Value:
			p.value("━", n, p.chosen)
		case n == f.Value:
			p.value("●", n, p.chosen)
		default:
			p.value("─", n, ink{fg: rule})
		}
	}
	p.value(" + ", f.Value+1, ink{fg: muted})
	p.left(p.line, " "+f.Name, p.chosen)
}
