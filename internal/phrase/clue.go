package phrase

import (
	"fmt"

	"tictactoe/internal/coach"
	"tictactoe/internal/practice"
	"tictactoe/rules"
)

// ideas tell a solver what to look for, and not where.
var ideas = map[coach.Theme]string{
	coach.MakeFive:       "you can win at once.",
	coach.OpenFour:       "make a four with both ends free.",
	coach.TwoFours:       "one mark can make two fours.",
	coach.FourAndThree:   "one mark can make a four and an open three.",
	coach.TwoThrees:      "one mark can make two open threes.",
	coach.ChainOfFours:   "make one four after another.",
	coach.ChainOfThreats: "make a threat with every move.",
	coach.QuietMove:      "begin quietly, with no four or open three.",
	coach.ForbiddenPoint: "it turns on a square that is forbidden to O.",
	coach.Overline:       "six in a line do not win here.",
	coach.Fork:           "watch for a mark that makes two ways to win.",
	coach.BlockFour:      "your opponent is about to finish a line.",
	coach.BlockThree:     "your opponent has an open three.",
	coach.StopAttack:     "find where your opponent's lines meet.",
}

// hintStep gives as much of a puzzle's hint as has been asked for.
func hintStep(a practice.Attempt, name Namer) string {
	switch a.Told {
	case practice.TheIdea:
		return "Hint 1 of 3: " + Idea(a.Clue)
	case practice.TheArea:
		return "Hint 2 of 3: " + whereToLook(a.Clue.Area, name)
	}
	return fmt.Sprintf("Hint: %s (%s).", name(a.Clue.Square), clueReason(a, name))
}

// LookFor tells what to look for in a puzzle on a theme. It begins in lower case.
func LookFor(theme coach.Theme) string { return ideas[theme] }

// Idea is [LookFor] for a clue, which may have no theme.
func Idea(clue coach.Clue) string {
	switch {
	case clue.Theme != "":
		return LookFor(clue.Theme)
	case isForcing(clue.Makes):
		return "make a threat that must be answered."
	case isForcing(clue.Takes):
		return "take a square that your opponent wants."
	}
	return LookFor(coach.QuietMove)
}

func whereToLook(area coach.Area, name Namer) string {
	return fmt.Sprintf("look between %s and %s.", name(area.First), name(area.Last))
}

// clueReason gives the strongest fact that speaks for the move of a clue.
func clueReason(a practice.Attempt, name Namer) string {
	clue := a.Clue
	onlyDefence := a.Puzzle.Goal == coach.Defend && a.Puzzle.Source() == coach.Composed
	saysNothing := clue.WinIn == 0 && !clue.Defends && !isForcing(max(clue.Makes, clue.Takes))

	next, _ := a.Game.Play(clue.Square) // a clue's move is legal
	block, trapped := coach.ForbiddenBlock(next)

	switch {
	case trapped:
		return "makes a four, and " + mayNotBlock(block, name)
	case onlyDefence && !clue.Defends:
		return fmt.Sprintf("the one move that stops %s's forced win", opponentIn(a.Puzzle))
	case saysNothing && !a.Game.Variant().IsClassic():
		return "it keeps your best chances"
	}
	return hintReason(clue.Hint, a.Game)
}

func opponentIn(p coach.Puzzle) rules.Mark { return p.Game.Turn().Opponent() }
