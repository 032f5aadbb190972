package model

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"tictactoe/view"
)

// dialog is a question over the screen. Nothing reaches the screen behind it.
type dialog struct {
	app   *Model
	title string
	text  []string
	table []view.Button
	// choices are the buttons. The last changes nothing, has the focus at first,
	// and is what Esc chooses.
	choices []action
	focus   int
	scroll  int
	// settings keeps the dialog open after a choice, to show what changed.
	settings bool
}

func (m *Model) open(d dialog) {
	d.app, d.focus = m, len(d.choices)-1
	m.dialog, m.prompt = &d, nil
}

// openMenu opens the Esc overlay of a game.
func (m *Model) openMenu() {
	m.open(dialog{
		text: []string{
			`Please click "Restart" to start again,`,
			`"Exit" to quit the application and`,
			`"Cancel" to continue.`,
		},
		choices: []action{actRestart, actExit, actCancel},
	})
}

// ask opens a dialog with one thing to confirm.
func (m *Model) ask(confirm action, text ...string) {
	m.open(dialog{text: text, choices: []action{confirm, actCancel}})
}

// withdraw closes the dialog if it offers a choice that has lost its point.
func (m *Model) withdraw(choice action) {
	if m.dialog != nil && slices.Contains(m.dialog.choices, choice) {
		m.dialog = nil
	}
}

func (d *dialog) actions() []action {
	return slices.Concat(d.choices, arrows, []action{actNext, actPrevious, actPageUp, actPageDown, actConfirm})
}

func (d *dialog) describe() *view.Dialog {
	shown := &view.Dialog{Title: d.title, Text: d.text, Table: d.table, Buttons: buttons(d.choices...), Scroll: d.scroll}
	shown.Keys = append([]view.Button{{Key: "←→", Label: "choose"}, {Key: "enter", Label: "confirm"}}, shown.Buttons...)
	for i, choice := range d.choices {
		shown.Buttons[i].Label += d.app.settingState(choice)
	}
	shown.Buttons[d.focus].Focused = true
	return shown
}

func (d *dialog) handle(in intent) tea.Cmd {
	const page = 5
	switch in.action {
	case actLeft, actRight, actNext, actPrevious:
		d.focus = cycle(d.focus, in.action.step(), len(d.choices))
	case actUp, actDown, actWheelUp, actWheelDown:
		d.scroll = d.app.frame.Scroll.Dialog + in.action.step()
	case actPageUp, actPageDown:
		d.scroll = d.app.frame.Scroll.Dialog + page*in.action.step()
	case actConfirm:
		return d.choose(d.choices[d.focus])
	default:
		if slices.Contains(d.choices, in.action) {
			return d.choose(in.action)
		}
	}
	return nil
}

func (d *dialog) choose(choice action) tea.Cmd {
	m := d.app
	switch {
	case choice == d.choices[len(d.choices)-1]:
		m.dialog = nil
	case choice == actExit:
		return m.quit()
	case d.settings:
		m.change(choice)
	default:
		m.dialog = nil
		return m.screen.handle(intent{action: choice})
	}
	return nil
}
