package model

import (
	"tictactoe/internal/coach"
	"tictactoe/rules"
)

// Practise opens the puzzles on a theme, for somebody who plays a variant.
func practise(_ coach.Theme, _ rules.Variant) reply { return reply{open: &puzzleListScreen{}} }
