package coach

import (
	"slices"

	"tictactoe/internal/engine"
	"tictactoe/rules"
)

// Threat is a four or an open three on the board. At 3x3 it is two in a line.
type Threat struct {
	Mark rules.Mark
	Four bool
	// Marks is its own squares, and Answers is where it is stopped or, on its owner's turn, carried on.
	// There are none if no one move stops it.
	Marks, Answers []rules.Square
}

// ThreatsIn returns each side's most urgent threats, the one that would win the race first.
func ThreatsIn(game rules.Game) (threats []Threat) {
	if game.Over() {
		return nil
	}
	for _, mark := range [...]rules.Mark{game.Turn().Opponent(), game.Turn()} {
		t := Threat{Mark: mark, Four: true}
		var next []rules.Square
		if game.Variant().IsClassic() {
			next = slices.DeleteFunc(slices.Collect(game.Variant().Squares()), func(s rules.Square) bool {
				return game.At(s) != rules.None || classicBoardOf(game, mark).threat(classicBit(s)) != engine.MakesFive
			})
		} else {
			surveyed(game, func(s *engine.Survey) {
				if next = s.Squares(mark, engine.MakesFive); next == nil {
					next, t.Four = s.Squares(mark, engine.MakesOpenFour), false
				}
				if mark != game.Turn() {
					t.Answers = s.Defences()
				}
			})
		}
		if t.Marks = marksBehind(game, mark, next, t.Four); mark == game.Turn() || game.Variant().IsClassic() && len(next) == 1 {
			t.Answers = next
		}
		if next != nil {
			threats = append(threats, t)
		}
	}
	if len(threats) == 2 && (threats[1].Four || !threats[0].Four) {
		slices.Reverse(threats) // the side to move is quicker
	}
	return threats
}

// marksBehind returns the marks in each open stretch that one of the squares would fill, or all but fill.
func marksBehind(game rules.Game, mark rules.Mark, squares []rules.Square, fills bool) (marks []rules.Square) {
	length := min(game.Variant().Rows(), rules.MinSide)
	for _, square := range squares {
		for _, d := range [...][2]int{{0, 1}, {1, 0}, {1, 1}, {1, -1}} {
			for start := 1 - length; start <= 0; start++ {
				var own []rules.Square
				open := true
				for i := start; i < start+length; i++ {
					s := rules.Square{Row: square.Row + i*d[0], Column: square.Column + i*d[1]}
					if open = open && game.Variant().Contains(s) && game.At(s) != mark.Opponent(); game.At(s) == mark {
						own = append(own, s)
					}
				}
				if open && (len(own) == length-1 || !fills && len(own) == length-2) {
					marks = append(marks, own...)
				}
			}
		}
	}
	return slices.DeleteFunc(slices.Collect(game.Variant().Squares()), func(s rules.Square) bool { return !slices.Contains(marks, s) })
}
