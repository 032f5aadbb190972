package engine

// score is how good a position is for the side to move. Beyond proven it is a
// forced win, and counts the plies to it.
type score int32

const (
	// maxPly bounds the length of a line, and so every stack.
	maxPly = 120

	maxEval  score = 4000 // the most that an evaluation can be
	win      score = 30000
	proven         = win - 2*maxPly
	infinity       = win + 1
)

// winAt is the score of making five with the given ply, counted from the root.
func winAt(ply int) score { return win - score(ply) }

func (s score) decided() bool { return s >= proven || s <= -proven }

// shifted moves a forced win's count by some plies, and leaves an evaluation alone.
func (s score) shifted(plies int) score {
	switch {
	case s >= proven:
		return s - score(plies)
	case s <= -proven:
		return s + score(plies)
	}
	return s
}

// depth is how much further to search, in sixteenths of a ply, so that a forced
// move can cost less than a free one.
type depth int

const onePly depth = 16
