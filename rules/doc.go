// Package rules decides what is legal and who has won, in classic noughts and
// crosses and in five in a row.
//
// A [Variant] names the board and the [RuleSet]. A [Game] is an immutable list of
// moves, from an empty board or a [Setup]. [Game.Play] returns either the next game
// or an error that says why the move is refused. Squares count from 1, with row 1 at the top:
//
//	  A B C
//	1 · · ·
//	2 · · X    X stands on Square{Row: 2, Column: 3}, also written C2.
//	3 · · ·
package rules
