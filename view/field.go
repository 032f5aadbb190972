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

	// Under keeps a field right under the one before, as a part of it. Beside puts it on that one's line.
	Under, Beside bool
	// Stepper shows only the chosen option, even if all would fit.
	Stepper bool
	// Size, if set, is shown in place of the number. Value is where its slider stands.
	Size *BoardSize
	// Input, if set, makes it a field to type in.
	Input *Input
	// Fold makes it the heading of the fields that follow. Its Options sum those up, the fullest first.
	Fold Fold
}

// Fold is the state of a field that stands for others. A click on it gives the other state as its value.
type Fold uint8

// The states.
const (
	NoFold Fold = iota
	FoldClosed
	FoldOpen
)

const minus, plus = " − ", " + "

// fieldValues draws what a field has after its label.
func (c *canvas) fieldValues(area rect, index int, f Field) {
	c.claim(area, Target{Part: OnField, Index: index})

	p := fieldPainter{canvas: c, rest: area, index: index, chosen: f.chosenInk()}
	switch {
	case f.Input != nil:
		p.drawInput(f)
	case f.Size != nil:
		p.drawSize(f)
	case f.Fold != NoFold:
		p.drawFold(f)
	case f.Texts:
		p.drawTexts(f.Options)
	case f.Options == nil:
		p.drawNumber(f)
	case f.showsOptions() && optionsWidth(f.Options) <= area.w:
		p.drawAllOptions(f)
	default:
		p.drawChosenOption(f)
	}
}

// showsOptions reports whether the field has all its options side by side, where they fit.
func (f Field) showsOptions() bool {
	return f.Options != nil && f.Fold == NoFold && !f.Stepper && !f.Texts
}

func (f Field) sliderWidth() int { return f.Max - f.Min + 1 }

func (f Field) chosenInk() ink {
	switch {
	case f.Idle:
		return ink{fg: muted}
	case f.Focused:
		return ink{fg: accent, bold: true}
	case f.Under, f.Beside:
		return ink{fg: text}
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

// drawFold shows what is in force. It is quieter than a value, since most players never need it.
func (p *fieldPainter) drawFold(f Field) {
	arrow := "▸ "
	other := FoldOpen
	if f.Fold == FoldOpen {
		arrow = "▾ "
		other = FoldClosed
	}

	in := ink{fg: text}
	if f.Focused {
		in = p.chosen
	}
	summary := firstThatFits(p.rest.w-width(arrow), f.Options...)
	if summary == "" && len(f.Options) > 0 {
		p.lose(f.Options[0])
	}
	p.drawValue(arrow+summary, int(other), in)
}

// drawTexts gives each text an equal share of the form's width.
func (p *fieldPainter) drawTexts(texts []string) {
	const gap = 2

	in := p.chosen
	in.underline = true
	for i, words := range texts {
		share := valuesWidth / len(texts)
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

	// Pairs line up with each other, unless that leaves a short word far from its twin.
	first := optionsWidth(f.Options[:min(len(f.Options), 1)])
	if len(f.Options) == 2 && first >= secondColumn/2 {
		gap = clamp(secondColumn-first, gap, spare+1)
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
	number := strconv.Itoa(f.Value)
	if f.Typed != "" {
		number = f.Typed + "_"
	}
	p.drawValue(fmt.Sprintf("%-3s", number), f.Value, p.chosen)

	p.drawValue(minus, f.Value-1, ink{fg: muted})
	if f.sliderWidth()+width(plus) <= p.rest.w {
		p.drawSlider(f)
	}
	p.drawValue(plus, f.Value+1, ink{fg: muted})

	p.flushLeft(p.rest, " "+f.Name, p.chosen)
}

func (p *fieldPainter) drawSlider(f Field) {
	track := ink{fg: muted}
	if f.Focused {
		track = p.chosen
	}

	for n := f.Min; n <= f.Max; n++ {
		switch {
		case n < f.Value:
			p.drawValue("━", n, track)
		case n == f.Value:
			p.drawValue("●", n, p.chosen)
		default:
			p.drawValue("─", n, ink{fg: rule})
		}
	}
}
