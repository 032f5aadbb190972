package model

import (
	"tictactoe/internal/command"
	"tictactoe/view"
)

// listKeys are the keys that move through a list.
var listKeys = []command.ID{command.Up, command.Down, command.PageUp, command.PageDown, command.First, command.Last}

// list is the part of a screen that chooses a row.
type list struct {
	scrolling
	selected int
}

// pick moves the selection, and reports a click on the selected row, which opens it.
func (l *list) pick(count int, in intent) (opened bool) {
	next := l.selected
	switch in.command {
	case command.Up, command.Down, command.WheelUp, command.WheelDown:
		next += in.command.Step()
	case command.PageUp, command.PageDown:
		next += in.command.Step() * l.scroll.Page
	case command.First:
		next = 0
	case command.Last:
		next = count - 1
	case command.Click:
		if in.target.Part == view.OnRow {
			next, opened = in.target.Index, in.target.Index == l.selected
		}
	}
	l.selected = clamp(next, 0, count-1)
	return opened
}
