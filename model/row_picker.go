package model

import (
	"tictactoe/internal/command"
	"tictactoe/view"
)

// listKeys are the keys that move through a list.
var listKeys = []command.ID{command.Up, command.Down, command.PageUp, command.PageDown, command.First, command.Last}

// rowPicker is the part of a screen that chooses a row of a list.
type rowPicker struct {
	scrolling
	selected int
}

// pick moves the selection among so many rows, and reports a click on the
// selected row, which opens it.
func (p *rowPicker) pick(count int, in intent) (opened bool) {
	next := p.selected

	switch in.command {
	case command.Up, command.Down, command.WheelUp, command.WheelDown:
		next += in.command.Step()
	case command.PageUp, command.PageDown:
		next += in.command.Step() * p.scroll.Page
	case command.First:
		next = 0
	case command.Last:
		next = count - 1
	case command.Click:
		if in.target.Part == view.OnRow {
			next = in.target.Index
			opened = next == p.selected
		}
	}

	p.selectRow(next, count)
	return opened
}

// selectRow selects the nearest of so many rows.
func (p *rowPicker) selectRow(index, count int) {
	p.selected = clamp(index, 0, count-1)
}
