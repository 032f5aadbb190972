package phrase

import (
	"cmp"
	"fmt"

	"tictactoe/internal/coach"
	"tictactoe/internal/practice"
	"tictactoe/rules"
)

// Source says what kind of puzzle one is.
func Source(p coach.Puzzle) string {
	switch p.Source() {
	case coach.Lesson:
		return "Lesson"
	case coach.SecondTry:
		return "Try again"
	case coach.Classic:
		return "3x3 puzzle"
	case coach.OwnGame:
		return "From your games"
	}
	return "Puzzle"
}

// DailyTitle is what the puzzle of the day is called.
const DailyTitle = "Puzzle of the day"

// Task returns a lesson's title, or what a puzzle asks for.
func Task(p coach.Puzzle) string { return cmp.Or(p.Title, aim(p)) }

// aim says in a few words what a puzzle asks for.
func aim(p coach.Puzzle) string {
	if p.Goal == coach.Win {
		return fmt.Sprintf("Win in %d", p.WinIn)
	}
	return "Defend"
}

// Practice says what is to be done in a puzzle, or what has come of it.
func Practice(a practice.Attempt, name Namer) string {
	switch a.Phase {
	case practice.Checking:
		return "Checking…"
	case practice.Solved:
		return puzzleSolved(a.Puzzle)
	case practice.Refuted:
		return refutation(a.Puzzle, a.Ruling, name)
	}

	if a.Told != practice.NoHint {
		return hintStep(a, name)
	}
	if a.Game != a.Puzzle.Game {
		return onTheWay(a.Game, name)
	}
	return puzzleTask(a.Puzzle)
}

// onTheWay follows a right move and its answer. An answer far from a four needs a reason.
func onTheWay(game rules.Game, name Namer) string {
	beforeAnswer := game.Rewind(game.Len() - 1)
	if block, forbidden := coach.ForbiddenBlock(beforeAnswer); forbidden {
		return "Good. " + mayNotBlock(block, name) + ". Finish the line."
	}
	return fmt.Sprintf("Good. %s answers %s. Go on to the win.", beforeAnswer.Turn(), name(game.Last()))
}

func mayNotBlock(block rules.ForbiddenError, name Namer) string {
	return fmt.Sprintf("O may not block at %s, which would make %s", name(block.Square), block.Foul)
}

func puzzleTask(p coach.Puzzle) string {
	solver := p.Game.Turn()

	switch {
	case p.Text != "":
		return p.Text
	case p.WinIn == 1:
		return fmt.Sprintf("You are %s. Win with one move.", solver)
	case p.Goal == coach.Win && p.Game.Variant().IsClassic():
		return fmt.Sprintf("You are %s. You can win in %d moves. Find the first.", solver, p.WinIn)
	case p.Goal == coach.Win:
		return fmt.Sprintf("You are %s. Find the forced win in %d.", solver, p.WinIn)
	case p.Source() == coach.Classic:
		return fmt.Sprintf("You are %s. Stop %s from winning.", solver, opponentIn(p))
	case p.OnlySolutionsHold():
		return fmt.Sprintf("You are %s. Only one move stops a forced win. Find it.", solver)
	}
	return fmt.Sprintf("You are %s. Find a better move than the one that was played.", solver)
}

func puzzleSolved(p coach.Puzzle) string {
	switch {
	case p.Goal == coach.Win:
		return "Solved. That is the win."
	case p.IsNearlyLost():
		return "Solved. That is better, though the game stays hard."
	}
	return "Solved. That move holds."
}

// refutation says what is wrong with a move in a puzzle.
func refutation(p coach.Puzzle, ruling coach.Ruling, name Namer) string {
	if len(ruling.Line) == 0 {
		return "Not that: it ends the game without a win."
	}
	opponent := opponentIn(p)
	answer := name(ruling.Line[0])

	switch {
	case ruling.WinIn > 0:
		return "That wins too, but there is a quicker way."
	case ruling.LossIn > 0:
		return fmt.Sprintf("Not that: %s plays %s and wins in %d.", opponent, answer, ruling.LossIn)
	case p.Goal == coach.Win && p.Game.Variant().IsClassic():
		return fmt.Sprintf("Not that: %s answers %s, and the win is gone.", opponent, answer)
	case p.Goal == coach.Win:
		return fmt.Sprintf("Not that: %s answers %s, and no forced win is found.", opponent, answer)
	}
	return fmt.Sprintf("Not that: %s looks strong for %s.", answer, opponent)
}
