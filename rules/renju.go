package rules

import (
	"errors"
	"fmt"
)

// Foul is why Renju forbids a move of O's. The zero value allows it.
type Foul uint8

// The fouls. A move that makes exactly five is never one.
const (
	NoFoul Foul = iota
	Overline
	TwoFours
	TwoThrees
)

var foulNames = [...]string{
	NoFoul:    "no foul",
	Overline:  "an overline",
	TwoFours:  "two fours",
	TwoThrees: "two threes",
}

// String names the foul: "an overline", "two fours" or "two threes".
func (f Foul) String() string { return foulNames[int(f)%len(foulNames)] }

// ForbiddenError refuses a move that Renju forbids.
type ForbiddenError struct {
	Square Square
	Foul   Foul
}

func (e ForbiddenError) Error() string {
	return fmt.Sprintf("row %d, column %d is forbidden to O: it makes %s", e.Square.Row, e.Square.Column, e.Foul)
}

// Forbidden returns the empty squares that the side to move may not play, in reading order.
func (g Game) Forbidden() []Square {
	if !g.foulsApply() {
		return nil
	}
	return g.forbiddenBy(newJudge(&g))
}

func (g *Game) forbiddenBy(j *judge) []Square {
	var forbidden []Square
	for s := range g.variant.Squares() {
		if g.isEmpty(s) && j.foulAt(s) != NoFoul {
			forbidden = append(forbidden, s)
		}
	}
	return forbidden
}

// PlayOrLose is [Game.Play] as a referee has it: a forbidden move is played, and loses.
func (g Game) PlayOrLose(s Square) (Game, error) {
	next, err := g.Play(s)
	forbidden, ok := errors.AsType[ForbiddenError](err)
	if !ok {
		return next, err
	}

	g.addMove(s, O)
	g.winner = X
	g.foul = forbidden.Foul
	return g, nil
}

// foulsApply reports whether the side to move can have forbidden moves, which only O has, in Renju.
func (g *Game) foulsApply() bool { return g.variant.set == Renju && g.Turn() == O }

// isStuck reports whether O is to move, and every empty square is forbidden.
func (g *Game) isStuck() bool {
	if !g.foulsApply() {
		return false
	}

	// Nearly always some square is plainly allowed, and then none needs judging.
	for s := range g.variant.Squares() {
		if g.isEmpty(s) && !g.mayBeFoul(s) {
			return false
		}
	}

	j := newJudge(g)
	for s := range g.variant.Squares() {
		if g.isEmpty(s) && j.foulAt(s) == NoFoul {
			return false
		}
	}
	return true
}

// foulAt judges an O on an empty square.
func (g *Game) foulAt(s Square) Foul {
	if !g.mayBeFoul(s) {
		return NoFoul
	}
	return newJudge(g).foulAt(s)
}

// mayBeFoul reports whether enough Os are in line with an empty square for a foul: two on each of
// two lines, or four on one. It spares most moves the making of a judge.
func (g *Game) mayBeFoul(s Square) bool {
	pairs := 0
	for _, d := range directions {
		marks := 0
		for steps := 1 - five; steps < five; steps++ {
			if g.at(s.step(d, steps)) == O {
				marks++
			}
		}
		pairs += marks / 2
	}
	return pairs >= 2
}
