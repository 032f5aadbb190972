package phrase

import (
	"tictactoe/internal/command"
	"tictactoe/internal/flow"
	"tictactoe/internal/room"
)

// Invitation returns the command that brings a friend to a room.
func Invitation(r room.Snapshot) string {
	return r.Command + " " + r.Name
}

// Rejoin returns the private command that brings a guest back to their seat. A
// visitor with a key has none, since the invitation does that.
func Rejoin(r room.Snapshot) string {
	if r.Token == "" {
		return ""
	}
	return Invitation(r) + " --seat " + string(r.Token)
}

// SuggestedCommand returns another command that the room's maker may have meant, if the
// room's name looks like a flag without its dashes. Otherwise it returns nothing.
func SuggestedCommand(r room.Snapshot) string {
	switch r.Name {
	case "help", "usage":
		return r.Command + " -- --help"
	case "puzzles", "review":
		return r.Command + " -- --" + r.Name
	}
	return ""
}

// Leaving says what a player risks by leaving a room, a sentence to a line. If
// they risk nothing, it returns nothing.
func Leaving(s flow.State) []string {
	if s.Hosting() {
		return leavingInvitation(s)
	}

	safeForDays := s.Clock.PerMove && s.Begun()
	if !s.Allows(command.Resign) || safeForDays {
		return nil
	}

	kept := "Your seat is kept."
	if s.Running() {
		kept = "Your seat is kept, but the clocks run on."
	}
	risk := "After two minutes your opponent may claim the win."
	if !s.Begun() {
		risk = "After two minutes your opponent may call the game off."
	}
	return []string{kept, risk}
}
