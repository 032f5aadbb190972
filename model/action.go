package model

import (
	"charm.land/bubbles/v2/key"

	"tictactoe/view"
)

// action is something a player can ask for, by key or by mouse.
type action view.Action

const (
	noAction action = iota

	// These carry what was pointed at or typed, and have no binding.
	actClick
	actWheelUp
	actWheelDown
	actType

	actUp
	actDown
	actLeft
	actRight
	actNext
	actPrevious
	actPageUp
	actPageDown
	actFirst
	actLast
	actConfirm
	actErase

	actPlace
	actGoTo
	actUndo
	actRedo
	actRestart
	actNewGame
	actStart
	actResume
	actRematch
	actHint
	actCopyMoves
	actReview

	actHistory
	actReplay
	actDelete
	actReallyDelete
	actStepBack
	actStepOn
	actAutoplay
	actSpeed
	actSlower
	actFaster
	actPlayOn
	actAgainstFriend
	actAgainstComputer

	actOnline
	actJoin
	actWatch
	actPrivateRoom
	actOpenRoom
	actJoinByCode
	actRoom
	actCopyInvitation
	actCopyRejoin
	actAccept
	actDecline
	actClaim
	actResign
	actReallyResign
	actLeave
	actReallyLeave

	actBack
	actMenu
	actExit
	actCancel
	actHelp
	actClose
	actTheme
	actASCII
	actBell
	actSweep
)

// control is how an action appears to the player. One table serves keys,
// buttons, key help and the help dialog, so they cannot drift apart.
type control struct {
	binding key.Binding
	// explanation is the action's line in the help dialog, if it has one.
	explanation string
}

// bind takes the label of a button, its line of help, and its keys. The first
// key is the one that is shown.
func bind(label, explanation string, keys ...string) control {
	return control{key.NewBinding(key.WithKeys(keys...), key.WithHelp(keys[0], label)), explanation}
}

// confirmKeys includes ctrl+j, which is how a line feed arrives.
var confirmKeys = []string{"enter", "space", "ctrl+j"}

var controls = map[action]control{
	actUp:       bind("", "", "up", "k"),
	actDown:     bind("", "", "down", "j"),
	actLeft:     bind("", "", "left", "h"),
	actRight:    bind("", "", "right", "l"),
	actNext:     bind("", "", "tab"),
	actPrevious: bind("", "", "shift+tab"),
	actPageUp:   bind("", "Scroll back; pgdown or the wheel scrolls on", "pgup"),
	actPageDown: bind("", "", "pgdown"),
	actFirst:    bind("First", "Go to the first; end goes to the last", "home"),
	actLast:     bind("Last", "", "end"),
	actConfirm:  bind("Confirm", "", confirmKeys...),
	actErase:    bind("", "", "backspace"),

	actPlace:     bind("Place", "Place a mark; so do space and a click", confirmKeys...),
	actGoTo:      bind("Type", "Type a square: h8, or row and column as 2 3", "/"),
	actUndo:      bind("Undo", "Undo a move, or a restart", "u"),
	actRedo:      bind("Redo", "Redo a move", "y", "U", "ctrl+r", "ctrl+y"),
	actRestart:   bind("Restart", "Restart on an empty board", "r"),
	actNewGame:   bind("New game", "New game: back to the size screen", "n"),
	actStart:     bind("Start", "Start the game", confirmKeys...),
	actResume:    bind("Resume", "Resume an unfinished game", "r"),
	actHint:      bind("Hint", "Hint: mark a good move", "i"),
	actRematch:   bind("Rematch", "Rematch, with the sides swapped", "m"),
	actCopyMoves: bind("Copy moves", "Copy the move list to your clipboard", "c"),
	actReview:    bind("Where did it turn?", "Find the move at which the game was lost", "w"),

	actHistory:         bind("History", "Saved games, results and replays", "s"),
	actReplay:          bind("Replay", "Replay the chosen game; so does a click on it", confirmKeys...),
	actDelete:          bind("Delete", "Delete it, after asking", "d", "delete"),
	actReallyDelete:    bind("Delete", "", "y"),
	actStepBack:        bind("Previous", "", "←", "left", "h"),
	actStepOn:          bind("Next", "", "→", "right", "l"),
	actAutoplay:        bind("Play", "Play by itself, or pause", "space", "enter", "ctrl+j"),
	actSpeed:           bind("Speed", "Change the speed; so do + and -", "s"),
	actSlower:          bind("", "", "-"),
	actFaster:          bind("", "", "+", "="),
	actPlayOn:          bind("Play on", "Play on from this position, as a new game", "p"),
	actAgainstFriend:   bind("Friend", "", "f"),
	actAgainstComputer: bind("Computer", "", "v"),

	actOnline:         bind("Online", "Play someone else on this server", "o"),
	actJoin:           bind("Join", "Join the chosen room; so does a click on it", confirmKeys...),
	actWatch:          bind("Watch", "Watch it without taking a seat", "w"),
	actPrivateRoom:    bind("Private room", "Make a room that needs its code", "p"),
	actOpenRoom:       bind("Open room", "Make a room that is listed for all", "o"),
	actJoinByCode:     bind("Join by code", "Type a room's code or name", "c", "/"),
	actRoom:           bind("Room", "Show the commands that lead to this room", "o"),
	actCopyInvitation: bind("Copy", "", "c"),
	actCopyRejoin:     bind("Copy private", "", "p"),
	actAccept:         bind("Accept", "", "y"),
	actDecline:        bind("Decline", "", "n"),
	actClaim:          bind("Claim", "", "c"),
	actResign:         bind("Resign", "Resign: give up this game", "g"),
	actReallyResign:   bind("Resign", "", "y"),
	actLeave:          bind("Leave", "Leave the room", "b"),
	actReallyLeave:    bind("Leave", "", "y"),

	actBack:   bind("Back", "Go back", "esc", "q"),
	actMenu:   bind("Menu", "Menu; ctrl+c exits at once", "esc", "q"),
	actExit:   bind("Exit", "", "q"),
	actCancel: bind("Cancel", "", "esc", "c"),
	actHelp:   bind("Help", "", "?", "f1"),
	actClose:  bind("Close", "", "esc", "?", "q"),
	actTheme:  bind("Theme", "", "t", "ctrl+t"),
	actSweep:  bind("Sweep", "", "s"),
	actBell:   bind("Bell", "", "b"),
	actASCII:  bind("ASCII", "", "a"),
}

var arrows = []action{actUp, actDown, actLeft, actRight}

func (a action) button() view.Button {
	help := controls[a].binding.Help()
	return view.Button{Label: help.Desc, Key: help.Key, Action: view.Action(a)}
}

func buttons(actions ...action) []view.Button {
	all := make([]view.Button, len(actions))
	for i, a := range actions {
		all[i] = a.button()
	}
	return all
}

// keyHelp returns the last line of a screen: its own entries, which only
// explain, then the ones that every screen has.
func keyHelp(back action, own ...view.Button) []view.Button {
	for i := range own {
		own[i].Action = 0
	}
	return append(own, buttons(actTheme, actHelp, back)...)
}

// step returns which way an action moves through a list or along a value.
func (a action) step() int {
	switch a {
	case actUp, actLeft, actPrevious, actPageUp, actWheelUp, actStepBack, actSlower:
		return -1
	case actDown, actRight, actNext, actPageDown, actWheelDown, actStepOn, actFaster:
		return 1
	default:
		return 0
	}
}

// cycle returns the index some steps on, in a ring of n.
func cycle(index, steps, n int) int { return ((index+steps)%n + n) % n }

func clamp(n, low, high int) int { return max(low, min(n, high)) }
