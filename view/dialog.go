package view

import (
	"slices"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"
)

// Dialog is a box over the dimmed screen.
type Dialog struct {
	Title string
	// Text is drawn line by line, and wrapped only where it does not fit.
	Text []string
	// Highlight, if set, is a line of the text that is to stand out.
	Highlight string
	// Wide lets the box grow with the window, so that a command which is copied by hand stays on one line.
	Wide bool
	// Steady keeps the box's width and its top whatever it holds, so that its fields stay
	// under the pointer when a fold opens or the text changes.
	Steady bool
	// Table explains keys: each entry's Key, then its Label.
	Table []Button
	// Fields are settings, drawn above the text.
	Fields  []Field
	Buttons []Button
	// Keys replaces the screen's key help.
	Keys []Button
	// Scroll is how many lines are scrolled away, in a window too short for all.
	Scroll int
}

const (
	dialogBorder = 1
	// dialogPadding is the blank columns inside each side of the border.
	dialogPadding = 3
	// minHeightForDialogKeys is the shortest window that spares a line for a dialog's key help.
	minHeightForDialogKeys = minHeight + 3
)

// drawOver returns a frame with the dialog on it, and puts the rest out of the mouse's reach.
func (d *Dialog) drawOver(behind Frame, s *Screen) Frame {
	frame := Frame{Scroll: behind.Scroll, Pictures: behind.Pictures, lines: behind.lines}
	space := rect{w: s.Width, h: s.Height}

	if s.Height >= minHeightForDialogKeys {
		line := space.takeBottom(1)
		keys := d.drawKeyHelp(s)
		frame.lines[line.y] = keys.text()
		frame.addTargets(keys, 0, line.y)
		frame.Pictures = picturesAround(frame.Pictures, line)
	}

	box := d.drawBox(s, space)
	area := space.center(lipgloss.Size(box.Content))
	if d.Steady {
		tallest := space.center(area.w, steadyHeight(s.Width)+2*dialogBorder)
		area.y = clamp(tallest.y, 0, space.h-area.h)
	}
	overlay(frame.lines[area.y:area.bottom()], box.Content, area.x, s.Width)
	frame.addTargets(box, area.x, area.y)
	frame.Scroll.Dialog = box.Scroll.Dialog
	frame.Lost = slices.Concat(behind.Lost, box.Lost)

	// Pictures lie over all text, so they would cover the box.
	frame.Pictures = picturesAround(frame.Pictures, area)
	return frame
}

// drawKeyHelp returns a frame of one line, which is not dimmed.
func (d *Dialog) drawKeyHelp(s *Screen) Frame {
	c := newCanvas(s, s.Width, 1, s.Look.palette(), page)
	defer c.release()

	c.keyHelp(c.rect, d.Keys)
	return c.finish(nil)
}

// drawBox returns a frame of the dialog in its border, no larger than a space.
func (d *Dialog) drawBox(s *Screen, space rect) Frame {
	inside := space.inset(dialogBorder, dialogBorder)
	wanted := d.width()
	padding := dialogPadding
	if wanted > inside.inset(padding, 0).w {
		padding = 0
	}

	c := d.drawContent(s, min(wanted, inside.w), inside.h)
	defer c.release()
	content := c.finish(nil)

	box := Frame{
		Content: boxStyle(c).Padding(0, padding).Render(content.text()),
		Scroll:  content.Scroll,
		Lost:    content.Lost,
	}
	box.addTargets(content, dialogBorder+padding, dialogBorder)
	return box
}

// boxStyle has a border of half blocks, which holds a fill inside it as a thin line cannot.
func boxStyle(c *canvas) lipgloss.Style {
	border := lipgloss.OuterHalfBlockBorder()
	if c.outlined {
		border = lipgloss.RoundedBorder()
	}
	style := c.palette.style(ink{fg: text, bg: surface}).Border(border)

	colors := &c.palette.colors
	if colors[accent] == nil {
		return style
	}
	return style.BorderForeground(colors[accent]).BorderBackground(colors[surface])
}

// overlay puts a box over some lines, at a column. It is given only the lines
// that the box lies on, since the compositor's cost goes by the cell.
func overlay(lines []string, box string, x, windowWidth int) {
	behind := lipgloss.NewLayer(strings.Join(lines, "\n"))
	front := lipgloss.NewLayer(box).X(x).Z(1)
	composed := lipgloss.NewCompositor(behind, front).Render()

	for i, line := range strings.Split(composed, "\n") {
		trimmed := max(windowWidth-ansi.StringWidthWc(line), 0) // the compositor drops trailing blanks
		lines[i] = line + strings.Repeat(" ", trimmed)
	}
}
