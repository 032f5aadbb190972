// Package coach puts the engine to a player's use: as an opponent at some level, and
// for hints, reviews and puzzles. It also plays classic, which needs no engine.
//
// Whatever searches is a method of [Pool]. If its context ends, it returns soon and
// its answer means nothing, so the caller checks the context before using that.
package coach
