package phrase

import (
	"errors"
	"fmt"
	"strings"

	"tictactoe/internal/room"
	"tictactoe/internal/store"
	"tictactoe/internal/terminal"
	"tictactoe/rules"
)

// Sentence turns an error into a sentence for a player.
func Sentence(err error) string {
	if unavailable, ok := errors.AsType[room.UnavailableError](err); ok {
		return whyUnavailable(unavailable)
	}

	switch {
	case errors.Is(err, store.ErrOnlineGame):
		return "An online game goes on in its room, which Online lists."
	case errors.Is(err, room.ErrGameGone):
		return "That game is no longer in its room; review it, and choose Play on."
	case errors.Is(err, store.ErrImportedGame):
		return "That game was imported; review it, and choose Play on."
	}
	return AsSentence(err.Error())
}

// AsSentence makes a text printable, and gives it a capital and one full stop.
func AsSentence(text string) string {
	text = terminal.Printable(text)
	if !strings.HasSuffix(text, ".") {
		text += "."
	}
	return Capital(text)
}

// Refusal says why a request was refused. It is [Sentence], with any square named in the given way.
func Refusal(err error, name Namer) string {
	if taken, ok := errors.AsType[rules.TakenError](err); ok {
		return fmt.Sprintf("%s is already taken by %s.", Capital(name(taken.Square)), taken.By)
	}
	if forbidden, ok := errors.AsType[rules.ForbiddenError](err); ok {
		return fmt.Sprintf("%s is forbidden to O: it makes %s.", Capital(name(forbidden.Square)), forbidden.Foul)
	}
	return Sentence(err)
}

// SavedAgain is said once saving no longer fails.
const SavedAgain = "Saving works again."

// NotSaved warns that saving fails.
func NotSaved(cause error) string {
	return "Not saved: " + terminal.Printable(cause.Error()) + ". You can play on."
}
