package phrase

import (
	"errors"
	"fmt"
	"testing"

	"tictactoe/internal/flow"
	"tictactoe/internal/gametest"
	"tictactoe/internal/match"
	"tictactoe/internal/store"
	"tictactoe/rules"
)

func expect(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

// roundOn returns a game in which the host has the mark that moves first.
func roundOn(t *testing.T, size, moves string) match.Round {
	t.Helper()
	return match.New(gametest.Game(t, size, moves), match.Host).Round
}

// ended returns a game that has ended off the board.
func ended(round match.Round, ending match.Ending, loser match.Seat) match.Round {
	round.Ending = ending
	round.Loser = loser
	return round
}

func openAt(round match.Round, sides match.Sides) flow.State {
	return flow.State{State: match.State{Round: round}, Sides: sides}
}

var (
	classic  = rules.Variant{}
	standard = rules.Standard()
	annAndBo = match.BySeat[string]{"Ann", "Bo"}
	hostOnly = match.Host.Sides()
	inWords  = InWords(standard, rules.FromTop)
	onFive   = On(standard, rules.FromTop)
)

func TestCapital(t *testing.T) {
	expect(t, Capital("zoë won"), "Zoë won")
	expect(t, Capital("élan"), "Élan")
	expect(t, Capital(""), "")
}

func TestCount(t *testing.T) {
	expect(t, Count(0, "move"), "0 moves")
	expect(t, Count(1, "move"), "1 move")
	expect(t, Count(2, "day"), "2 days")
}

func TestPercentRoundsAHalfUp(t *testing.T) {
	expect(t, Percent(0), "0%")
	expect(t, Percent(0.125), "13%")
	expect(t, Percent(0.994), "99%")
	expect(t, Percent(1), "100%")
}

func TestASquareIsNamedAsItsBoardIsLabelled(t *testing.T) {
	squares := gametest.Squares(t, "c2 a1")
	expect(t, On(classic, rules.FromTop).List(squares, "; "), "row 2, column 3; row 1, column 1")
	expect(t, On(standard, rules.FromTop).List(squares, " or "), "C2 or A1")
	expect(t, On(standard, rules.FromTop).List(nil, " or "), "")

	expect(t, On(standard, rules.FromBottom).List(squares, " or "), "C14 or A15")
	expect(t, On(classic, rules.FromBottom).List(squares, "; "), "row 2, column 3; row 3, column 1")
	expect(t, Briefly(classic, rules.FromBottom).List(squares, " "), "2,3 3,1")
}

func TestRefusal(t *testing.T) {
	c2 := gametest.Square(t, "c2")
	taken := fmt.Errorf("wrapped: %w", rules.TakenError{Square: c2, By: rules.X})
	forbidden := rules.ForbiddenError{Square: c2, Foul: rules.TwoFours}

	expect(t, Refusal(taken, inWords), "Row 2, column 3 is already taken by X.")
	expect(t, Refusal(forbidden, inWords), "Row 2, column 3 is forbidden to O: it makes two fours.")
	expect(t, Refusal(match.ErrNotYourTurn, onFive), "It is not your turn.")
}

func TestSentence(t *testing.T) {
	expect(t, Sentence(errors.New("no such room")), "No such room.")
	expect(t, Sentence(errors.New("no\nsuch\x1b room")), "No such room.")
	expect(t, AsSentence("no such room."), "No such room.")
	expect(t, Sentence(store.ErrOnlineGame), "An online game goes on in its room, which Online lists.")
	expect(t, Sentence(store.ErrImportedGame), "That game was imported; review it, and choose Play on.")
}

func TestNotSaved(t *testing.T) {
	expect(t, NotSaved(errors.New("disk\x1b full")), "Not saved: disk full. You can play on.")
}
