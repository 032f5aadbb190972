package rules

// These methods judge a foul straight from its definition, with no thought for speed.
// They are the oracle for the judge.

// foulByDefinition judges an O on an empty square.
func (g *Game) foulByDefinition(s Square) Foul {
	g.place(s, O)
	defer g.remove(s, O)

	switch {
	case g.hasWinThrough(s):
		return NoFoul
	case g.hasOverlineThrough(s):
		return Overline
	case g.hasTwoFoursThrough(s):
		return TwoFours
	case g.hasTwoThreesThrough(s):
		return TwoThrees
	default:
		return NoFoul
	}
}

func (g *Game) hasOverlineThrough(s Square) bool {
	for _, d := range directions {
		if g.lineThrough(s, d).length > five {
			return true
		}
	}
	return false
}

func (g *Game) hasTwoFoursThrough(s Square) bool {
	fours := 0
	for _, d := range directions {
		fours += g.countFours(g.lineThrough(s, d))
	}
	return fours >= 2
}

// countFours counts the fours that an unbroken line of Os is part of. It can be
// two, as in O.OOO.O, but a straight four counts once.
func (g *Game) countFours(l line) int {
	if g.isStraightFour(l) {
		return 1
	}
	return g.waysToFive(l)
}

func (g *Game) isStraightFour(l line) bool { return l.length == five-1 && g.waysToFive(l) == 2 }

// waysToFive counts the ends of an unbroken line of Os at which one more would make exactly five.
func (g *Game) waysToFive(l line) int {
	ways := 0
	for _, end := range l.neighbours() {
		if !g.isEmpty(end) {
			continue
		}
		g.place(end, O)
		if g.lineThrough(end, l.direction).length == five {
			ways++
		}
		g.remove(end, O)
	}
	return ways
}

func (g *Game) hasTwoThreesThrough(s Square) bool {
	// Proving a three real is recursive and slow, so a quick test comes first.
	candidates := make([]direction, 0, len(directions))
	for _, d := range directions {
		if g.mayBeThree(s, d) {
			candidates = append(candidates, d)
		}
	}
	if len(candidates) < 2 {
		return false
	}

	threes := 0
	for _, d := range candidates {
		if g.isRealThree(g.lineThrough(s, d)) {
			threes++
		}
	}
	return threes >= 2
}

// mayBeThree reports whether three Os, that on s among them, are close enough
// to be a three, and are not already part of a four.
func (g *Game) mayBeThree(s Square, d direction) bool {
	const reach = 3 // from one end of a straight four to the other
	marks := 0
	for i := -reach; i <= reach; i++ {
		if g.at(s.step(d, i)) == O {
			marks++
		}
	}
	return marks >= 3 && g.countFours(g.lineThrough(s, d)) == 0
}

// isRealThree reports whether an allowed move at an end of an unbroken line of Os
// would make a straight four, and no five.
func (g *Game) isRealThree(l line) bool {
	for _, end := range l.neighbours() {
		if !g.isEmpty(end) {
			continue
		}
		g.place(end, O)
		makesStraightFour := g.isStraightFour(g.lineThrough(end, l.direction)) && !g.hasWinThrough(end)
		g.remove(end, O)

		if makesStraightFour && g.foulByDefinition(end) == NoFoul {
			return true
		}
	}
	return false
}
