package model

import (
	"tictactoe/internal/command"
	"tictactoe/rules"
	"tictactoe/view"
)

// newSizeField returns a field whose value is that of the picked side. [draft.editSize] changes it.
func newSizeField() *field[draft] {
	return &field[draft]{
		label:   "Size",
		low:     rules.MinSide,
		high:    rules.MaxSide,
		get:     draft.pickedSide,
		style:   styleSize,
		explain: explainSize,
	}
}

func styleSize(d draft, f *view.Field) {
	variant := d.terms().Variant
	f.Size = &view.BoardSize{Rows: variant.Rows(), Columns: variant.Columns(), Picked: d.side}
	f.Idle = d.classic
	if d.typed.incomplete() {
		f.Typed = d.typed.digits
	}
}

func explainSize(d draft) string {
	switch {
	case d.classic:
		return "Classic is always 3x3. Five in a row has other sizes."
	case d.side == view.RowsSide:
		return "The rows alone. Tab goes on to the columns."
	case d.side == view.ColumnsSide:
		return "The columns alone. Click them for both sides again."
	}
	return "Type a size, as 12x20. Tab or a click picks rows or columns alone."
}

// pickedSide returns the columns if they are picked, and else the rows.
func (d draft) pickedSide() int {
	if d.side == view.ColumnsSide {
		return d.columns
	}
	return d.rows
}

// editSize takes an intent if it changes the size or picks a side.
func (d *draft) editSize(in intent) (taken bool) {
	if d.classic {
		return in.command == command.Left || in.command == command.Right
	}

	switch in.command {
	case command.Left, command.Right:
		d.grow(in.command.Step())
	case command.WheelUp, command.WheelDown:
		if in.target.Part == view.OnSide {
			d.side = view.Side(in.target.Value)
		}
		d.grow(-in.command.Step()) // up is more
	case command.Next, command.Previous:
		return d.pickNextSide(in.command.Step())
	case command.Click:
		d.clickSize(in.target)
	default:
		return false
	}
	return true
}

// pickNextSide reports false if there is no further side that way.
func (d *draft) pickNextSide(step int) bool {
	next := int(d.side) + step
	if next < int(view.BothSides) || next > int(view.ColumnsSide) {
		d.side = view.BothSides
		return false
	}

	d.side = view.Side(next)
	return true
}

func (d *draft) clickSize(target view.Target) {
	switch {
	case target.Part == view.OnValue:
		d.setSide(target.Value)
	case target.Part == view.OnSide && view.Side(target.Value) != d.side:
		d.side = view.Side(target.Value)
	default:
		d.side = view.BothSides
	}
}

func (d *draft) grow(step int) {
	if d.side != view.ColumnsSide {
		d.rows = clampSide(d.rows + step)
	}
	if d.side != view.RowsSide {
		d.columns = clampSide(d.columns + step)
	}
}

// setSide sets the picked side, or makes the board square.
func (d *draft) setSide(n int) {
	if d.side != view.ColumnsSide {
		d.rows = clampSide(n)
	}
	if d.side != view.RowsSide {
		d.columns = clampSide(n)
	}
}
