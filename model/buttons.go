package model

import (
	"charm.land/bubbles/v2/key"

	"tictactoe/internal/command"
	"tictactoe/view"
)

var chooseKey = view.Button{Key: "↑↓", Label: "choose"}

var arrows = []command.ID{command.Up, command.Down, command.Left, command.Right}

func binding(id command.ID) key.Binding { return key.NewBinding(key.WithKeys(id.Spec().Keys...)) }

func button(id command.ID) view.Button {
	return view.Button{Label: id.Spec().Label, Key: id.Spec().Keys[0], Action: view.Action(id)}
}

func buttons(ids ...command.ID) []view.Button {
	all := make([]view.Button, len(ids))
	for i, id := range ids {
		all[i] = button(id)
	}
	return all
}

// keyHelp returns the last line of a screen: its own entries, which only
// explain, then the ones that every screen has.
func keyHelp(back command.ID, own ...view.Button) []view.Button {
	for i := range own {
		own[i].Action = 0
	}
	return append(own, buttons(command.Settings, command.Help, back)...)
}
