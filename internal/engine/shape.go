package engine

import (
	"sync"

	"tictactoe/rules"
)

// shape is what a player would have along one line by playing an empty square.
// Each is defined by what one more stone could make of it.
type shape uint8

const (
	dead shape = iota // no five fits
	one
	openOne
	two
	openTwo
	wideOpenTwo
	widestOpenTwo
	three     // becomes a four
	openThree // becomes an open four
	wideOpenThree
	four     // becomes a five
	openFour // and no one stone stops that
	five
	foul // Renju's overline, or two fours on this line
	shapes
)

// window is the five squares on each side of an empty one, with two bits for each:
// the low one for O's stone, the high one for X's, and both for the wall.
type window uint32

const windowBits = 4 * wall

// windowAt cuts a window out of a line that has two bits a square.
func windowAt(line uint64, place int) window {
	around := window(line >> (2 * (place - wall) & 63))
	return around&(1<<(2*wall)-1) | around>>2&((1<<(2*wall)-1)<<(2*wall))
}

func stoneBit(steps int, s side) window {
	if steps > 0 {
		steps--
	}
	return 1 << (2*(steps+wall) + int(s))
}

// at returns 0 for an empty square, 1 for O, 2 for X and 3 for the wall.
func (w window) at(steps int) side {
	if steps < -wall || steps > wall {
		return 3
	}
	if steps > 0 {
		steps--
	}
	return side(w >> (2 * (steps + wall)) & 3)
}

// shapeTable holds O's shape in the low half of a byte, and X's in the high.
type shapeTable struct {
	set rules.RuleSet
	// reach is how far along a line a stone matters, and mask clears the rest of a window.
	reach  int
	mask   window
	shapes [1 << windowBits]uint8
}

func (t *shapeTable) of(w window, s side) shape { return shape(t.shapes[w&t.mask] >> (4 * s) & 15) }

// shapeTables computes each rule set's table, in some milliseconds, when first it is needed.
var shapeTables = func() (all [rules.Caro + 1]func() *shapeTable) {
	for _, set := range rules.RuleSets() {
		all[set] = sync.OnceValue(func() *shapeTable { return newShapeTable(set) })
	}
	return all
}()

func newShapeTable(set rules.RuleSet) *shapeTable {
	t := &shapeTable{set: set, reach: wall, mask: 1<<windowBits - 1}
	if set == rules.Freestyle {
		t.reach, t.mask = wall-1, t.mask>>4<<2
	}
	// A shape depends on those with one more stone, which are larger numbers.
	behind, ahead := t.halves(-1), t.halves(1)
	for _, high := range ahead {
		for _, low := range behind {
			t.shapes[high|low] = uint8(t.classify(high|low, 0) | t.classify(high|low, 1)<<4)
		}
	}
	return t
}

// halves lists what one side of a window can hold, the largest number first. Only wall lies beyond wall.
func (t *shapeTable) halves(sign int) (all []window) {
	for half := 1<<(2*wall) - 1; half >= 0; half-- {
		w := window(half) << (wall * (sign + 1))
		possible := w&t.mask == w
		for i := 1; i < t.reach; i++ {
			possible = possible && (w.at(sign*i) != 3 || w.at(sign*(i+1)) == 3)
		}
		if possible {
			all = append(all, w)
		}
	}
	return all
}

// run returns the steps to the first square on each side that is not the player's.
func (w window) run(s side) (behind, ahead int) {
	for behind = -1; w.at(behind) == s+1; {
		behind--
	}
	for ahead = 1; w.at(ahead) == s+1; {
		ahead++
	}
	return behind, ahead
}

func (t *shapeTable) classify(w window, s side) shape {
	behind, ahead := w.run(s)
	length, restricted := ahead-behind-1, t.set == rules.Renju && s == sideO
	switch {
	case t.set.Wins(s.mark(), length, w.at(behind) == s.other()+1 && w.at(ahead) == s.other()+1):
		return five
	case length > rules.MinSide && restricted:
		return foul
	}
	var next [shapes]int
	for steps := 1 - wall; steps < wall; steps++ {
		if steps != 0 && w.at(steps) == 0 {
			next[t.of(w|stoneBit(steps, s), s)]++
		}
	}
	openThrees := next[openThree] + next[wideOpenThree]
	switch {
	case next[five] > 1 && restricted && length != rules.MinSide-1:
		return foul
	case next[five] > 1 && !t.stoppable(w, s):
		return openFour
	case next[five] > 0:
		return four
	case next[openFour] > 0:
		return openThree + wider(next[openFour], 2)
	case next[four] > 0:
		return three
	case openThrees > 0:
		return openTwo + wider(openThrees, 3) + wider(openThrees, 4)
	case next[three] > 0:
		return two
	case next[openTwo]+next[wideOpenTwo]+next[widestOpenTwo] > 0:
		return openOne
	case next[two] > 0:
		return one
	}
	return dead
}

// stoppable reports whether one stone stops a four that has two ways to five, as in Caro it can.
func (t *shapeTable) stoppable(w window, s side) bool {
	for steps := -t.reach; steps <= t.reach; steps++ {
		if steps != 0 && w.at(steps) == 0 && t.of(w|stoneBit(steps, s.other()), s) < four {
			return true
		}
	}
	return false
}

// wider steps to the next shape if there are enough ways to go on.
func wider(ways, enough int) shape {
	if ways >= enough {
		return 1
	}
	return 0
}
