package view

import (
	"slices"
	"strings"
)

const (
	// logoLines and smallLogoLines have a blank line under the logo.
	logoLines      = letterHeight + 1
	smallLogoLines = 2
	// foldLines is what a form keeps free for the fields of its fold.
	foldLines = 3
)

// formLayout is one way to stack a form's logo, fields and buttons.
type formLayout struct {
	logoLines int
	spacing   fieldSpacing
	// buttonGap is the blank lines above each row of buttons.
	buttonGap int
	// submitMargin is the lines above and below the main button, which it half fills.
	submitMargin int
}

// formLayouts has the roomiest first.
var formLayouts = [...]formLayout{
	{logoLines: logoLines + 1, spacing: fieldSpacing{field: 1}, buttonGap: 1, submitMargin: 1},
	{logoLines: logoLines, spacing: fieldSpacing{field: 1}, buttonGap: 1},
	{logoLines: logoLines, spacing: fieldSpacing{group: 1}, buttonGap: 1},
	{logoLines: logoLines, buttonGap: 1},
	{logoLines: smallLogoLines, buttonGap: 1},
	{buttonGap: 1},
}

// height takes the rows of buttons under the main one.
func (l formLayout) height(fields []Field, buttonRows int) int {
	buttons := (1+buttonRows)*(1+l.buttonGap) + 2*l.submitMargin
	return l.logoLines + fieldsHeight(fields, l.spacing) + buttons
}

// closedFields returns the fields as they are while any fold is closed, and the lines that it may add.
func (f Form) closedFields() (fields []Field, growth int) {
	fold := slices.IndexFunc(f.Fields, func(field Field) bool { return field.Fold != NoFold })
	if fold < 0 {
		return f.Fields, 0
	}
	return f.Fields[:fold+1], foldLines
}

// drawControls loses the spacing first in a short window, and then the logo. The layout
// goes by the closed form, so a fold opens downwards and stays under the pointer.
func (f Form) drawControls(c *canvas, area rect, overhang int) {
	f.Submit.Focused = !f.focusIsOnOtherButton()

	closed, growth := f.closedFields()
	rows := fitButtons(f.Buttons, withoutGutter(area).w, 1)
	for _, layout := range formLayouts {
		spare := area.h - layout.height(closed, len(rows))
		if spare >= growth {
			area.takeTop(min(spare/2, spare-growth))
			layout.spacing.overhang = overhang
			f.drawLayout(c, area, layout, rows)
			return
		}
	}
	f.drawCramped(c, area, overhang)
}

// withoutGutter returns the columns of the logo and the buttons. A narrow window has none to spare.
func withoutGutter(area rect) rect {
	area.takeLeft(min(fieldGutter, area.w-formWidth))
	return area
}

func (f Form) drawLayout(c *canvas, area rect, layout formLayout, rows [][]Button) {
	if layout.logoLines > 0 {
		c.logo(withoutGutter(area.takeTop(layout.logoLines)))
	}
	c.fields(area.takeTop(fieldsHeight(f.Fields, layout.spacing)), f.Fields, layout.spacing)

	area = withoutGutter(area)
	area.takeTop(layout.buttonGap)
	c.thickButton(area.takeTop(1+2*layout.submitMargin), f.Submit)
	area.takeTop(layout.buttonGap)
	c.buttonGrid(area, rows, layout.buttonGap)
}

// thickButton draws a button on the middle line of an area. Of three lines, it fills half of the outer ones too.
func (c *canvas) thickButton(area rect, b Button) {
	pointed := c.claim(area, b.target())
	c.button(area.center(area.w, 1), b)
	if area.h == 1 || c.outlined {
		return
	}

	label, _ := buttonFace{Button: b, palette: c.palette, pointed: pointed}.inks()
	fill := label.bg
	if label.reverse {
		fill = label.fg
	}

	// Both edges are upper halves, since some fonts leave a seam under a lower one.
	halves := strings.Repeat("▀", area.w)
	c.flushLeft(area.line(0), halves, ink{fg: page, bg: fill})
	c.flushLeft(area.lastLine(), halves, ink{fg: fill})
}

// drawCramped packs the buttons at the bottom. They give way to an open fold, while a field has the focus.
func (f Form) drawCramped(c *canvas, area rect, overhang int) {
	rows := fitButtons(append([]Button{f.Submit}, f.Buttons...), withoutGutter(area).w, 1)

	buttonLines := len(rows)
	unfolded := slices.ContainsFunc(f.Fields, func(field Field) bool { return field.Fold == FoldOpen })
	inFields := slices.ContainsFunc(f.Fields, func(field Field) bool { return field.Focused })
	if unfolded && inFields {
		buttonLines = min(buttonLines, area.h-fieldsHeight(f.Fields, fieldSpacing{}))
	}

	c.buttonGrid(withoutGutter(area.takeBottom(buttonLines)), rows, 0)
	c.fields(area, f.Fields, fieldSpacing{overhang: overhang})
}
