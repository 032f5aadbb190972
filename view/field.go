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

const (
	// fieldLabelWidth is the columns before a field's values, of which fieldIndent are for the arrow of the focus.
	fieldLabelWidth = 10
	fieldIndent     = 2
	// maxLabelGap is how much further off the values stand, in a line that is wider than the form's.
	maxLabelGap = 2
)

// field draws a field on the first line of an area.
func (c *canvas) field(area rect, index int, f Field) {
	if area.h == 0 {
		return
	}
	line := area.line(0)
	c.claim(line, Target{Part: OnField, Index: index})

	gap := clamp(line.w-formWidth, 0, maxLabelGap)
	c.fieldLabel(line.takeLeft(fieldLabelWidth+gap), f)

	p := fieldPainter{canvas: c, rest: line, index: index, chosen: f.chosenInk()}
	switch {
	case f.Texts:
		p.drawTexts(f.Options)
	case f.Options == nil:
		p.drawNumber(f)
	case optionsWidth(f.Options) <= line.w:
		p.drawAllOptions(f)
	default:
		p.drawChosenOption(f)
	}
}

func (c *canvas) fieldLabel(area rect, f Field) {
	in := ink{fg: muted}
	if f.Focused {
		in = ink{fg: accent, bold: true}
		c.put(area.x, area.y, '›', in)
	}
	c.write(area.x+fieldIndent, area.y, f.Label, in)
}

func (f Field) chosenInk() ink {
	switch {
	case f.Idle:
		return ink{fg: muted}
	case f.Focused:
		return ink{fg: accent, bold: true}
	default:
		return ink{fg: text, bold: true}
	}
}

// fieldPainter draws the values of one field, from left to right.
type fieldPainter struct {
	*canvas
	// rest is the part of the line that is still free.
	rest   rect
	index  int
	chosen ink
}

// drawValue draws words that a click turns into a value.
func (p *fieldPainter) drawValue(words string, value int, in ink) {
	area := p.rest.takeLeft(width(words))
	pointed := p.claim(area, Target{Part: OnValue, Index: p.index, Value: value})
	if pointed {
		in = p.palette.pointedAt(in)
	}
	p.flushLeft(area, words, in)
}

// drawTexts gives each text an equal share of the form's width.
func (p *fieldPainter) drawTexts(texts []string) {
	const gap = 2

	in := p.chosen
	in.underline = true
	for i, words := range texts {
		share := (formWidth - fieldLabelWidth) / len(texts)
		p.drawValue(cut(words, share-gap/2), i, in)
		p.rest.takeLeft(gap)
	}
}

// optionsWidth returns the least that all options need: each with its bullet, and a column between two.
func optionsWidth(options []string) int {
	total := len(options) - 1
	for _, option := range options {
		total += width("○ ") + width(option)
	}
	return total
}

func (p *fieldPainter) drawAllOptions(f Field) {
	gap := 1
	spare := p.rest.w - optionsWidth(f.Options)
	if spare >= len(f.Options)-1 {
		gap = 2
	}

	for i, option := range f.Options {
		if i == f.Value {
			p.drawValue("● "+option, i, p.chosen)
		} else {
			p.drawValue("○ "+option, i, ink{fg: muted})
		}
		p.rest.takeLeft(gap)
	}
}

// drawChosenOption shows one option between arrows. It is padded to the widest, so that the arrows stay put.
func (p *fieldPainter) drawChosenOption(f Field) {
	const leftArrow, rightArrow = "‹ ", " ›"

	count := len(f.Options)
	previous := (f.Value + count - 1) % count
	next := (f.Value + 1) % count
	widest := 0
	for _, option := range f.Options {
		widest = max(widest, width(option))
	}

	p.drawValue(leftArrow, previous, ink{fg: muted})
	columns := min(widest, p.rest.w-width(rightArrow))
	p.drawValue(fmt.Sprintf("%-*s", columns, f.Options[f.Value]), next, p.chosen)
	p.drawValue(rightArrow, next, ink{fg: muted})
}

// drawNumber shows a number, then a minus and a plus, with a slider between them if that fits.
func (p *fieldPainter) drawNumber(f Field) {
	const minus, plus = " − ", " + "

	number := strconv.Itoa(f.Value)
	if f.Typed != "" {
		number = f.Typed + "_"
	}
	p.drawValue(fmt.Sprintf("%-3s", number), f.Value, p.chosen)

	p.drawValue(minus, f.Value-1, ink{fg: muted})
	sliderWidth := f.Max - f.Min + 1
	if sliderWidth+width(plus) <= p.rest.w {
		p.drawSlider(f)
	}
	p.drawValue(plus, f.Value+1, ink{fg: muted})

	p.flushLeft(p.rest, " "+f.Name, p.chosen)
}

func (p *fieldPainter) drawSlider(f Field) {
	for n := f.Min; n <= f.Max; n++ {
		switch {
		case n < f.Value:
			p.drawValue("━", n, p.chosen)
		case n == f.Value:
			p.drawValue("●", n, p.chosen)
		default:
			p.drawValue("─", n, ink{fg: rule})
		}
	}
}
