package phrase

import (
	"testing"

	"tictactoe/internal/coach"
	"tictactoe/internal/flow"
	"tictactoe/internal/gametest"
	"tictactoe/internal/match"
	"tictactoe/rules"
)

// Classic games.
const (
	xWins    = "a1 a2 b1 b2 c1"
	oWins    = "a1 a2 b1 b2 c3 c2"
	noWinner = "a1 b2 c3 b1 b3 a3 c1 c2 a2"
)

func swap2After(t *testing.T, moves string) match.Round {
	t.Helper()
	round := roundOn(t, "15", moves)
	round.Opening = match.Swap2
	return round
}

func TestStatus(t *testing.T) {
	begun := roundOn(t, "3", "a1")

	expect(t, Status(begun), "O to move")
	expect(t, Status(roundOn(t, "3", xWins)), "X wins")
	expect(t, Status(roundOn(t, "3", noWinner)), "Draw")
	expect(t, Status(ended(begun, match.Resigned, match.Host)), "O wins")
	expect(t, Status(ended(begun, match.Agreed, match.Host)), "Draw")
	expect(t, Status(ended(begun, match.CalledOff, match.Host)), "Called off")
	expect(t, Status(swap2After(t, "h8")), "Placing X")
	expect(t, Status(swap2After(t, "h8 i9 j8")), "Choosing a side")
}

func TestPlayed(t *testing.T) {
	expect(t, Played(rules.Game{}, inWords), "No move has been played.")
	expect(t, Played(gametest.Game(t, "15", "h8 c2"), inWords), "X played row 2, column 3.")
}

func TestAnEndingOffTheBoard(t *testing.T) {
	begun := roundOn(t, "3", "a1")

	expect(t, Ending(ended(begun, match.Resigned, match.Host), annAndBo), "Ann resigned.")
	expect(t, Ending(ended(begun, match.Resigned, match.Guest), annAndBo), "Bo resigned.")
	expect(t, Ending(ended(begun, match.Abandoned, match.Guest), annAndBo), "Bo left the game.")
	expect(t, Ending(ended(begun, match.TimedOut, match.Guest), annAndBo), "Time ran out for Bo.")
	expect(t, Ending(ended(begun, match.Agreed, match.Host), annAndBo), "A draw was agreed.")
	expect(t, Ending(ended(begun, match.CalledOff, match.Host), annAndBo),
		"The game was called off before it was under way.")
}

func TestOnlyTheLabelForOneselfIsLoweredInASentence(t *testing.T) {
	lost := ended(roundOn(t, "3", "a1"), match.TimedOut, match.Host)

	expect(t, Ending(lost, match.BySeat[string]{"You", "Computer"}), "Time ran out for you.")
	expect(t, Ending(lost, match.BySeat[string]{"Young", "Bo"}), "Time ran out for Young.")
	expect(t, Ending(lost, match.BySeat[string]{"Not You", "Bo"}), "Time ran out for Not You.")
}

func TestAnEndingOnTheBoardIsExplainedOnlyInRenju(t *testing.T) {
	beforeSix := gametest.GameUnder(t, "15", rules.Renju, "a8 a1 b8 c1 c8 e1 e8 g1 f8 i1")
	foul, err := beforeSix.PlayOrLose(gametest.Square(t, "d8"))
	if err != nil {
		t.Fatal(err)
	}

	// Only D1 is empty, and it would make six.
	stuck, err := rules.NewFrom(gametest.GameUnder(t, "5x7", rules.Renju, "").Variant(), rules.Setup{
		O:    gametest.Squares(t, "a1 b1 c1 e1 f1 c2 d2 g2 a3 b3 e3 f3 c4 d4 g4 a5 b5 e5 f5"),
		X:    gametest.Squares(t, "g1 a2 b2 e2 f2 c3 d3 g3 a4 b4 e4 f4 c5 d5 g5"),
		Turn: rules.O,
	})
	if err != nil {
		t.Fatal(err)
	}

	expect(t, Ending(match.Round{Game: foul}, annAndBo), "O made an overline, which is forbidden.")
	expect(t, Ending(match.Round{Game: stuck}, annAndBo), "Every empty square is forbidden to O.")
	expect(t, Ending(roundOn(t, "3", xWins), annAndBo), "")
	expect(t, Ending(roundOn(t, "3", noWinner), annAndBo), "")
}

func TestVerdict(t *testing.T) {
	const one = "Congratulations player one! You have won."
	const two = "Congratulations player two! You have won."
	hostWinsAsX := roundOn(t, "3", xWins)
	guestWinsAsO := roundOn(t, "3", oWins)
	hostWinsAsO := guestWinsAsO.SeenFrom(match.Guest)
	guestWinsAsX := hostWinsAsX.SeenFrom(match.Guest)

	expect(t, Verdict(openAt(roundOn(t, "3", noWinner), match.Both)), "Cat's Game. The game was a tie.")
	expect(t, Verdict(openAt(ended(match.Round{}, match.CalledOff, match.Host), hostOnly)), "It has no result.")

	// Two friends keep their numbers when the marks change hands.
	expect(t, Verdict(openAt(hostWinsAsO, match.Both)), one)
	expect(t, Verdict(openAt(guestWinsAsX, match.Both)), two)

	// A lone player's number goes with the mark.
	expect(t, Verdict(openAt(guestWinsAsX, match.Guest.Sides())), one)
	expect(t, Verdict(openAt(hostWinsAsO, hostOnly)), two)

	named := openAt(guestWinsAsO, match.Both)
	named.Friends = annAndBo
	expect(t, Verdict(named), "Congratulations Bo! You have won.")

	beaten := openAt(guestWinsAsO, hostOnly)
	beaten.Computer.Level = coach.Easy
	expect(t, Verdict(beaten), "Computer has won.")
}

func TestNextLevel(t *testing.T) {
	expect(t, NextLevel(flow.State{NextLevel: "5"}), "That is two wins running. Ready for level 5?")
}

func TestOpening(t *testing.T) {
	guestOnly := match.Guest.Sides()
	placing := swap2After(t, "h8")
	choosing := swap2After(t, "h8 i9 j8")
	placingMore := swap2After(t, "h8 i9 j8 a1")
	placingMore.Choices.More = true
	waiting := openAt(placing, hostOnly)
	waiting.Room.Waiting = true

	expect(t, Opening(openAt(placing, hostOnly), annAndBo),
		"Place X, mark 2 of 3. Keep it even: Bo then chooses a side.")
	expect(t, Opening(openAt(placingMore, guestOnly), annAndBo),
		"Place O, mark 5 of 5. Keep it even: Ann then chooses a side.")
	expect(t, Opening(openAt(placing, guestOnly), annAndBo), "Ann is placing the opening marks.")
	expect(t, Opening(openAt(choosing, hostOnly), annAndBo), "Bo is choosing a side.")
	expect(t, Opening(openAt(choosing, guestOnly), annAndBo), "Choose your side. X moves next.")
	expect(t, Opening(openAt(choosing, match.Both), annAndBo), "Bo, choose. X moves next.")

	expect(t, Opening(waiting, annAndBo), "")
	expect(t, Opening(openAt(roundOn(t, "15", "h8"), match.Both), annAndBo), "")
	expect(t, Opening(openAt(ended(placing, match.Resigned, match.Host), hostOnly), annAndBo), "")
}
