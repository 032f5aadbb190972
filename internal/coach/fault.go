package coach

import (
	"slices"

	"tictactoe/internal/match"
	"tictactoe/rules"
)

// Fault is a move that has a verdict, and the facts on the board that explain it.
// They are worked out from the assessments, so a review that was kept has them too.
type Fault struct {
	Assessment
	// Position is the one before the move.
	Position rules.Game
	// Played is the move, and By who made it.
	Played rules.Square
	By     match.Seat
	// ChanceAfter is O's.
	ChanceAfter float64
	// Foul is set if the move was a forbidden one.
	Foul rules.Foul

	// Better is the move to make instead. A mark that is judged on balance has none.
	Better Play
	// Shown is how the missed win begins, or else the reply that the move allows. It has three
	// plays where the first says too little, and none if the move ended the game.
	Shown []Play

	// ReplyBlocks is the threat that the move made, if the reply stops it.
	ReplyBlocks []Formation
	// BetterPrevents is set if, after the better move, the reply would not make what it does.
	BetterPrevents bool
	// BetterDenies is what the opponent could have made on the better move's square.
	BetterDenies []Formation
	// ReplyDenies is what the mover could have made next, on the reply's square.
	ReplyDenies []Formation
}

// Reply returns the opponent's move that the fault allows, or the zero square if it is not about one.
func (f Fault) Reply() rules.Square {
	if f.Verdict == MissedWin || len(f.Shown) == 0 {
		return rules.Square{}
	}
	return f.Shown[0].Square
}

// Play is a move, and what it makes that is worth a name.
type Play struct {
	Square rules.Square
	Mark   rules.Mark
	Makes  []Formation
	// Unblockable is set if it makes one four, whose block is forbidden.
	Unblockable bool
}

// Finishes returns where the play's fours win.
func (p Play) Finishes() []rules.Square {
	var finishes []rules.Square
	for _, formation := range p.Makes {
		finishes = append(finishes, formation.Finishes...)
	}
	return finishes
}

// Marks returns the squares of all that the play makes, but for its own.
func (p Play) Marks() []rules.Square {
	var marks []rules.Square
	for _, formation := range p.Makes {
		marks = append(marks, without(formation.Marks, p.Square)...)
	}
	return marks
}

// Fault explains the move that follows the first n, if it has a verdict.
func (r Review) Fault(n int) (Fault, bool) {
	judged := r.At(n)
	if judged.Verdict == "" {
		return Fault{}, false
	}

	after := r.At(n + 1)
	next := r.round.Game.Rewind(n + 1)
	fault := Fault{
		Assessment:  judged,
		Position:    next.Rewind(n),
		Played:      next.Last(),
		By:          r.round.PlacedBy(n),
		ChanceAfter: after.Chance,
		Foul:        next.Outcome().Foul(),
	}
	if judged.OnBalance {
		return fault, true
	}

	fault.Better = playIn(fault.Position, judged.Move)
	switch {
	case judged.WinIn > 0:
		fault.Shown = startOfWin(fault.Position, judged)
	case next.Variant().IsClassic() && after.WinIn > 0:
		fault.Shown = startOfWin(next, after)
	case !next.Over():
		fault.addReply(next, after.Move)
	}
	return fault, true
}

// startOfWin returns the first play of a win, and unless that all but ends it, the answer and the next.
func startOfWin(position rules.Game, won Assessment) []Play {
	const plies = 3

	if won.WinIn <= obviousWinIn || len(won.Line) < plies {
		return []Play{playIn(position, won.Move)}
	}

	var plays []Play
	for i, move := range won.Line[:plies] {
		plays = append(plays, playIn(playLine(position, won.Line[:i]), move))
	}
	return plays
}

// addReply adds the opponent's reply in the position after the move, and how the better move bears on it.
func (f *Fault) addReply(next rules.Game, square rules.Square) {
	reply := playIn(next, square)
	f.Shown = []Play{reply}

	threat := worthNaming(formationsThrough(next, next.Last()))
	if len(threat) > 0 && threat[0].Grade.forces() {
		left := formationsThrough(playLine(next, []rules.Square{square}), next.Last())
		if len(left) == 0 || !left[0].Grade.forces() {
			f.ReplyBlocks = threat[:1]
		}
	}

	afterBetter := playLine(f.Position, []rules.Square{f.Better.Square})
	f.BetterPrevents = isWeaker(playIn(afterBetter, square).Makes, reply.Makes)
	f.BetterDenies = playIn(next, f.Better.Square).Makes
	f.ReplyDenies = playIn(withTurn(next, f.Position.Turn()), square).Makes
}

// isWeaker reports whether what one play makes falls short of what another does.
// To lose only a second formation that forces nothing is too little to be told.
func isWeaker(some, others []Formation) bool {
	if len(others) > 1 && !others[1].Grade.forces() {
		others = others[:1]
	}

	byGrade := func(a, b Formation) int { return int(a.Grade) - int(b.Grade) }
	return slices.CompareFunc(some, others, byGrade) < 0
}

// playIn says what a move would make. One that cannot be played makes nothing.
func playIn(position rules.Game, square rules.Square) Play {
	play := Play{Square: square, Mark: position.Turn()}
	next, err := position.Play(square)
	if err != nil {
		return play
	}

	play.Makes = worthNaming(formationsThrough(next, square))
	play.Unblockable = len(play.Finishes()) == 1 && BlockIsForbidden(next)
	return play
}
