package rules

// A three is real only if a move that makes it a straight four is itself allowed, and makes
// no five. So judging one move may mean judging others, to any depth, and in a crowded
// position their number can multiply with each level. Two things keep it small: the judge
// stops as soon as the verdict is certain, and it glances at all the moves of one level
// before it goes deeper into any.

// threesOfAFoul is how many real threes a move may not make.
const threesOfAFoul = 2

// judge finds O's fouls in one position.
type judge struct {
	board  lineBoard
	shapes *shapeTable
	// glances counts the work done.
	glances int
}

func newJudge(g *Game) *judge {
	j := &judge{shapes: allShapes()}
	j.board.fill(g)
	return j
}

// foulAt judges an O on an empty square.
func (j *judge) foulAt(s Square) Foul {
	var move glance
	j.glanceAt(pointOf(s), &move)
	if move.inDoubt() && j.makesTwoThrees(&move) {
		return TwoThrees
	}
	return move.foul
}

// glance is what a move of O's makes, as far as its own four lines tell.
type glance struct {
	at     point
	shapes [len(directions)]shape
	wins   bool
	// foul is never TwoThrees, which takes more than a glance.
	foul Foul
	// threes counts both the real and the false.
	threes int
}

// barred reports whether the move can make no three real, whatever its own threes are.
func (g *glance) barred() bool { return g.wins || g.foul != NoFoul }

// inDoubt reports whether the verdict depends on which threes are real.
func (g *glance) inDoubt() bool { return !g.barred() && g.threes >= threesOfAFoul }

// glanceAt fills in a new glance.
func (j *judge) glanceAt(p point, move *glance) {
	j.glances++
	move.at = p

	var fours int8
	overline := false
	for d, at := range p.places() {
		s := j.shapes.shapeOf(j.board.window(d, at))
		move.shapes[d] = s
		fours += s.fours

		switch {
		case s.length == five:
			move.wins = true
			return
		case s.length > five:
			overline = true
		case s.isThree():
			move.threes++
		}
	}

	switch {
	case overline:
		move.foul = Overline
	case fours >= 2:
		move.foul = TwoFours
	}
}

// tally counts a move's threes while they are judged.
type tally struct{ real, possible int }

func (t tally) isFoul() bool  { return t.real >= threesOfAFoul }
func (t tally) certain() bool { return t.isFoul() || t.possible < threesOfAFoul }

func (t *tally) add(isReal bool) {
	if isReal {
		t.real++
	} else {
		t.possible--
	}
}

// three holds the moves that make a three a straight four. A missing one is a zero glance.
type three [2]glance

func (t *three) inDoubt() bool { return t[0].inDoubt() || t[1].inDoubt() }

// makesTwoThrees reports whether two of the threes that a move makes are real.
func (j *judge) makesTwoThrees(move *glance) bool {
	j.board.toggle(move.at)
	defer j.board.toggle(move.at)

	count := tally{possible: move.threes}
	var threes [len(directions)]three
	var doubtful [len(directions)]bool
	for d, s := range move.shapes {
		if !s.isThree() || count.certain() {
			continue
		}
		plainlyReal := j.glanceAtThree(move, d, &threes[d])
		doubtful[d] = !plainlyReal && threes[d].inDoubt()
		if !doubtful[d] {
			count.add(plainlyReal)
		}
	}

	for d := range threes {
		if doubtful[d] && !count.certain() {
			count.add(j.isReal(&threes[d]))
		}
	}
	return count.isFoul()
}

// glanceAtThree fills in a move's three in one direction, and reports whether that shows it to be real.
func (j *judge) glanceAtThree(move *glance, d int, t *three) bool {
	for i, steps := range move.shapes[d].completions {
		if steps == 0 {
			continue
		}

		completion := &t[i]
		j.glanceAt(move.at.step(directions[d], steps), completion)
		if !completion.barred() && !completion.inDoubt() {
			return true
		}
	}
	return false
}

// isReal reports whether O may play any of a three's moves that a glance left in doubt.
func (j *judge) isReal(t *three) bool {
	for i := range t {
		if t[i].inDoubt() && !j.makesTwoThrees(&t[i]) {
			return true
		}
	}
	return false
}
