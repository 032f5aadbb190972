package room

import (
	"testing"

	"tictactoe/internal/match"
	"tictactoe/internal/names"
)

// arrive brings somebody with a key to the server, under a user name.
func (s *server) arrive(key, user string) *Visitor {
	v := s.visitor(user)
	v.ID = KeyIdentity([]byte(key))
	v.Arrive()
	return v
}

func (c client) wantPlayers(host, guest string) {
	c.t.Helper()
	players := c.Look().Players
	if players[match.Host].Name != host || players[match.Guest].Name != guest {
		c.t.Errorf("the players are %+v, want %s and %s", players, host, guest)
	}
}

func TestAStrangerWithAKeptNameIsTagged(t *testing.T) {
	onServer(t, func(t *testing.T, s *server) {
		s.arrive("ann's", "ann").Close()
		stranger := s.arrive("stranger's", "Ann")
		seat := s.seated(stranger.Enter("r", classic))
		s.enter("ann", "r") // a guest

		seat.wantPlayers("Ann#8633", "ann#3347")
		if got := stranger.OwnName(); got != (OwnName{Asked: "Ann", Shown: "Ann#8633", Lasts: true}) {
			t.Errorf("the stranger is told %+v", got)
		}
	})
}

func TestAGuestIsTaggedWhenAKeyTakesTheirName(t *testing.T) {
	onServer(t, func(t *testing.T, s *server) {
		_, bob := s.game(classic, "a1")
		stale := bob.Look().Stale

		s.arrive("ann's", "ann")
		bob.wantPlayers("ann#3347", "bob")
		if !hasFired(stale) {
			t.Error("the opponent was not told")
		}
	})
}

func TestANewNameReachesEverySeatAndOutlivesARestart(t *testing.T) {
	onServer(t, func(t *testing.T, s *server) {
		s.arrive("cy's", "cy")
		root := s.arrive("ann's", "root")
		s.seated(root.Enter("r", classic)).Drop()
		bob := s.enter("bob", "r")

		wantError(t, root.Rename("CY"), names.ErrTaken)
		wantError(t, root.Rename("ann"), nil)
		bob.wantPlayers("ann", "bob")

		// This server has no register, as after a release that kept none.
		next := s.restart()
		if got := next.arrive("stranger's", "ann").OwnName().Shown; got == "ann" {
			t.Error("a stranger has got the name of a player with a seat")
		}
		next.enter("bob", "r").wantPlayers("ann", "bob")
	})
}

func TestAGuestCanChangeTheirNameButKeepsNone(t *testing.T) {
	onServer(t, func(t *testing.T, s *server) {
		s.arrive("ann's", "ann")
		guest := s.visitor("guest")
		guest.Arrive()

		wantError(t, guest.Rename("ann"), names.ErrTaken)
		wantError(t, guest.Rename("bob"), nil)
		if got := guest.OwnName().Shown; got != "bob" {
			t.Errorf("the guest is %q", got)
		}

		if got := s.arrive("bob's", "bob").OwnName().Shown; got != "bob" || guest.OwnName().Shown == "bob" {
			t.Errorf("the key is %q, and the guest %+v", got, guest.OwnName())
		}
	})
}
