package phrase

import (
	"testing"

	"tictactoe/internal/coach"
	"tictactoe/internal/engine"
	"tictactoe/internal/gametest"
	"tictactoe/internal/match"
	"tictactoe/rules"
)

// hintAtB2 words a hint to play B2.
func hintAtB2(t *testing.T, round match.Round, hint coach.Hint) string {
	t.Helper()
	s := openAt(round, match.Both)
	s.Hint = hint
	s.Hint.Request = match.Request{Kind: match.Move, Square: gametest.Square(t, "b2")}
	return Hint(s, onFive)
}

func TestAHintInASwap2Opening(t *testing.T) {
	expect(t, hintAtB2(t, swap2After(t, "h8"), coach.Hint{}), "Hint: B2 (leads to an even start).")

	s := openAt(swap2After(t, "h8 i9 j8"), match.Both)
	for kind, want := range map[match.Kind]string{
		match.TakeO:     "Hint: Take O (it looks best).",
		match.TakeX:     "Hint: Take X (it looks best).",
		match.PlaceMore: "Hint: Place two more (it looks best).",
	} {
		s.Hint.Kind = kind
		expect(t, Hint(s, nil), want)
	}
}

func TestAHintGivesItsStrongestReason(t *testing.T) {
	var hint coach.Hint
	expectReason := func(want string) {
		t.Helper()
		expect(t, hintAtB2(t, roundOn(t, "15", ""), hint), "Hint: B2 ("+want+").")
	}

	hint.Chance = 0.6
	expectReason("a quiet move; your chances look like 60%")
	hint.Makes = engine.MakesTwos
	hint.Takes = engine.MakesThree
	expectReason("makes two lines to build on")
	hint.Takes = engine.MakesOpenThree
	expectReason("X could make an open three there")
	hint.Makes = engine.MakesOpenThree
	expectReason("makes an open three")

	hint.Defends = true
	hint.Faces = engine.MakesOpenFour
	expectReason("blocks an open three")
	hint.Faces = engine.MakesFive
	expectReason("blocks a four")

	hint.WinIn = 3
	expectReason("makes an open three, a forced win in 3")
	hint.Makes = engine.MakesThree
	expectReason("begins a forced win in 3")
	hint.WinIn = 1
	expectReason("wins")

	hint.WinIn = 0
	hint.LossIn = 2
	expectReason("the game is lost: X has a forced win in 2, whatever you play")
}

func TestEachShapeHasItsName(t *testing.T) {
	expectReason := func(size string, makes engine.Threat, want string) {
		t.Helper()
		var hint coach.Hint
		hint.Makes = makes
		expect(t, hintAtB2(t, roundOn(t, size, ""), hint), "Hint: B2 ("+want+").")
	}

	expectReason("15", engine.MakesThree, "makes a three")
	expectReason("15", engine.MakesThreePlus, "makes an open three")
	expectReason("15", engine.MakesTwoThrees, "makes two open threes at once")
	expectReason("15", engine.MakesFour, "makes a four")
	expectReason("15", engine.MakesFourPlus, "makes a four")
	expectReason("15", engine.MakesFourThree, "makes a four and an open three at once")
	expectReason("15", engine.MakesOpenFour, "makes two ways to five")
	expectReason("15", engine.MakesFive, "makes five")

	expectReason("3", engine.Quiet, "keeps you safe")
	expectReason("3", engine.MakesFour, "makes two in a line")
	expectReason("3", engine.MakesOpenFour, "makes two ways to win")
	expectReason("3", engine.MakesFive, "makes three in a row")
}

func TestAHintAtClassicIsInAChildsWords(t *testing.T) {
	fork := coach.MoveThreats{Makes: engine.MakesOpenFour}
	reasons := map[string]coach.Hint{
		"wins":                               {WinIn: 1},
		"makes two ways to win":              {WinIn: 2, MoveThreats: fork},
		"you can win from there":             {WinIn: 3},
		"O can win whatever you play":        {LossIn: 2},
		"blocks two in a line":               {MoveThreats: coach.MoveThreats{Defends: true}},
		"O could make two ways to win there": {MoveThreats: coach.MoveThreats{Takes: engine.MakesOpenFour}},
	}
	for want, hint := range reasons {
		expect(t, hintAtB2(t, roundOn(t, "3", ""), hint), "Hint: B2 ("+want+").")
	}
}

func TestThreats(t *testing.T) {
	oToMove := rules.New(standard)
	ownThree := coach.Threat{Mark: rules.O, Answers: gametest.Squares(t, "e8 i8")}
	four := coach.Threat{Mark: rules.X, Four: true, Answers: gametest.Squares(t, "a5")}
	unstoppable := coach.Threat{Mark: rules.O, Four: true}

	expect(t, Threats(oToMove, nil, onFive), "")
	expect(t, Threats(oToMove, []coach.Threat{four, ownThree}, onFive),
		"X has a four. Answer at A5. O has an open three. Carry it on at E8 or I8.")
	expect(t, Threats(rules.New(classic), []coach.Threat{unstoppable}, onFive),
		"O has two in a line. No one move stops it.")
}

func TestTwoBlockedThreesAreNotCalledAnOpenThree(t *testing.T) {
	game := gametest.Game(t, "15", "e8 d8 f8 h4 g8 a1 h5 a15 h6 o1 h7")
	expect(t, Threats(game, coach.ThreatsIn(game), onFive)[:40], "O has a way to make two fours at once. A")

	hint := coach.NewPool(1).Hint(t.Context(), match.New(game, match.Host).Round)
	if !hint.FacesCrossing {
		t.Errorf("got %+v", hint)
	}
}
