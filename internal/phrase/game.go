package phrase

import (
	"fmt"

	"tictactoe/internal/flow"
	"tictactoe/internal/match"
	"tictactoe/rules"
)

// Unwinnable is said when the board can only end in a draw.
const Unwinnable = "No line can be completed any more."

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

// Played announces the latest move of a game.
func Played(g rules.Game, name Namer) string {
	if g.Len() == 0 {
		return "No move has been played."
	}
	return fmt.Sprintf("%s played %s.", g.At(g.Last()), name(g.Last()))
}

// Opening says what a Swap2 opening is waiting for, or nothing.
func Opening(s flow.State, names match.BySeat[string]) string {
	if s.Over() || s.Room.Waiting || s.Stage() == match.Playing {
		return ""
	}
	actor := names[s.Actor()]
	other := names[s.Actor().Other()]

	switch {
	case !s.OwnTurn() && s.Choosing():
		return actor + " is choosing a side."
	case !s.OwnTurn():
		return actor + " is placing the opening marks."
	case s.Choosing() && s.Sides == match.Both:
		return actor + ", choose. X moves next."
	case s.Choosing():
		return "Choose your side. X moves next."
	}
	return fmt.Sprintf("Place %s, mark %d of %d. Keep it even: %s then chooses a side.",
		s.Game.Turn(), s.Game.Len()+1, s.OpeningLength(), other)
}

// Ending says how a game ended, or nothing if the board shows that.
func Ending(r match.Round, names match.BySeat[string]) string {
	loser := names[r.Loser]
	switch r.Ending {
	case match.Resigned:
		return loser + " resigned."
	case match.Abandoned:
		return loser + " left the game."
	case match.Agreed:
		return "A draw was agreed."
	case match.CalledOff:
		return "The game was called off before it was under way."
	case match.TimedOut:
		return "Time ran out for " + midSentence(loser) + "."
	}

	outcome := r.Game.Outcome()
	switch {
	case outcome.Foul() != rules.NoFoul:
		return fmt.Sprintf("O made %s, which is forbidden.", outcome.Foul())
	case outcome.Stuck():
		return "Every empty square is forbidden to O."
	}
	return ""
}

// Verdict is the sentence that ends a game. It congratulates only a winner who is at this keyboard.
func Verdict(s flow.State) string {
	if s.Ending == match.CalledOff {
		return "It has no result."
	}
	if s.Winner() == rules.None {
		return "Cat's Game. The game was a tie."
	}

	winner := s.Seat(s.Winner())
	if !s.Sides.Has(winner) {
		return Players(s)[winner] + " has won."
	}

	congratulations := "Congratulations " + addressee(s, winner) + "! You have won."
	if s.HelpedWin() {
		return congratulations + " You were helped: now try it alone!"
	}
	return congratulations
}

// AddressesByNumber reports whether a room's players are addressed as the first
// and the second, which scripts wait for. A Swap2 opening has to tell of each
// player by name, so there they keep their names throughout.
func AddressesByNumber(s flow.State) bool {
	return s.InRoom() && s.Opening == match.InTurn
}

// addressee returns how to address a player who is at this keyboard.
func addressee(s flow.State, seat match.Seat) string {
	namedInRoom := s.InRoom() && !AddressesByNumber(s)
	if namedInRoom || s.Friends[seat] != "" {
		return Players(s)[seat]
	}

	// Two friends keep their numbers when the marks change hands. A lone player
	// is number one whenever they place the first mark.
	numberOne := s.Opener()
	if s.Sides == match.Both {
		numberOne = match.Host
	}

	if seat == numberOne {
		return "player one"
	}
	return "player two"
}

// NextLevel offers the level above.
func NextLevel(s flow.State) string {
	next := Level(s.NextLevel)

	// Among eight levels a name does not say that it is a step up: easy follows level 1.
	if s.NextLevel.Named() && !s.Game.Variant().IsClassic() {
		next = fmt.Sprintf("level %d (%s)", s.NextLevel.Number(), next)
	}
	return "That is two wins running. Ready for " + next + "?"
}
