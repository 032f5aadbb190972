package coach

import (
	"errors"
	"slices"

	"tictactoe/internal/engine"
	"tictactoe/rules"
)

// forcesFoul reports whether X, who is to move, makes a four in a line that O may not block.
func forcesFoul(position rules.Game, line []rules.Square) bool {
	if position.Variant().Rules() != rules.Renju || position.Turn() != rules.X {
		return false
	}

	for played := 1; played <= len(line); played += 2 {
		if BlockIsForbidden(playLine(position, line[:played])) {
			return true
		}
	}
	return false
}

// ForbiddenBlock returns where the side to move would block a four, and why Renju forbids that, if it does.
func ForbiddenBlock(position rules.Game) (_ rules.ForbiddenError, forbidden bool) {
	if position.Variant().Rules() != rules.Renju {
		return rules.ForbiddenError{}, false
	}

	blocks := squaresThatMake(engine.MakesFive, position, position.Turn().Opponent())
	if len(blocks) != 1 {
		return rules.ForbiddenError{}, false
	}

	_, err := position.Play(blocks[0])
	return errors.AsType[rules.ForbiddenError](err)
}

// BlockIsForbidden reports whether there is a [ForbiddenBlock].
func BlockIsForbidden(position rules.Game) bool {
	_, forbidden := ForbiddenBlock(position)
	return forbidden
}

// foulTempts reports whether O, who is to move, is forbidden a move that looks like a win.
func foulTempts(position rules.Game) bool {
	return slices.ContainsFunc(position.Forbidden(), func(square rules.Square) bool {
		tooSlow := foulAt(position, square) == rules.TwoThrees && hasOpenThree(position, rules.X)
		return !tooSlow
	})
}

// foulHampersDefence reports whether O, who is to move, is forbidden a square in a line where X has three.
// O cannot stop that three there, nor the four that may follow.
func foulHampersDefence(position rules.Game) bool {
	const three = 3
	for _, square := range position.Forbidden() {
		for stretch := range stretchesThrough(square, lineLength(position.Variant())) {
			marks, _ := stretch.marksOf(position, rules.X)
			if len(marks) == three {
				return true
			}
		}
	}
	return false
}

// foulAt returns why the side to move may not play on a square, if Renju forbids it.
func foulAt(game rules.Game, square rules.Square) rules.Foul {
	_, err := game.Play(square)
	forbidden, _ := errors.AsType[rules.ForbiddenError](err)
	return forbidden.Foul
}

// overlineMisleads reports whether a line of six spoils what seems urgent: a five of either side,
// or a four of the side to move that could not be stopped.
func overlineMisleads(position rules.Game) bool {
	set := position.Variant().Rules()
	if set != rules.Exact && set != rules.Caro {
		return false
	}

	seeming := borrowThreatMapUnder(rules.Freestyle, position)
	defer threatMaps.Put(seeming)
	actual := borrowThreatMapUnder(rules.Exact, position)
	defer threatMaps.Put(actual)

	spoiled := func(mark rules.Mark, kind engine.Threat) bool {
		fallsShort := func(square rules.Square) bool { return actual.Threat(square, mark) < kind }
		return slices.ContainsFunc(seeming.Squares(mark, kind), fallsShort)
	}
	falseFive := spoiled(rules.O, engine.MakesFive) || spoiled(rules.X, engine.MakesFive)
	return falseFive || spoiled(position.Turn(), engine.MakesOpenFour)
}

// borrowThreatMapUnder is borrowThreatMap for the same marks under other rules.
func borrowThreatMapUnder(set rules.RuleSet, game rules.Game) *engine.ThreatMap {
	threatMap, _ := threatMaps.Get().(*engine.ThreatMap)
	threatMap.SetPosition(game.Variant().WithRules(set), game.Position())
	return threatMap
}
