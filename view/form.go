package view

import (
	"fmt"
	"slices"
	"strconv"

	"tictactoe/rules"
)

// Form is the first screen: settings, a preview of the board, and buttons.
type Form struct {
	Fields []Field
	// Submit is the main button, and Buttons are the others.
	Submit  Button
	Buttons []Button
	Preview rules.Game
	Caption string
}

// Field is a choice among Options or, without any, a number from Min to Max.
type Field struct {
	Label   string
	Options []string
	// Value is the number, or the index of the chosen option.
	Value, Min, Max int
	// Typed, if any, is shown in place of the number.
	Typed string
	// Idle greys a field that does not count at the moment.
	Idle    bool
	Focused bool
}

const (
	formWidth  = 36
	labelWidth = 10
	// The preview's space does not depend on the board, so that the controls
	// stay under the pointer while the size changes.
	minPreviewWidth  = 2*rules.MaxSide + 3
	maxPreviewWidth  = 4*rules.MaxSide + 1
	maxPreviewHeight = 2*rules.MaxSide + 1
)

// formHeight is the lines of a form with every field and all its spacing.
const formHeight = 20

func (f Form) draw(c *canvas, s *Screen) {
	space := c.rect
	c.keys(space.takeBottom(1), s.Keys)
	previewWidth, gap := min(space.w-formWidth-1, maxPreviewWidth), 1
	if previewWidth < minPreviewWidth/2 {
		previewWidth, gap = 0, 0
	} else if spare := space.w - formWidth - minPreviewWidth; spare > 12 {
		gap = 6
		previewWidth = min(space.w-formWidth-2*gap, maxPreviewWidth)
	}
	messageLines := 1
	if previewWidth == 0 && space.h > minHeight+2 {
		messageLines = 2
	}
	block := space.center(min(formWidth+gap+previewWidth, space.w), min(space.h, maxPreviewHeight+2))
	message := block.takeBottom(messageLines)
	c.message(rect{space.x, message.y, space.w, message.h}, s.Message)

	if gap == 1 { // too tight for both a gap and a margin, and few boards fill their space
		block.takeLeft(1)
		gap = 0
	}
	column := block.takeLeft(formWidth)
	f.drawControls(c, column.center(column.w, min(column.h, formHeight)))
	if block.takeLeft(gap); previewWidth > 0 {
		c.preview(block, f.Preview, f.Caption)
	}
}

func (f Form) drawControls(c *canvas, area rect) {
	// A short window loses the spacing first, and then the logo and the big button.
	const roomy, snug = formHeight, 14
	lines := area.h
	if lines < snug {
		rows := fitButtons(append([]Button{f.Submit}, f.Buttons...), area.w, 1)
		c.buttonRows(area.takeBottom(len(rows)), rows)
	} else {
		c.logo(area.takeTop(logoHeight))
		rows := fitButtons(f.Buttons, area.w-2, 1)
		below := area.takeBottom(max(len(rows), 1))
		for i, row := range rows {
			c.buttonRow(below.x+2, below.y+i, row)
		}
		submit := area.takeBottom(bigButtonHeight)
		submit.takeLeft(1)
		c.bigButton(submit, f.Submit, !slices.ContainsFunc(f.Buttons, func(b Button) bool { return b.Focused }))
	}
	if lines >= roomy {
		area.takeTop(1)
	}
	for i, field := range f.Fields {
		if line := area.takeTop(1); line.h > 0 {
			c.field(line, i, field)
		}
		if lines >= roomy {
			area.takeTop(1)
		}
	}
}

func (c *canvas) field(line rect, index int, f Field) {
	c.claim(line, Target{Part: OnField, Index: index})
	label, chosen := ink{fg: muted}, ink{fg: text, bold: true}
	if f.Focused {
		label = ink{fg: accent, bold: true}
		chosen = label
		c.put(line.x, line.y, "›", label)
	}
	if f.Idle {
		chosen = ink{fg: muted}
	}
	c.write(line.takeLeft(labelWidth).x+2, line.y, f.Label, label)
	// setting draws one clickable value of the field.
	setting := func(words string, value int, in ink) {
		area := line.takeLeft(width(words))
		if c.claim(area, Target{Part: OnValue, Index: index, Value: value}) {
			in = c.pointedAt(in)
		}
		c.left(area, words, in)
	}
	if f.Options == nil {
		f.drawNumber(&line, setting, chosen)
	} else {
		f.drawOptions(&line, setting, chosen)
	}
}

func (f Field) drawOptions(line *rect, setting func(string, int, ink), chosen ink) {
	needed := -2
	for _, option := range f.Options {
		needed += width(option) + 4
	}
	if needed > line.w {
		setting("‹ "+f.Options[f.Value]+" ›", (f.Value+1)%len(f.Options), chosen)
		return
	}
	for i, option := range f.Options {
		if i == f.Value {
			setting("● "+option, i, chosen)
		} else {
			setting("○ "+option, i, ink{fg: muted})
		}
		line.takeLeft(2)
	}
}

func (f Field) drawNumber(line *rect, setting func(string, int, ink), chosen ink) {
	number := strconv.Itoa(f.Value)
	if f.Typed != "" {
		number = f.Typed + "_"
	}
	stepper := ink{fg: text, bg: raised}
	setting(fmt.Sprintf("%-4s", number), f.Value, chosen)
	setting(" − ", f.Value-1, stepper)
	slides := line.w > f.Max-f.Min+len(" + ")
	if !slides {
		line.takeLeft(1)
	}
	for n := f.Min; slides && n <= f.Max; n++ {
		switch {
		case n < f.Value:
			setting("━", n, chosen)
		case n == f.Value:
			setting("●", n, chosen)
		default:
			setting("─", n, ink{fg: rule})
		}
	}
	setting(" + ", f.Value+1, stepper)
}
