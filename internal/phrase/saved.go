package phrase

import (
	"fmt"
	"strings"

	"tictactoe/internal/coach"
	"tictactoe/internal/match"
	"tictactoe/internal/store"
	"tictactoe/rules"
)

// Against names a kind of opponent: "friend", "online", or "computer (hard)".
func Against(kind store.Kind, level coach.Level) string {
	if kind == store.Computer {
		return fmt.Sprintf("computer (%s)", Level(level))
	}
	return string(kind)
}

// Opponent says who played a saved game: by name if there are names, and else as [Against] does.
func Opponent(o store.Opponent) string {
	friendsAreNamed := o.Friends != match.BySeat[string]{}

	switch {
	case o.Invited:
		return o.Name + " (invited)"
	case o.Kind() == store.Online:
		return o.Name + " (online)"
	case o.Kind() == store.Imported:
		return versus(Names(o)) + " (imported)"
	case friendsAreNamed:
		return versus(Names(o))
	}
	return Against(o.Kind(), o.Computer.Level)
}

func versus(names match.BySeat[string]) string {
	return names[match.Host] + " v " + names[match.Guest]
}

// Game names what a group of results is for: "classic" or "five in a row".
func Game(g store.Group) string {
	if g.Classic {
		return "classic"
	}
	return "five in a row"
}

// Group is [Game], or the name of the rules if they are not freestyle.
func Group(g store.Group) string {
	if g.Rules == rules.Freestyle {
		return Game(g)
	}
	return strings.ToLower(ruleSets[g.Rules].title)
}

// When gives the time of a saved game's last move.
func When(g store.Game) string {
	return g.Updated.Local().Format("2006-01-02 15:04")
}

// Result says how a saved game went for its owner. If they played both sides or
// neither, it says which mark won.
func Result(g store.Game) string {
	own, playedOneSide := g.Own().Only()

	switch {
	case !g.Over():
		return "Unfinished"
	case !playedOneSide, g.Winner() == rules.None:
		return Status(g.Round)
	case g.Winner() == g.Mark(own):
		return "Won"
	}
	return "Lost"
}
