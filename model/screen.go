package model

import (
	"strings"
	"time"

	"tictactoe/internal/coach"
	"tictactoe/internal/command"
	"tictactoe/internal/flow"
	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/internal/record"
	"tictactoe/internal/screenio"
	"tictactoe/internal/store"
	"tictactoe/internal/terminal"
	"tictactoe/internal/work"
	"tictactoe/view"
)

// shared is what every screen may read. Each gets a copy.
type shared struct {
	game flow.State
	// settings are the stored ones, with the flags and the player's changes.
	settings store.Settings
	online   bool
	// computer has the seed for the next game.
	computer coach.Opponent
	// now is when the update under way began.
	now time.Time
}

func (s shared) opponent(level coach.Level) store.Opponent {
	s.computer.Level = level
	return store.Opponent{Computer: s.computer}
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
	receive(s shared, e work.Event) reply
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
	event   work.Event
	effects []work.Effect
	// remember changes the stored settings.
	remember  screenio.Remember
	dialog    *dialog
	prompt    *prompt
	notice    view.Message
	clipboard string
}

func do(effects ...work.Effect) reply { return reply{effects: effects} }

func say(text string) reply { return reply{notice: view.Message{Text: text}} }

func notable(text string) view.Message {
	return view.Message{Text: strings.TrimSpace(text), Tone: view.Notable}
}

func warn(text string) reply { return reply{notice: view.Message{Text: text, Tone: view.Warning}} }

// fileProblem words an error that starts with the name of a file, which must keep its case.
func fileProblem(problem error) view.Message { return warn(terminal.Printable(problem.Error())).notice }

// copyText sets the clipboard of the player's own terminal, also over SSH (OSC 52).
func copyText(what, text string) reply {
	r := say(what + " is on your clipboard, if your terminal allows that.")
	r.clipboard = text
	return r
}

func copyMoves(round match.Round) reply {
	text, _, _ := record.Write(record.Of(round, [2]string{}), record.List) // a list holds any game
	return copyText("The move list", text)
}

// question is the message that asks for an answer to the room, or for a choice of side.
func question(game flow.State, answers []command.ID) view.Message {
	text := phrase.News(game)
	if answers[0] == command.TakeO {
		text = phrase.Opening(game, phrase.Players(game))
	}
	if game.Hint.Kind != 0 {
		text = phrase.Hint(game, nil)
	}
	return view.Message{Text: text, Tone: view.Notable, Buttons: buttons(answers...)}
}

// cycle returns the index some steps on, in a ring of n.
func cycle(index, steps, n int) int { return ((index+steps)%n + n) % n }

func clamp(n, low, high int) int { return max(low, min(n, high)) }
