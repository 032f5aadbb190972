package view

import (
	"slices"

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

const (
	formWidth     = 36
	maxFormHeight = maxPreviewHeight + 3

	// The preview's space does not depend on the board, so that the controls
	// stay under the pointer while the size changes.
	minPreviewWidth  = minSquareWidth*rules.MaxSide + 1
	maxPreviewWidth  = 76
	maxPreviewHeight = 32
	// shortPreviewWidth is the most for a window shorter than maxPreviewHeight.
	shortPreviewWidth = 62
	// croppedPreviewWidth is the least in which a form still has a preview, of a part of a large board.
	croppedPreviewWidth = minPreviewWidth * 2 / 3

	// mostFields and mostGroups are what the form keeps lines for, so that its buttons stay put too.
	mostFields = 9
	mostGroups = 3
	// logoLines has a blank line under the logo.
	logoLines = letterHeight + 1
	// formButtonLines holds three rows with blank lines between them.
	formButtonLines = 5
)

func (f Form) draw(c *canvas, s *Screen) {
	const minHeightForLongMessage = minHeight + 4

	space := c.rect
	c.keyHelp(space.takeBottom(1), s.Keys)

	gap, previewWidth := previewColumns(space)
	block := space.center(min(formWidth+gap+previewWidth, space.w), min(maxFormHeight, space.h))

	// A window with no room for a preview is narrow, so its message is likely to wrap.
	messageLines := 1
	if previewWidth == 0 && space.h >= minHeightForLongMessage {
		messageLines = 2
	}
	message := block.takeBottom(messageLines).across(space)

	f.drawControls(c, block.takeLeft(formWidth))
	if previewWidth > 0 {
		block.takeLeft(gap)
		c.preview(block, f.Preview, f.Caption)
	}
	c.messageOnTop(message, s.Message)
}

// previewColumns returns the width of the preview and of the gap before it. Both are 0 if it is left out.
func previewColumns(space rect) (gap, previewWidth int) {
	const minGap, maxGap, margins = 1, 6, 2

	spare := space.w - formWidth - minPreviewWidth
	gap = clamp(spare/8, minGap, maxGap)
	free := space.w - formWidth - gap - margins

	switch {
	case free < croppedPreviewWidth:
		return 0, 0
	case space.h < maxPreviewHeight:
		return gap, min(free, shortPreviewWidth)
	default:
		return gap, min(free, maxPreviewWidth)
	}
}

// fieldSpacing is the blank lines under each field, and above each group of them.
type fieldSpacing struct{ field, group int }

// spacings has the roomiest first.
var spacings = [...]fieldSpacing{{field: 1}, {group: 1}, {}}

// height returns the lines of the logo, the fields, a blank line and the buttons.
func (f Form) height(spacing fieldSpacing) int {
	fields := max(len(f.Fields), mostFields)
	gaps := (fields-1)*spacing.field + (mostGroups-1)*spacing.group
	return logoLines + fields + gaps + 1 + formButtonLines
}

// drawControls loses the spacing first in a short window, and then the logo.
func (f Form) drawControls(c *canvas, area rect) {
	f.Submit.Focused = !slices.ContainsFunc(f.Buttons, func(b Button) bool { return b.Focused })

	for _, spacing := range spacings {
		if f.height(spacing) <= area.h {
			f.drawWithLogo(c, area, spacing)
			return
		}
	}

	rows := fitButtons(append([]Button{f.Submit}, f.Buttons...), area.w, 1)
	c.buttonGrid(area.takeBottom(len(rows)), rows, 0)
	f.drawFields(c, area, fieldSpacing{})
}

func (f Form) drawWithLogo(c *canvas, area rect, spacing fieldSpacing) {
	const wantedRows = 2 // under the main button

	h := f.height(spacing)
	area.takeTop((area.h - h + 1) / 2) // an odd spare line goes above
	area.h = h

	c.headline(area.takeTop(logoLines), "tic tac toe", markInk(rules.X), markInk(rules.None), markInk(rules.O))

	rows := append([][]Button{{f.Submit}}, fitButtons(f.Buttons, area.w, wantedRows)...)
	c.buttonGrid(area.takeBottom(formButtonLines), rows, 1)
	f.drawFields(c, area, spacing)
}

// drawFields leaves out the first fields if the focused one would not show otherwise.
func (f Form) drawFields(c *canvas, area rect, spacing fieldSpacing) {
	focused := slices.IndexFunc(f.Fields, func(field Field) bool { return field.Focused })
	first := max(focused+1-area.h, 0)

	for i := first; i < len(f.Fields); i++ {
		if f.Fields[i].Apart {
			area.takeTop(spacing.group)
		}
		c.field(area.takeTop(1+spacing.field), i, f.Fields[i])
	}
}
