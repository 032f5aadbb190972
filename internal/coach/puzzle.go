package coach

import (
	"fmt"
	"hash/crc32"
	"strings"

	"tictactoe/rules"
)

// Goal is what a puzzle asks for.
type Goal string

// The goals.
const (
	Win    Goal = "win"
	Defend Goal = "defend"
)

// Puzzle is a position, in which the solver is to move.
type Puzzle struct {
	// ID names it in a player's progress. A second try during a review has none.
	ID   string
	Game rules.Game
	Goal Goal
	// WinIn counts the solver's moves to a forced win.
	WinIn int
	// Solutions is first moves that are known to be right. Others may be.
	Solutions []rules.Square
	// MinChance is the least of the solver's chances that a defence must keep. At 1, only the solutions will do.
	MinChance float64
	Theme     Theme
	// Rating is an estimate of how hard it is. Only a composed puzzle has one.
	Rating int
	// Title and Text are a lesson's.
	Title, Text string
}

// OnlySolutionsHold reports whether a defence has no other right moves than those that it lists.
func (p Puzzle) OnlySolutionsHold() bool { return p.MinChance == 1 }

// IsNearlyLost reports whether a defence is of a game in which there is hardly a chance to keep.
func (p Puzzle) IsNearlyLost() bool { return p.MinChance < 0 }

// ownPrefix begins the ID of a puzzle from the player's own games.
const ownPrefix = "own"

// IsOwn reports whether a puzzle comes from the player's own games.
func (p Puzzle) IsOwn() bool { return strings.HasPrefix(p.ID, ownPrefix) }

// Source is where a puzzle comes from.
type Source uint8

// The sources.
const (
	Composed Source = iota
	Lesson
	Classic   // a built-in puzzle at 3x3
	OwnGame   // a blunder that was collected from a review
	SecondTry // a move of the game under review, which is on no list
)

// Source returns where the puzzle comes from.
func (p Puzzle) Source() Source {
	switch {
	case p.Title != "":
		return Lesson
	case p.ID == "":
		return SecondTry
	case p.IsOwn():
		return OwnGame
	case p.Game.Variant().IsClassic():
		return Classic
	}
	return Composed
}

// Retry returns the puzzle of doing better than the move that was played in a position.
func Retry(position rules.Game, assessment Assessment) Puzzle {
	solutions := []rules.Square{assessment.Move}
	if assessment.WinIn > 0 {
		return Puzzle{Game: position, Goal: Win, WinIn: assessment.WinIn, Solutions: solutions}
	}

	// Any move will do that a review would not call a mistake.
	bestChance := chanceFor(position.Turn(), assessment.Chance)
	return Puzzle{Game: position, Goal: Defend, Solutions: solutions, MinChance: bestChance - mistakeLoss}
}

// PuzzleID returns the ID of a built-in puzzle. It comes from the position, so players
// keep their progress on a puzzle that is composed again.
func PuzzleID(goal Goal, game rules.Game) string { return positionID(string(goal), game) }

// positionID returns an ID that stays with a position, wherever it stands in a list.
// Saved progress holds these IDs, so the bytes that are summed must not change.
func positionID(prefix string, game rules.Game) string {
	description := fmt.Append(nil, game.Variant(), game.Variant().Rules(), game.Position())
	return fmt.Sprintf("%s-%08x", prefix, crc32.ChecksumIEEE(description))
}
