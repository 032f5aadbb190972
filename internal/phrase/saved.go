package phrase

import (
	"cmp"
	"fmt"
	"strings"

	"tictactoe/internal/coach"
	"tictactoe/internal/match"
	"tictactoe/internal/record"
	"tictactoe/internal/store"
	"tictactoe/internal/terminal"
	"tictactoe/rules"
)

// Names returns what to call the players of a saved game, by seat.
func Names(o store.Opponent) [2]string {
	switch o.Kind() {
	case store.Computer:
		return [2]string{"You", "Computer"}
	case store.Online:
		return [2]string{"You", o.Name}
	default:
		return [2]string{cmp.Or(o.Friends[0], "Player 1"), cmp.Or(o.Friends[1], "Player 2")}
	}
}

// FileNames returns what to call the players of a file's game, the first to move first.
func FileNames(r record.Record) (names [2]string) {
	for i, unnamed := range Names(store.Opponent{}) {
		names[i] = cmp.Or(terminal.Printable(r.Players[i]), unnamed)
	}
	return names
}

// Against names a kind of opponent: "friend", "online", or "computer (hard)".
func Against(kind store.Kind, level coach.Level) string {
	if kind == store.Computer {
		return fmt.Sprintf("computer (%s)", Level(level))
	}
	return string(kind)
}

// Opponent is Against, with the name of an online player.
func Opponent(o store.Opponent) string {
	if o.Kind() == store.Online {
		return o.Name + " (online)"
	}
	if names := Names(o); o.Imported {
		return names[0] + " v " + names[1] + " (imported)"
	} else if o.Friends != [2]string{} {
		return names[0] + " v " + names[1]
	}
	return Against(o.Kind(), o.Computer.Level)
}

// Game names what a group of results is for: "classic" or "five in a row".
func Game(g store.Group) string {
	if g.Classic {
		return "classic"
	}
	return "five in a row"
}

// Group is Game, or the name of the rules if they are not freestyle.
func Group(g store.Group) string {
	if g.Rules == rules.Freestyle {
		return Game(g)
	}
	return strings.ToLower(ruleSets[g.Rules].title)
}

// When gives the time of a saved game's last move.
func When(g store.Game) string { return g.Updated.Local().Format("2006-01-02 15:04") }

// Result says how a saved game went for its owner, or which of two friends won.
func Result(g store.Game) string {
	switch winner := g.Winner(); {
	case !g.Over():
		return "Unfinished"
	case winner == rules.None, g.Own() != match.Host.Sides():
		return Status(g.Round)
	case winner == g.Mark(match.Host):
		return "Won"
	}
	return "Lost"
}
