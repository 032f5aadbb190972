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
	// StudyWords are like Words, but only on an analysis board. StudyHelp is their line in its help.
	StudyWords []string
	StudyHelp  string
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
	case Up, Left, Previous, PageUp, WheelUp, StepBack, TakeBack, PreviousVariation, Slower:
		return -1
	case Down, Right, Next, PageDown, WheelDown, StepOn, GoOn, NextVariation, Faster:
		return 1
	}
	return 0
}

// Vocabulary is a set of line mode's words. It picks those of a command from its row.
type Vocabulary func(Spec) []string

// The vocabularies: of games and puzzles, of a server's lobby, and of an analysis board.
var (
	InGame  Vocabulary = func(s Spec) []string { return s.Words }
	InLobby Vocabulary = func(s Spec) []string { return s.LobbyWords }
	InStudy Vocabulary = func(s Spec) []string { return s.StudyWords }
)

// Commands lists those that have a word.
func (words Vocabulary) Commands() []ID {
	var ids []ID
	for id := range idCount {
		if len(words(table[id])) > 0 {
			ids = append(ids, id)
		}
	}
	return ids
}

// Named returns the command that has a word, in lower case, or None.
func (words Vocabulary) Named(word string) ID {
	for id := range idCount {
		if slices.Contains(words(table[id]), word) {
			return id
		}
	}
	return None
}
