package phrase

import (
	"testing"

	"tictactoe/internal/coach"
	"tictactoe/internal/gametest"
	"tictactoe/internal/practice"
	"tictactoe/rules"
)

func TestSource(t *testing.T) {
	expect(t, Source(coach.Lessons()[0]), "Lesson")
	expect(t, Source(coach.Puzzles()[0]), "Puzzle")
	expect(t, Source(coach.Puzzle{ID: "own-0badf00d"}), "From your games")
	expect(t, Source(coach.Puzzle{}), "Try again")
}

func TestTask(t *testing.T) {
	expect(t, Task(coach.Puzzle{Goal: coach.Win, WinIn: 3}), "Win in 3")
	expect(t, Task(coach.Puzzle{Goal: coach.Defend}), "Defend")
}

// defenceForO returns an attempt that has come to a phase.
func defenceForO(phase practice.Phase) practice.Attempt {
	a := practice.New(coach.Puzzle{Game: rules.New(standard), Goal: coach.Defend})
	a.Phase = phase
	return a
}

func TestAPuzzleThatIsBeingSolved(t *testing.T) {
	a := defenceForO(practice.Solving)
	expect(t, Practice(a, onFive), "You are O. Find a better move than the one that was played.")

	// Each fact outweighs those before it.
	a.Puzzle.MinChance = 1
	expect(t, Practice(a, onFive), "You are O. Only one move stops a forced win. Find it.")
	a.Puzzle.Goal = coach.Win
	a.Puzzle.WinIn = 3
	expect(t, Practice(a, onFive), "You are O. Find the forced win in 3.")
	a.Puzzle.Text = "Make a four."
	expect(t, Practice(a, onFive), "Make a four.")
	a.Game = gametest.Game(t, "15", "h8 i9")
	expect(t, Practice(a, onFive), "Good. X answers I9. Go on to the win.")
	a.Told = practice.TheIdea
	a.Clue.Theme = coach.TwoFours
	expect(t, Practice(a, onFive), "Hint 1 of 3: one mark can make two fours.")
	a.Phase = practice.Checking
	expect(t, Practice(a, onFive), "Checking…")
}

func TestASolvedPuzzle(t *testing.T) {
	a := defenceForO(practice.Solved)
	expect(t, Practice(a, onFive), "Solved. That move holds.")
	a.Puzzle.MinChance = -0.01
	expect(t, Practice(a, onFive), "Solved. That is better, though the game stays hard.")
	a.Puzzle.Goal = coach.Win
	expect(t, Practice(a, onFive), "Solved. That is the win.")
}

func TestARefutedMove(t *testing.T) {
	a := defenceForO(practice.Refuted)
	expect(t, Practice(a, onFive), "Not that: it ends the game without a win.")
	a.Ruling.Line = gametest.Squares(t, "b2 c3")
	expect(t, Practice(a, onFive), "Not that: B2 looks strong for X.")
	a.Puzzle.Goal = coach.Win
	expect(t, Practice(a, onFive), "Not that: X answers B2, and no forced win is found.")
	a.Ruling.LossIn = 2
	expect(t, Practice(a, onFive), "Not that: X plays B2 and wins in 2.")

	a.Ruling.LossIn = 0
	a.Ruling.WinIn = 5
	expect(t, Practice(a, onFive), "That wins too, but there is a quicker way.")
}

func TestAPuzzleAt3x3HasAChildsWords(t *testing.T) {
	a := practice.New(coach.Puzzle{Game: rules.New(rules.Classic()), Goal: coach.Win, WinIn: 2})
	expect(t, Practice(a, onFive), "You are X. You can win in 2 moves. Find the first.")

	a.Phase = practice.Refuted
	a.Ruling.Line = gametest.Squares(t, "b2")
	expect(t, Practice(a, onFive), "Not that: O answers B2, and the win is gone.")
}

func TestATrapOnAForbiddenPointIsExplained(t *testing.T) {
	game := gametest.GameUnder(t, "15", rules.Renju, "f8 d4 g8 e5 h6 f6 h7 a9 c3")
	a := practice.New(coach.Puzzle{Game: game, Goal: coach.Win, WinIn: 2})
	a.Told = practice.TheMove
	a.Clue.Square = gametest.Square(t, "g7")
	expect(t, Practice(a, onFive), "Hint: G7 (makes a four, and O may not block at H8, which would make two threes).")

	a.Told = practice.NoHint
	a.Game = gametest.Play(t, gametest.Play(t, game, a.Clue.Square), gametest.Square(t, "a1"))
	expect(t, Practice(a, onFive), "Good. O may not block at H8, which would make two threes. Finish the line.")
}
