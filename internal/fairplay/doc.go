// Package fairplay has only tests. They play random matches through match, flow,
// room and store, under every kind of clock and with time that is faked, and
// check after each step that:
//
//   - nobody gains time but by a move that stands, and nobody loses time but on
//     their own turn;
//   - whoever must act can act, whatever the other does;
//   - the player who stays can bring the game to an end;
//   - what is saved and loaded is the same game, and both players' histories agree.
//
// The seed is fixed. To search further:
//
//	go test ./internal/fairplay -rapid.seed 0 -rapid.checks 20000
package fairplay
