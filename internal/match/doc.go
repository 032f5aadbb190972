// Package match decides who may do what in a series of games between two
// seats: moves, undo, offers and consent, Swap2, clocks, resigning, rematches
// and the score.
//
// It is pure: a request carries the time. Every request, in every kind of game,
// goes through [State.Apply].
package match
