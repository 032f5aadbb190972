package model

import (
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"tictactoe/internal/command"
	"tictactoe/view"
)

// doubleClickTime is the most that lies between the halves of a double click.
const doubleClickTime = 400 * time.Millisecond

// click is where and when the left button was pressed, and what was then in front.
type click struct {
	mouse        tea.Mouse
	at           time.Time
	screenSerial int
	inDialog     bool
}

// fallsThrough reports whether a click is the second half of a double click
// whose first half has uncovered something else.
func (c click) fallsThrough(first click) bool {
	double := c.mouse == first.mouse && c.at.Sub(first.at) < doubleClickTime
	screenChanged := c.screenSerial != first.screenSerial
	dialogCameOrWent := c.inDialog != first.inDialog
	return double && (screenChanged || dialogCameOrWent)
}

// commitments are the buttons whose press cannot be taken back.
var commitments = []command.ID{
	command.Accept, command.Claim, command.CallOff, command.JoinTheirs, command.SendChallenge,
}

// commits reports whether a click on a target does what must not be done by accident.
func commits(target view.Target) bool {
	return target.Part == view.OnSquare || slices.Contains(commitments, command.ID(target.Action))
}

func (m *Model) underPointer() view.Target { return m.frame.At(m.mouse.X, m.mouse.Y) }

// movePointer reports whether the pointer is on something else after the move.
func (m *Model) movePointer(to tea.Mouse) bool {
	before := m.underPointer()
	m.mouse = to
	return m.underPointer() != before
}

// useMouse takes a click or a turn of the wheel. That is done here and not in
// View.OnMouse, which sends from a new goroutine and so lets quick clicks
// overtake each other.
func (m *Model) useMouse(mouse tea.Mouse) {
	m.mouse = mouse
	target := m.underPointer()

	switch mouse.Button {
	case tea.MouseLeft:
		m.click(target)
	case tea.MouseWheelUp:
		m.handle(intent{command: command.WheelUp, target: target})
	case tea.MouseWheelDown:
		m.handle(intent{command: command.WheelDown, target: target})
	}
}

func (m *Model) click(target view.Target) {
	previous := m.lastClick
	m.lastClick = click{mouse: m.mouse, at: m.now, screenSerial: m.screenSerial, inDialog: m.dialog != nil}

	// A double click on a button must not play the square that appears under it, or agree to anything.
	if commits(target) && m.lastClick.fallsThrough(previous) {
		return
	}

	switch target.Part {
	case view.OnNothing:
	case view.OnButton:
		m.handle(intent{command: command.ID(target.Action), target: target})
	default:
		m.handle(intent{command: command.Click, target: target})
	}
}
