// Package command is the one table of what a player can ask for. It gives the
// full screen its keys and buttons, line mode its words, and both their help.
package command

import (
	"slices"

	"tictactoe/internal/match"
)

// Spec is how a command appears to a player.
type Spec struct {
	// Label is on its button, if it has one.
	Label string
	// Short replaces the label where there is no room for that.
	Short string
	// Keys are the full screen's. The first is shown.
	Keys []string
	// Words are line mode's, in lower case. The first is shown.
	Words []string
	// LobbyWords are like Words, but only on a server that has a lobby. Elsewhere they mean nothing.
	LobbyWords []string
	// Request is what it asks of the match, if anything.
	Request match.Kind
	// Help is its line in the help, if it has one.
	Help string
	// LongHelp, if set, replaces it in line mode, which has no column to fit.
	LongHelp string
}

// Spec returns the command's row of the table.
func (id ID) Spec() Spec { return table[id] }

// Step returns which way a command moves through a list or along a value: -1
// back, 1 on, or 0 if it does not move.
func (id ID) Step() int {
	switch id {
	case Up, Left, Previous, PageUp, WheelUp, StepBack, Slower:
		return -1
	case Down, Right, Next, PageDown, WheelDown, StepOn, Faster:
		return 1
	}
	return 0
}

// Worded lists the commands that line mode has.
func Worded() []ID {
	var ids []ID
	for id := range idCount {
		if len(table[id].Words) > 0 {
			ids = append(ids, id)
		}
	}
	return ids
}

// Named returns the command that has a word, in lower case, or None.
func Named(word string) ID {
	for id := range idCount {
		if slices.Contains(table[id].Words, word) {
			return id
		}
	}
	return None
}

// WordedInLobby lists the commands that line mode has besides on a server.
func WordedInLobby() []ID {
	var ids []ID
	for id := range idCount {
		if len(table[id].LobbyWords) > 0 {
			ids = append(ids, id)
		}
	}
	return ids
}

// NamedInLobby is [Named] for those.
func NamedInLobby(word string) ID {
	for id := range idCount {
		if slices.Contains(table[id].LobbyWords, word) {
			return id
		}
	}
	return None
}
