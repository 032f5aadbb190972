package model

import (
	"tictactoe/internal/command"
	"tictactoe/view"
)

// Entries of the key help that stand for no one command.
var (
	chooseKeys = view.Button{Key: "↑↓", Label: "choose"}
	changeKeys = view.Button{Key: "←→", Label: "change"}
	moveKeys   = view.Button{Key: "←↑↓→", Label: "move"}
)

func button(id command.ID) view.Button {
	spec := id.Spec()
	return view.Button{Label: spec.Label, Short: spec.Short, Key: spec.Keys[0], Action: view.Action(id)}
}

func buttons(ids ...command.ID) []view.Button { return buttonsBy(button, ids) }

// buttonsBy is buttons for a screen that has its own way to describe each.
func buttonsBy(describe func(command.ID) view.Button, ids []command.ID) []view.Button {
	all := make([]view.Button, len(ids))
	for i, id := range ids {
		all[i] = describe(id)
	}
	return all
}

// mainFirst is buttons of which Enter presses the first.
func mainFirst(ids []command.ID) []view.Button {
	all := buttons(ids...)
	all[0].Focused = true
	return all
}

// keyHelp returns the last line of a screen: its own entries, which only
// explain, then the ones that every screen has.
func keyHelp(back command.ID, own ...view.Button) []view.Button {
	for i := range own {
		own[i].Action = view.Action(command.None)
	}
	return append(own, buttons(command.Settings, command.Help, back)...)
}
