package view

import (
	"slices"
	"strings"

	"charm.land/bubbles/v2/viewport"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"
)

// Dialog is a box over the dimmed screen.
type Dialog struct {
	Title string
	// Text is drawn line by line, and wrapped only where it does not fit.
	Text []string
	// Wide lets the box grow with the window, so that a command which is copied by hand stays on one line.
	Wide bool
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
	dialogPadding  = 3
	maxDialogWidth = 68
)

// drawOver returns a frame with the dialog on it, and puts the rest out of the mouse's reach.
func (d *Dialog) drawOver(frame Frame, s *Screen) Frame {
	lines, space := strings.Split(frame.Content, "\n"), rect{w: s.Width, h: s.Height}
	frame.regions, frame.board = nil, grid{}
	if s.Height > minHeight+2 {
		keys := newCanvas(s, s.Width, 1, s.Look.palette(false), page)
		defer keys.release()
		keys.keys(keys.rect, d.Keys)
		lines[space.takeBottom(1).y] = keys.String()
		frame.adopt(keys.frame, 0, space.h)
	}

	padding := dialogPadding
	if d.width()+2*padding+2 > space.w {
		padding = 0
	}
	c := d.content(s, min(d.width(), space.w-2*padding-2), space.h-2)
	defer c.release()
	box := d.frameStyle(c).Padding(0, padding).Render(c.String())
	area := space.center(lipgloss.Width(box), lipgloss.Height(box))
	frame.adopt(c.frame, area.x+1+padding, area.y+1)
	frame.Scroll.Dialog = c.frame.Scroll.Dialog
	frame.Pictures = slices.DeleteFunc(frame.Pictures, func(p Placement) bool { return p.area().overlaps(area) })

	// Only the box's own lines are composed, since the cost goes by the cell.
	behind := lipgloss.NewLayer(strings.Join(lines[area.y:area.bottom()], "\n"))
	for i, line := range strings.Split(lipgloss.NewCompositor(behind, lipgloss.NewLayer(box).X(area.x).Z(1)).Render(), "\n") {
		lines[area.y+i] = line + strings.Repeat(" ", max(s.Width-ansi.StringWidthWc(line), 0))
	}
	frame.Content = strings.Join(lines, "\n")
	return frame
}

// frameStyle has a border of half blocks, which holds a fill inside it as a thin line cannot.
func (d *Dialog) frameStyle(c *canvas) lipgloss.Style {
	style := c.palette.style(ink{fg: text, bg: surface}).Border(lipgloss.OuterHalfBlockBorder())
	if c.palette.flat || c.ascii {
		style = style.Border(lipgloss.RoundedBorder())
	}
	if colors := c.palette.colors; colors[page] != nil {
		style = style.BorderForeground(colors[accent]).BorderBackground(colors[surface])
	}
	return style
}

// content draws what is inside the box. The spacing goes first, and then the text scrolls.
func (d *Dialog) content(s *Screen, w, maxHeight int) *canvas {
	p := s.Look.palette(false)
	body, rows := d.body(p, w), fitButtons(d.Buttons, w, 1)
	needed, gap := len(body)+len(d.Fields)+len(rows), 0
	if d.Title != "" {
		needed++
	}
	if needed > maxHeight {
		body = d.body(p, w-1) // the last column is for the arrows
	}
	if spaced := needed + 3 + min(len(d.Title), 1) + len(d.Fields); spaced <= maxHeight {
		needed, gap = spaced, 1
	}
	c := newCanvas(s, w, min(needed, maxHeight), p, surface)
	area := c.inset(0, gap)
	if d.Title != "" {
		c.left(area.takeTop(1+gap), d.Title, ink{fg: accent, bold: true})
	}
	c.centeredRows(area.takeBottom(len(rows)), rows)
	area.takeBottom(gap)
	for i, field := range d.Fields {
		c.field(area.takeTop(1+gap), i, field)
	}
	text := viewport.New(viewport.WithWidth(area.w), viewport.WithHeight(area.h))
	text.SetContentLines(body)
	text.SetYOffset(d.Scroll)
	c.frame.Scroll.Dialog = text.YOffset()
	if area.h > 0 && len(body) > area.h {
		c.scrollArrows(rect{area.right() - 1, area.y, 1, area.h}, !text.AtTop(), !text.AtBottom())
		area.w--
	}
	c.paste(area, text.View())
	return c
}

func (c *canvas) scrollArrows(column rect, above, below bool) {
	if above {
		c.put(column.x, column.y, '▲', ink{fg: accent})
	}
	if below {
		c.put(column.x, column.bottom()-1, '▼', ink{fg: accent})
	}
}

func (d *Dialog) keyWidth() (widest int) {
	for _, entry := range d.Table {
		widest = max(widest, width(entry.Key)+2)
	}
	return widest
}

// width is what the content needs in order not to wrap, within reason.
func (d *Dialog) width() int {
	widest := max(rowWidth(d.Buttons)+2*len(d.Buttons), width(d.Title), min(len(d.Fields), 1)*(formWidth+6))
	for _, line := range d.Text {
		widest = max(widest, width(line))
	}
	for _, entry := range d.Table {
		widest = max(widest, d.keyWidth()+width(entry.Label))
	}
	if d.Wide {
		return widest
	}
	return min(widest, maxDialogWidth)
}

func (d *Dialog) body(p *palette, columns int) (lines []string) {
	for _, paragraph := range d.Text {
		lines = append(lines, wrap(printable(paragraph), columns)...)
	}
	keys := p.style(ink{fg: accent, bold: true}).Width(d.keyWidth())
	for _, entry := range d.Table {
		label := strings.Join(wrap(printable(entry.Label), columns-d.keyWidth()), "\n")
		lines = append(lines, strings.Split(lipgloss.JoinHorizontal(lipgloss.Top, keys.Render(printable(entry.Key)), label), "\n")...)
	}
	return lines
}
