package engine

import "tictactoe/rules"

// score is how good a position is for the side to move. From proven upwards it is a
// forced win, and falls short of win by the plies to the five. Losses are the negatives.
type score int32

const (
	// maxPly bounds the length of a line in the main search. A series of fours may go on to fill the board.
	maxPly      = 120
	longestLine = rules.MaxSide * rules.MaxSide

	maxEval  score = 4000 // the most that an evaluation can be
	win      score = 30000
	proven         = win - 2*longestLine
	infinity       = win + 1
)

// The plies that each kind of winning move takes to reach five, itself included.
const (
	pliesByFive     = 1
	pliesByOpenFour = 3
	pliesByFork     = 5 // a four and a three, or two threes
)

// winAt is the score of making five with the given ply, counted from the root.
func winAt(ply int) score { return win - score(ply) }

func (s score) isWin() bool   { return s >= proven }
func (s score) isLoss() bool  { return s <= -proven }
func (s score) decided() bool { return s.isWin() || s.isLoss() }

// asEval returns the nearest score that proves nothing.
func (s score) asEval() score { return max(-maxEval, min(s, maxEval)) }

// delayed puts a forced win or loss some plies further off, and leaves an evaluation alone.
func (s score) delayed(plies int) score {
	if s.isWin() {
		return s - score(plies)
	}
	if s.isLoss() {
		return s + score(plies)
	}
	return s
}

// movesToFive returns how many moves the winner of a decided score needs.
func (s score) movesToFive() int {
	if s.isWin() {
		return int(win-s+1) / 2
	}
	return int(win+s) / 2
}

// depth is how much further to search, in sixteenths of a ply, so that a forced
// move can cost less than a free one.
type depth int

const onePly depth = 16

// times returns the depth in plies, multiplied by a factor before it is rounded.
func (d depth) times(factor int) int { return factor * int(d) / int(onePly) }

// squaredTimes does the same for the square of the depth in plies.
func (d depth) squaredTimes(factor int) int { return factor * int(d*d) / int(onePly*onePly) }
