package phrase

import (
	"fmt"
	"strings"

	"tictactoe/internal/coach"
	"tictactoe/internal/engine"
	"tictactoe/rules"
)

var fiveInARowShapes = map[engine.Threat]string{
	engine.MakesTwos:      "two lines to build on",
	engine.MakesThree:     "a three",
	engine.MakesOpenThree: "an open three",
	engine.MakesThreePlus: "an open three",
	engine.MakesTwoThrees: "two open threes at once",
	engine.MakesFour:      "a four",
	engine.MakesFourPlus:  "a four",
	engine.MakesFourThree: "a four and an open three at once",
	engine.MakesOpenFour:  "two ways to five",
	engine.MakesFive:      "five",
}

// classicShapes names the shapes of 3x3 by those that are as near to a win in five in a row.
var classicShapes = map[engine.Threat]string{
	engine.MakesFour:     "two in a line",
	engine.MakesOpenFour: "two ways to win",
	engine.MakesFive:     "three in a row",
}

// shape names what a move makes, or returns nothing if that is not worth a name.
func shape(v rules.Variant, made engine.Threat) string {
	if v.IsClassic() {
		return classicShapes[made]
	}
	return fiveInARowShapes[made]
}

// standingThreat names a threat that is on the board.
func standingThreat(v rules.Variant, isFour, isCrossing bool) string {
	switch {
	case isFour:
		return shape(v, engine.MakesFour)
	case isCrossing:
		return "a way to make two fours at once"
	}
	return shape(v, engine.MakesOpenThree)
}

// Threats says each side's most urgent threats, and where they are answered or carried on.
func Threats(game rules.Game, threats []coach.Threat, name Namer) string {
	var sentences []string
	for _, threat := range threats {
		what := fmt.Sprintf("%s has %s.", threat.Mark, standingThreat(game.Variant(), threat.Four, threat.Crossing))
		sentences = append(sentences, what, whereToPlay(threat, game.Turn(), name))
	}
	return strings.Join(sentences, " ")
}

func whereToPlay(threat coach.Threat, turn rules.Mark, name Namer) string {
	if len(threat.Answers) == 0 {
		return "No one move stops it."
	}

	squares := name.List(threat.Answers, " or ")
	if threat.Mark == turn {
		return "Carry it on at " + squares + "."
	}
	return "Answer at " + squares + "."
}
