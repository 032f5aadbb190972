package room

import (
	"testing"

	"tictactoe/internal/match"
	"tictactoe/internal/store"
)

// onlyGame returns the ID under which the game of the server's one room is saved.
func (s *server) onlyGame() store.ID {
	s.t.Helper()
	for _, kept := range s.keptRooms() {
		return kept.Game(match.Host).ID
	}
	s.t.Fatal("no room is kept")
	return ""
}

func (s *server) wantNoReturn(who string, game store.ID) {
	s.t.Helper()
	if s.visitor(who).CanReturn(game) {
		s.t.Errorf("%s can return to %q", who, game)
	}
	_, err := s.visitor(who).Return(game)
	wantError(s.t, err, ErrGameGone)
}

func TestASavedGameLeadsBackToAPrivateRoomAfterARestart(t *testing.T) {
	onServer(t, func(t *testing.T, s *server) {
		ann := s.seated(s.visitor("ann").Create(classic, false))
		s.enter("bob", ann.Look().Name)
		ann.move("a1")
		game := s.onlyGame()

		s = s.restart()
		if !s.visitor("bob").CanReturn(game) {
			t.Error("bob cannot return")
		}
		s.seated(s.visitor("bob").Return(game)).move("b2")
	})
}

func TestReturningTakesTheSeatFromAnotherConnection(t *testing.T) {
	onServer(t, func(t *testing.T, s *server) {
		first, _ := s.game(classic, "a1 b2")
		s.seated(s.visitor("ann").Return(s.onlyGame())).move("c3")

		if !first.Look().Replaced {
			t.Error("the first connection still plays")
		}
	})
}

func TestOnlyItsPlayersReturnToAGameAndOnlyWhileItsRoomHasIt(t *testing.T) {
	onServer(t, func(_ *testing.T, s *server) {
		ann, bob := s.game(classic, "a1 b2")
		game := s.onlyGame()

		s.wantNoReturn("eve", game)
		s.wantNoReturn("ann", "elsewhere-1")
		s.wantNoReturn("ann", "")

		ann.ask(match.Resign)
		ann.ask(match.Rematch)
		bob.ask(match.Accept)
		s.wantNoReturn("ann", game)
	})
}
