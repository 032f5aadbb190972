package model

import "tictactoe/view"

// listKeys are the keys that move through a list.
var listKeys = []action{actUp, actDown, actPageUp, actPageDown, actFirst, actLast}

// pick moves the selection of a list, and reports a click on the selected row,
// which opens it.
func (m *Model) pick(selected *int, count int, in intent) (opened bool) {
	next := *selected
	switch in.action {
	case actUp, actDown, actWheelUp, actWheelDown:
		next += in.action.step()
	case actPageUp, actPageDown:
		next += in.action.step() * m.frame.Scroll.Page
	case actFirst:
		next = 0
	case actLast:
		next = count - 1
	case actClick:
		if in.target.Part == view.OnRow {
			next, opened = in.target.Index, in.target.Index == *selected
		}
	}
	*selected = clamp(next, 0, count-1)
	return opened
}
