// Package phrase words the events of a game, so that the full screen and line
// mode say the same things in the same way.
package phrase

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"tictactoe/internal/match"
	"tictactoe/internal/terminal"
	"tictactoe/rules"
)

// Unwinnable is said when the board can only end in a draw.
const Unwinnable = "No line can be completed any more."

// Title names a variant: "Classic 3x3" or "Five in a row 15x15".
func Title(v rules.Variant) string {
	if v.IsClassic() {
		return "Classic " + v.String()
	}
	return "Five in a row " + v.String()
}

// Goal says in one line how a game is won.
func Goal(v rules.Variant) string {
	if v.IsClassic() {
		return "Three in a row wins. X moves first."
	}
	return "Five or more in a row win. O moves first."
}

// Rules explains a game to someone who has never played it, in paragraphs.
func Rules(v rules.Variant) []string {
	text := "Take turns to mark a square. " + Goal(v) + " A row may run across, down or diagonally. A full board is a draw."
	if v.IsClassic() {
		return []string{text, "", "To win, threaten two rows at once: only one can be blocked."}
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

// Ending says how a game ended off the board, or nothing if it did not.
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
	default:
		return ""
	}
}

// NotSaved warns that saving fails.
func NotSaved(cause error) string {
	return "Not saved: " + terminal.Printable(cause.Error()) + ". You can play on."
}

// Sentence turns an error into a sentence for a player.
func Sentence(err error) string {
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
