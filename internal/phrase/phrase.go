// Package phrase words the events of a game, so that the full screen and line
// mode say the same things in the same way.
package phrase

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"tictactoe/internal/match"
	"tictactoe/internal/store"
	"tictactoe/internal/terminal"
	"tictactoe/rules"
)

// Unwinnable is said when the board can only end in a draw.
const Unwinnable = "No line can be completed any more."

// Rules explains a game to someone who has never played it, in paragraphs.
func Rules(v rules.Variant) []string {
	text := "Take turns to mark a square. " + Goal(v) + " A row may run across, down or diagonally. A full board is a draw."
	if v.IsClassic() {
		return []string{text, "", "To win, threaten two rows at once: only one can be blocked."}
	}
	if v.Rules() == rules.Renju {
		text += " A square that is forbidden to O is marked /."
	}
	return []string{text, "", "Block three in a row while both its ends are free, or it becomes a four that cannot be stopped. To win, make two such threats at once."}
}

// Status gives the state of a game: "X to move", "O wins" or "Draw".
func Status(r match.Round) string {
	switch {
	case r.Winner() != rules.None:
		return r.Winner().String() + " wins"
	case r.Ending == match.CalledOff:
		return "Called off"
	case r.Over():
		return "Draw"
	case r.Choosing():
		return "Choosing a side"
	case r.Stage() != match.Playing:
		return "Placing " + r.Game.Turn().String()
	}
	return r.Game.Turn().String() + " to move"
}

// Player names whoever plays a mark: Player 1 is the one who moves first.
func Player(v rules.Variant, mark rules.Mark) string {
	if mark == v.First() {
		return "Player 1"
	}
	return "Player 2"
}

// Square names a square as the board's labels would have it read.
func Square(v rules.Variant, s rules.Square) string {
	if v.IsClassic() {
		return Numbered(s)
	}
	return s.String()
}

// Numbered names a square by its row and column.
func Numbered(s rules.Square) string { return fmt.Sprintf("row %d, column %d", s.Row, s.Column) }

// Played announces the latest move of a game.
func Played(g rules.Game) string {
	if g.Len() == 0 {
		return "No move has been played."
	}
	return fmt.Sprintf("%s played %s.", g.At(g.Last()), Numbered(g.Last()))
}

// Ending says how a game ended, or nothing if the board shows that.
func Ending(r match.Round, names [2]string) string {
	switch r.Ending {
	case match.Resigned:
		return names[r.Loser] + " resigned."
	case match.Abandoned:
		return names[r.Loser] + " left the game."
	case match.Agreed:
		return "A draw was agreed."
	case match.CalledOff:
		return "The game was called off before both sides had moved."
	case match.TimedOut:
		return "Time ran out for " + strings.Replace(names[r.Loser], "You", "you", 1) + "."
	}
	switch outcome := r.Game.Outcome(); {
	case outcome.Foul() != rules.NoFoul:
		return fmt.Sprintf("O made %s, which is forbidden.", outcome.Foul())
	case outcome.Stuck():
		return "Every empty square is forbidden to O."
	}
	return ""
}

// Refusal says why a request was refused, and names a square as the face does.
func Refusal(err error, name Namer) string {
	if taken, ok := errors.AsType[rules.TakenError](err); ok {
		return Capital(fmt.Sprintf("%s is already taken by %s.", name(taken.Square), taken.By))
	}
	if forbidden, ok := errors.AsType[rules.ForbiddenError](err); ok {
		return Capital(fmt.Sprintf("%s is forbidden to O: it makes %s.", name(forbidden.Square), forbidden.Foul))
	}
	return Sentence(err)
}

// NotSaved warns that saving fails.
func NotSaved(cause error) string {
	return "Not saved: " + terminal.Printable(cause.Error()) + ". You can play on."
}

// Sentence turns an error into a sentence for a player.
func Sentence(err error) string {
	switch {
	case errors.Is(err, store.ErrOnlineGame):
		return "An online game goes on in its room, which Online lists."
	case errors.Is(err, store.ErrImportedGame):
		return "That game was imported; review it, and choose Play on."
	}
	return Capital(strings.TrimSuffix(terminal.Printable(err.Error()), ".") + ".")
}

// Capital puts the first letter of a text in upper case.
func Capital(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	return strings.ToUpper(text[:size]) + text[size:]
}

// Count writes a number with its noun: "1 move", "2 moves".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
