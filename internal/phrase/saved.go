package phrase

import (
	"fmt"
	"strconv"
	"strings"

	"tictactoe/internal/coach"
	"tictactoe/internal/match"
	"tictactoe/internal/store"
	"tictactoe/internal/study"
	"tictactoe/rules"
)

// NothingFound is what a search of the saved games says if it finds none.
const NothingFound = "No game has all of these words."

const importedTag = " (imported)"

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
		return versus(Names(o)) + importedTag
	case friendsAreNamed:
		return versus(Names(o))
	}
	return Against(o.Kind(), o.Computer.Level)
}

// Versus stands between the names of two players.
const Versus = " v "

func versus(names match.BySeat[string]) string {
	return names[match.Host] + Versus + names[match.Guest]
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

// PlayersOf says who played a saved game, as [Opponent] does.
func PlayersOf(g *store.Summary) string {
	if g.Analysis {
		return "analysis board"
	}
	return Opponent(g.Opponent)
}

// BriefPlayersOf is [PlayersOf] for a narrow column, in which an imported game's two names need all the room.
func BriefPlayersOf(g *store.Summary) string { return strings.TrimSuffix(PlayersOf(g), importedTag) }

// FileSetAside is for a file whose game History has, with other variations or comments.
const FileSetAside = "These are your saved notes. Import the file to add its own."

// Length counts a saved game's moves for a table. An analysis board has only variations.
func Length(g *store.Summary) string {
	if g.Analysis {
		return "-"
	}
	return strconv.Itoa(g.Moves.Len())
}

// When gives the date that a saved game's file records, or else the time of its last move.
func When(g *store.Summary) string {
	if _, dated := g.Day(); dated {
		first, _, _ := strings.Cut(g.Date, ",")
		return first
	}
	return g.Updated.Local().Format("2006-01-02 15:04")
}

// Result says how a saved game went for its owner. If they played both sides or
// neither, it says which mark won.
func Result(g *store.Summary) string {
	_, playedOneSide := g.Opponent.Own().Only()

	switch {
	case g.Analysis:
		return "Analysis"
	case g.CalledOff:
		return "Called off"
	case !g.Over():
		return "Unfinished"
	case !playedOneSide, g.Result == study.Drawn:
		return Outcome(g.Result)
	case g.HelpedWin:
		return "Won, helped"
	case g.HostWon():
		return "Won"
	}
	return "Lost"
}

// Outcome words a result: "O wins", "X wins" or "Draw". For none it is empty.
func Outcome(result study.Result) string {
	switch result {
	case "":
		return ""
	case study.Drawn:
		return "Draw"
	}
	return result.Winner().String() + " wins"
}

// SearchWords returns the phrases by which a saved game can be found.
func SearchWords(g *store.Summary) []string {
	words := []string{PlayersOf(g), g.Event, g.Place, g.Date, When(g), Result(g), Outcome(g.Result)}

	variant := g.Variant()
	if variant.IsClassic() {
		return append(words, "3x3 classic")
	}
	return append(words, variant.String(), g.Rules.String(), ruleSets[g.Rules].title, string(g.Opening))
}
