// Package phrase words the events of a game, so that the full screen and line
// mode say the same things in the same way.
package phrase

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"tictactoe/internal/match"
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

// Status gives the state of a game: "X to move", "O wins" or "Draw".
func Status(r match.Round) string {
	switch {
	case r.Winner() != rules.None:
		return r.Winner().String() + " wins"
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
		return fmt.Sprintf("row %d, column %d", s.Row, s.Column)
	}
	return s.String()
}

// Played announces the latest move of a game.
func Played(g rules.Game) string {
	last := g.Last()
	return fmt.Sprintf("%s played row %d, column %d.", g.At(last), last.Row, last.Column)
}

// Verdict is the sentence that ends a game.
func Verdict(r match.Round) string {
	switch r.Winner() {
	case rules.None:
		return "Cat's Game. The game was a tie."
	case r.Game.Variant().First():
		return "Congratulations player one! You have won."
	default:
		return "Congratulations player two! You have won."
	}
}

// Ending says how a game ended off the board, or nothing if it did not.
func Ending(r match.Round, names [2]string) string {
	switch r.Ending {
	case match.Resigned:
		return names[r.Loser] + " resigned."
	case match.Abandoned:
		return names[r.Loser] + " left the game."
	default:
		return ""
	}
}

// NotSaved warns that saving fails.
func NotSaved(cause error) string {
	return "Not saved: " + Printable(cause.Error()) + ". You can play on."
}

// Sentence turns an error into a sentence for a player.
func Sentence(err error) string {
	return Capital(strings.TrimSuffix(Printable(err.Error()), ".") + ".")
}

// Capital puts the first letter of a text in upper case.
func Capital(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	return strings.ToUpper(text[:size]) + text[size:]
}

// Printable drops whatever a terminal could take for a command, so that text
// from a user or a file stays text.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case !unicode.IsPrint(r), unicode.Is(unicode.Variation_Selector, r):
			return -1
		}
		return r
	}, text)
}

// Count writes a number with its noun: "1 move", "2 moves".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
