package phrase

import (
	"fmt"

	"tictactoe/internal/coach"
	"tictactoe/internal/command"
	"tictactoe/internal/engine"
	"tictactoe/internal/flow"
	"tictactoe/internal/match"
	"tictactoe/rules"
)

// choiceCommands has the command that makes each choice of a Swap2 opening.
var choiceCommands = map[match.Kind]command.ID{
	match.TakeO:     command.TakeO,
	match.TakeX:     command.TakeX,
	match.PlaceMore: command.PlaceMore,
}

// Hint gives the open game's hint, with its reason. A hint on which side to
// choose names no square, and needs no Namer.
func Hint(s flow.State, name Namer) string {
	if s.Hint.Kind != match.Move {
		choice := choiceCommands[s.Hint.Kind]
		return "Hint: " + choice.Spec().Label + " (it looks best)."
	}

	square := name(s.Hint.Square)
	if s.Stage() != match.Playing {
		return "Hint: " + square + " (leads to an even start)."
	}
	return "Hint: " + square + " (" + hintReason(s.Hint, s.Game) + ")."
}

// hintReason gives the strongest fact that speaks for a move.
func hintReason(hint coach.Hint, game rules.Game) string {
	variant := game.Variant()
	opponent := game.Turn().Opponent()
	made := shape(variant, hint.Makes)
	mainlyTakesTheSquare := hint.Takes > hint.Makes && isForcing(hint.Takes)

	switch {
	case hint.WinIn == 1:
		return "wins"
	case variant.IsClassic():
		return classicHintReason(hint, opponent)
	case hint.LossIn > 0:
		return fmt.Sprintf("the game is lost: %s has a forced win in %d, whatever you play", opponent, hint.LossIn)
	case hint.WinIn > 0 && isForcing(hint.Makes):
		return fmt.Sprintf("makes %s, a forced win in %d", made, hint.WinIn)
	case hint.WinIn > 0:
		return fmt.Sprintf("begins a forced win in %d", hint.WinIn)
	case hint.Defends:
		facesFour := hint.Faces == engine.MakesFive
		return "blocks " + standingThreat(variant, facesFour, hint.FacesCrossing)
	case mainlyTakesTheSquare:
		return fmt.Sprintf("%s could make %s there", opponent, shape(variant, hint.Takes))
	case made != "":
		return "makes " + made
	}
	return "a quiet move; your chances look like " + Percent(hint.Chance)
}

// classicHintReason is [hintReason] in a child's words, for a move that does not win at once.
func classicHintReason(hint coach.Hint, opponent rules.Mark) string {
	made := classicShapes[hint.Makes]

	switch {
	case hint.LossIn > 0:
		return opponent.String() + " can win whatever you play"
	case hint.Makes == engine.MakesOpenFour && hint.WinIn > 0:
		return "makes " + made
	case hint.WinIn > 0:
		return "you can win from there"
	case hint.Defends:
		return "blocks two in a line"
	case hint.Takes == engine.MakesOpenFour:
		return fmt.Sprintf("%s could make %s there", opponent, classicShapes[hint.Takes])
	case made != "":
		return "makes " + made
	}
	return "keeps you safe"
}

// isForcing reports whether a threat must be answered.
func isForcing(threat engine.Threat) bool { return threat >= engine.MakesOpenThree }
