package model

import (
	"charm.land/bubbles/v2/key"

	"tictactoe/internal/command"
	"tictactoe/internal/engine"
	"tictactoe/internal/flow"
	"tictactoe/internal/phrase"
	"tictactoe/internal/store"
	"tictactoe/internal/terminal"
	"tictactoe/view"
)

// shared is what every screen may read. Each gets a copy.
type shared struct {
	game flow.State
	// settings are the stored ones, with the flags and the player's changes.
	settings store.Settings
	online   bool
	// computer has the seed for the next game.
	computer engine.Opponent
}

// screen is one mode of the program. It changes only itself.
type screen interface {
	// commands lists what the keys do here, in the order of the help.
	commands(s shared) []command.ID
	// describe returns the body, the message and the key help.
	describe(s shared) view.Screen
	// shown is called when the screen comes to the top.
	shown(s shared) reply
	handle(s shared, in intent) reply
	// receive takes the answer to one of the screen's effects.
	receive(s shared, e flow.Event) reply
	scrolled(to view.Scroll)
}

// scrolling is a screen's scroll position, as it was last drawn.
type scrolling struct{ scroll view.Scroll }

func (s *scrolling) scrolled(to view.Scroll) { s.scroll = to }

// reply is what a screen wants done. The zero value is nothing.
type reply struct {
	// back closes the screen, and open puts another on top of it.
	back bool
	open screen
	// event goes to the game.
	event   flow.Event
	effects []flow.Effect
	// remember changes the stored settings.
	remember  flow.Remember
	dialog    *dialog
	prompt    *prompt
	notice    view.Message
	clipboard string
}

func do(effects ...flow.Effect) reply { return reply{effects: effects} }

func say(text string) reply { return reply{notice: view.Message{Text: text}} }

func warn(text string) reply { return reply{notice: view.Message{Text: text, Tone: view.Warning}} }

// fileProblem words an error that starts with the name of a file, which must keep its case.
func fileProblem(problem error) view.Message { return warn(terminal.Printable(problem.Error())).notice }

// copyText sets the clipboard of the player's own terminal, also over SSH (OSC 52).
func copyText(what, text string) reply {
	r := say(what + " is on your clipboard, if your terminal allows that.")
	r.clipboard = text
	return r
}

// question is the message that asks for an answer to the room.
func question(game flow.State, answers []command.ID) view.Message {
	return view.Message{Text: phrase.News(game), Tone: view.Notable, Buttons: buttons(answers...)}
}

var arrows = []command.ID{command.Up, command.Down, command.Left, command.Right}

func binding(id command.ID) key.Binding {
	spec := id.Spec()
	return key.NewBinding(key.WithKeys(spec.Keys...), key.WithHelp(spec.Keys[0], spec.Label))
}

func button(id command.ID) view.Button {
	help := binding(id).Help()
	return view.Button{Label: help.Desc, Key: help.Key, Action: view.Action(id)}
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

// cycle returns the index some steps on, in a ring of n.
func cycle(index, steps, n int) int { return ((index+steps)%n + n) % n }

func clamp(n, low, high int) int { return max(low, min(n, high)) }
