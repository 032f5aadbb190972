package model

import (
	"time"

	"tictactoe/internal/coach"
	"tictactoe/internal/command"
	"tictactoe/internal/flow"
	"tictactoe/internal/phrase"
	"tictactoe/internal/record"
	"tictactoe/internal/store"
	"tictactoe/internal/work"
	"tictactoe/rules"
	"tictactoe/view"
)

// appState is what every screen and dialog may read. Each gets a copy.
type appState struct {
	game        flow.State
	preferences preferences
	// remembered is the game that the stored settings choose.
	remembered gameChoices
	// promotions counts the times that the player has taken the offer of the next level.
	promotions int
	// online is set if there is a server with rooms.
	online bool
	// hasLobby is set if it also has people to list and to challenge.
	hasLobby bool
	// canInvite is set if this machine is the player's own, and so may listen for their friend.
	canInvite bool
	// hasPictures is set while boards are drawn in pixels.
	hasPictures bool
	// withholds reports whether a board is that of a game which the player has in a room.
	withholds func(rules.Game) bool
	// computer has the seed for the next game.
	computer coach.Opponent
	// pointer is what the mouse rests on.
	pointer view.Target
	// now is when the update under way began.
	now time.Time
}

// computerAt returns the computer as the next game's opponent.
func (app appState) computerAt(level coach.Level) store.Opponent {
	computer := app.computer
	computer.Level = level
	return store.Opponent{Computer: computer}
}

// namer names the squares of a game's board.
func (app appState) namer(game rules.Game) phrase.Namer {
	return phrase.On(game.Variant(), app.preferences.numbering)
}

// screen is one mode of the program. It changes only itself, and asks for
// anything else in a reply.
type screen interface {
	// commands lists what the keys do here, in the order of the help.
	commands(app appState) []command.ID
	// handle takes what the player has asked for.
	handle(app appState, in intent) reply
	// receive takes the answer to an effect that was started while the screen was on top.
	receive(app appState, event work.Event) reply
	// describe returns the body, the message and the key help.
	describe(app appState) view.Screen
	// scrolled is told how far the latest frame was scrolled. [scrolling] has it.
	scrolled(to view.Scroll)
	// help says what the screen is for. help_topics.go has them all.
	help(app appState) helpTopic

	// The rest have defaults in [screenDefaults].

	// shown is called each time that the screen comes to the top.
	shown(app appState) reply
	// gamePasted takes the game that was read from a paste on the screen.
	gamePasted(game record.Record) reply
	// takesText reports whether the focus is in a text field, which then gets the keys that it can use.
	takesText() bool
	// showsGame reports whether this is the screen of the open game.
	showsGame() bool
	// gameChanged is called on the top screen after a change in the open game.
	gameChanged(app appState, before flow.State) reply
}

// screenDefaults is embedded in every screen, which overrides what it needs to.
type screenDefaults struct{}

func (screenDefaults) shown(appState) reply                   { return reply{} }
func (screenDefaults) takesText() bool                        { return false }
func (screenDefaults) showsGame() bool                        { return false }
func (screenDefaults) gameChanged(appState, flow.State) reply { return reply{} }

func (screenDefaults) gamePasted(game record.Record) reply {
	return reviewRecord(game, phrase.FromPaste)
}

// scrolling is a screen's scroll position, as it was last drawn.
type scrolling struct{ scroll view.Scroll }

func (s *scrolling) scrolled(to view.Scroll) { s.scroll = to }
