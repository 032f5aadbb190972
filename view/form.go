package view

import (
	"slices"
	"strings"

	"tictactoe/rules"
)

// Form is the first screen: settings, a preview of the board, and buttons.
type Form struct {
	// Waiting has one button, if it offers anything. Its line is kept for it in any case.
	Waiting Offer
	Fields  []Field
	// Submit is the main button, and Buttons are the others.
	Submit  Button
	Buttons []Button
	Preview rules.Game
	Caption string
}

const (
	// formWidth is that of the logo and the buttons. The gutter of the fields lies to their left.
	formWidth     = 36
	controlsWidth = fieldGutter + formWidth
	// maxOverhang is how far three options may reach past the controls, where nothing else is.
	maxOverhang = 3
	// maxFormHeight is the preview, and the lines of what is waiting and of the message.
	maxFormHeight = maxPreviewHeight + 5

	// The preview's space does not depend on the board, so that the controls
	// stay under the pointer while the size changes.
	minPreviewWidth  = minSquareWidth*rules.MaxSide + 1
	maxPreviewWidth  = 76
	maxPreviewHeight = 32
	// shortPreviewWidth is the most for a window shorter than maxPreviewHeight.
	// It keeps the standard board square.
	shortPreviewWidth = 44
	// croppedPreviewWidth is the least in which a form still has a preview, of a part of a large board.
	croppedPreviewWidth = minPreviewWidth * 2 / 3
)

func (f Form) draw(c *canvas, s *Screen) {
	space := c.rect
	c.foot(&space, s)

	gap, previewWidth := previewColumns(space)
	block := space.center(min(controlsWidth+gap+previewWidth, space.w), min(maxFormHeight, space.h))
	c.waiting(takeWaitingLine(&block).across(space), f.Waiting)
	message := block.takeBottom(messageHeight(space, previewWidth)).across(space)

	controls := block.takeLeft(controlsWidth)
	freeUntil := space.x + space.w
	if previewWidth > 0 {
		block.takeLeft(gap)
		board := c.preview(f.previewArea(block), f.Preview, f.Caption)
		freeUntil = board.x
	}
	overhang := clamp(freeUntil-(controls.x+controls.w)-1, 0, maxOverhang)

	// In the shortest windows an open fold takes the message's line, unless that warns.
	fieldsCoverMessage := fieldsHeight(f.Fields, fieldSpacing{}) > controls.h && s.Message.Tone != Warning
	if fieldsCoverMessage {
		controls.h += message.h
		message.h = 0
	}
	f.drawControls(c, controls, overhang)
	c.messageOnTop(message, fitted(s.Message, message))
}

// previewArea keeps a margin in a narrow area, unless the board needs those columns.
func (f Form) previewArea(area rect) rect {
	const margin = 2

	inside := area.inset(margin, 0)
	fitsInside := f.Preview.Variant().Columns()*minSquareWidth < inside.w
	if fitsInside && area.w <= shortPreviewWidth {
		area = inside
	}

	if f.Caption == "" {
		area.h++ // the caption's line stays empty, so it may lie on the message's
	}
	return area
}

// fitted returns only the first sentence of a calm message that is too long for an area.
func fitted(m Message, area rect) Message {
	first, _, several := strings.Cut(m.Text, ". ")
	if several && m.Tone == Calm && len(wrap(m.Text, area.w)) > area.h {
		m.Text = first + "."
	}
	return m
}

// takeWaitingLine takes a line from the top of a block, with blank ones round it as far as they can be spared.
func takeWaitingLine(block *rect) rect {
	const heightForLineAbove, heightForLineBelow = 23, 26

	h := block.h
	if h >= heightForLineAbove {
		block.takeTop(1)
	}
	line := block.takeTop(1)
	if h >= heightForLineBelow {
		block.takeTop(1)
	}
	return line
}

// messageHeight has two lines for a window with no room for a preview, where a message is likely to wrap.
func messageHeight(space rect, previewWidth int) int {
	const minHeightForLongMessage = minHeight + 4

	if previewWidth == 0 && space.h >= minHeightForLongMessage {
		return 2
	}
	return 1
}

// previewColumns returns the width of the preview and of the gap before it. Both are 0 if it is left out.
func previewColumns(space rect) (gap, previewWidth int) {
	const minGap, maxGap, maxMargin = 1, 8, 10

	spare := space.w - controlsWidth - minPreviewWidth
	gap = clamp(spare/6, minGap, maxGap)
	margin := clamp(spare/3, 0, maxMargin)
	free := space.w - controlsWidth - gap - margin

	switch {
	case free < croppedPreviewWidth:
		return 0, 0
	case space.h < maxPreviewHeight:
		return gap, min(free, shortPreviewWidth)
	default:
		return gap, min(free, maxPreviewWidth)
	}
}

// waiting draws a sentence and its button in the middle of a line. A click on either presses the button.
func (c *canvas) waiting(line rect, o Offer) {
	const gap = 2

	if len(o.Buttons) == 0 {
		return
	}
	buttonsWidth := rowWidth(o.Buttons)
	words := firstThatFits(line.w-gap-buttonsWidth, o.Wordings...)

	line = line.center(width(words)+gap+buttonsWidth, 1)
	c.claim(line, o.Buttons[0].target())
	c.flushLeft(line.takeLeft(width(words)+gap), words, ink{fg: text})
	c.buttonRow(line, o.Buttons)
}

// focusIsOnOtherButton reports whether Enter would press something other than Submit.
func (f Form) focusIsOnOtherButton() bool {
	focused := func(b Button) bool { return b.Focused }
	return slices.ContainsFunc(f.Buttons, focused) || slices.ContainsFunc(f.Waiting.Buttons, focused)
}
