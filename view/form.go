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
	formWidth = 36
	// The preview's space does not depend on the board, so that the controls
	// stay under the pointer while the size changes.
	minPreviewWidth  = 2*rules.MaxSide + 1
	maxPreviewWidth  = 76
	maxPreviewHeight = 32
	// mostFields is what the form keeps lines for, so that its buttons stay put too.
	mostFields, mostGroups = 9, 3
)

func (f Form) draw(c *canvas, s *Screen) {
	space := c.rect
	c.keys(space.takeBottom(1), s.Keys)
	gap := clamp((space.w-formWidth-minPreviewWidth)/8, 1, 6)
	previewWidth := min(space.w-formWidth-gap-2, maxPreviewWidth)
	messageLines := 1
	if previewWidth < minPreviewWidth*2/3 {
		previewWidth, gap, messageLines = 0, 0, clamp(space.h-minHeight-2, 1, 2)
	} else if space.h < maxPreviewHeight {
		previewWidth = min(previewWidth, 62)
	}
	block := space.center(min(formWidth+gap+previewWidth, space.w), min(space.h, maxPreviewHeight+3))
	message := block.takeBottom(messageLines)
	defer c.lastMessage(rect{space.x, message.y, space.w, message.h}, s.Message)
	f.drawControls(c, block.takeLeft(formWidth))
	if block.takeLeft(gap); previewWidth > 0 {
		c.preview(block, f.Preview, f.Caption)
	}
}

// drawControls loses the spacing first in a short window, and then the logo.
func (f Form) drawControls(c *canvas, area rect) {
	const buttonLines = 6 // three rows, and a blank line above each
	f.Submit.Focused = !slices.ContainsFunc(f.Buttons, func(b Button) bool { return b.Focused })
	lines, pitch, groupGap := max(len(f.Fields), mostFields), 1, 0
	if snug := letterHeight + 1 + lines + buttonLines; area.h < snug {
		c.buttonGrid(&area, fitButtons(append([]Button{f.Submit}, f.Buttons...), area.w, 1), 0)
	} else {
		if area.h >= snug+lines-1 {
			pitch, snug = 2, snug+lines-1
		} else if area.h >= snug+mostGroups-1 {
			groupGap, snug = 1, snug+mostGroups-1
		}
		area.takeTop((area.h - snug + 1) / 2)
		area.h = snug
		c.headline(area.takeTop(letterHeight+1), "tic tac toe", markInk(rules.X), markInk(rules.None), markInk(rules.O))
		buttons := area.takeBottom(buttonLines - 1)
		rows := append([][]Button{{f.Submit}}, fitButtons(f.Buttons, area.w, 2)...)
		buttons.h = min(buttons.h, 2*len(rows)-1)
		c.buttonGrid(&buttons, rows, 1)
	}
	focused := slices.IndexFunc(f.Fields, func(f Field) bool { return f.Focused })
	for i := max(focused+1-area.h, 0); i < len(f.Fields); i++ {
		if f.Fields[i].Apart {
			area.takeTop(groupGap)
		}
		c.field(area.takeTop(pitch), i, f.Fields[i])
	}
}
