package coach

import "tictactoe/rules"

// PuzzleID returns the ID of a built-in puzzle. It comes from the position, so players
// keep their progress on a puzzle that is composed again.
func PuzzleID(goal Goal, game rules.Game) string { return nameOf(string(goal), game) }
