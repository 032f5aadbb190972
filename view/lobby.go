package view

import "slices"

// Lobby is two tables, one above the other, of which one has the selection. What they
// hold comes and goes unasked, so neither's place depends on it.
type Lobby struct {
	Title string
	// Links are small buttons beside the title, and Remark is a quiet text after them.
	Links  []Button
	Remark string

	Tables [2]Table
	// Focus is the index of the table that has the selection.
	Focus   int
	Buttons []Button
}

const (
	maxLobbyHeight = 36
	// In less than this, only the table that has the selection is shown.
	minHeightForBothTables = 7
)

// lobbyLayout is where the parts of a lobby go.
type lobbyLayout struct {
	heading, buttons, message rect
	tables                    [2]rect
	buttonRows                [][]Button
}

func (l Lobby) layOut(s *Screen) lobbyLayout {
	space := rect{w: s.Width, h: s.Height - s.footLines()}
	block := space.center(min(maxListWidth, space.w-2*listMargin), min(maxLobbyHeight, space.h))
	gap := 0
	if block.h >= minSpacedListHeight {
		gap = 1
	}

	var layout lobbyLayout
	layout.heading = block.takeTop(1)
	block.takeTop(gap)
	layout.message = block.takeBottom(1).across(space)
	block.takeBottom(gap)

	layout.buttonRows = fitButtons(l.Buttons, block.w, 1)
	layout.buttons = block.takeBottom(len(layout.buttonRows))
	block.takeBottom(gap)

	if block.h < minHeightForBothTables {
		layout.tables[l.Focus] = block
		return layout
	}

	// A room has two people, so the second table gets more.
	layout.tables[0] = block.takeTop(max(block.h*2/5, minHeightForBothTables/2))
	block.takeTop(gap)
	layout.tables[1] = block
	return layout
}

// withPages returns the screen with only those rows of a lobby that are in view. It can then be compared with another.
func (s Screen) withPages() Screen {
	lobby, isLobby := s.Body.(Lobby)
	if !isLobby {
		return s
	}

	for i, area := range lobby.layOut(&s).tables {
		lobby.Tables[i] = lobby.Tables[i].withPage(area)
	}
	s.Body = lobby
	return s
}

func (l Lobby) draw(c *canvas, s *Screen) {
	space := c.rect
	c.foot(&space, s)

	layout := l.layOut(s)
	l.drawHeading(c, layout.heading)
	for i, area := range layout.tables {
		if area.h > 0 {
			l.Tables[i].withPage(area).draw(c, area, i, i == l.Focus)
		}
	}
	c.frame.Scroll.Page = pageSize(layout.tables[l.Focus])

	c.buttonGrid(layout.buttons, layout.buttonRows, 0)
	c.messageOnTop(layout.message, s.Message)
}

// drawHeading gives up the remark, and then the links' long labels and their keys.
func (l Lobby) drawHeading(c *canvas, line rect) {
	const gap = 2

	c.writeOn(&line, l.Title, ink{fg: accent, bold: true})
	line.takeLeft(gap)

	links := l.Links
	if rowWidth(links) > line.w {
		links = slices.Concat(fitButtons(shortened(links), line.w, 1)...)
	}
	c.buttonRow(line.takeLeft(rowWidth(links)), links)
	line.takeLeft(gap)

	if width(l.Remark) > line.w {
		c.lose(l.Remark)
		return
	}
	c.flushRight(line, l.Remark, ink{fg: muted})
}
