package room

import (
	"testing"
	"time"

	"tictactoe/internal/match"
	"tictactoe/rules"
)

func TestSeatsGoByArrivalAndIdentity(t *testing.T) {
	onServer(t, func(t *testing.T, s *server) {
		ann := s.enter("ann", "Café")
		wantError(t, ann.tryMove("a1"), ErrWaiting)

		bob := s.enter("bob", "CAFE\u0301")
		wantError(t, bob.tryMove("a1"), match.ErrNotYourTurn)

		bob.Drop()
		impostor := s.visitor("eve")
		impostor.Name = "bob"
		eve := s.seated(impostor.Enter("café", classic))
		wantError(t, eve.tryMove("a1"), match.ErrWatching)

		annAgain := s.enter("ann", "café")
		wantError(t, ann.tryMove("a1"), match.ErrWatching)
		if !ann.Look().Replaced || ann.Held() || !annAgain.Held() || !bob.Held() || eve.Held() {
			t.Error("the wrong connections hold seats")
		}

		ann.Drop()
		ann.Leave() // a connection goes only once
		annAgain.move("a1")

		look := annAgain.Look()
		players := match.BySeat[Player]{{Name: "ann"}, {Name: "bob", Away: true}}
		if look.Players != players || look.Watchers != 1 || look.Command != "ssh host" {
			t.Errorf("got %+v", look)
		}
	})
}

func TestEachChangeMakesALaterSnapshot(t *testing.T) {
	onServer(t, func(t *testing.T, s *server) {
		ann, bob := s.game(classic, "")
		before := bob.Look()

		ann.refused(match.Undo, match.ErrNothingToUndo)
		if hasFired(before.Stale) {
			t.Error("a refusal has woken the opponent")
		}

		ann.ask(match.Draw)
		if !hasFired(before.Stale) || bob.Look().Version <= before.Version {
			t.Error("an offer has gone unnoticed")
		}
	})
}

func TestAWinIsClaimedOnlyAfterTwoMinutesOfTheAbsentPlayersTurn(t *testing.T) {
	onServer(t, func(t *testing.T, s *server) {
		ann, bob := s.game(classic, "a1 b1 c1")
		ann.Leave()
		pass(time.Hour)
		bob.refused(match.Claim, ErrNotAway)

		bob.move("b2")
		waiting := bob.Look()
		pass(2*time.Minute - 1)
		bob.refused(match.Claim, ErrNotAway)

		pass(1)
		if !hasFired(waiting.Stale) || bob.Look().Claim != match.Claim {
			t.Errorf("not told of the claim: %+v", bob.Look())
		}

		bob.ask(match.Claim)
		if look := bob.Look(); look.State.Winner() != rules.O || look.Claim != match.Nothing || bob.Held() {
			t.Errorf("got %+v", look)
		}
		bob.refused(match.Claim, rules.ErrGameOver)
	})
}

func TestNothingIsClaimedFromAPlayerWhoIsHere(t *testing.T) {
	onServer(t, func(_ *testing.T, s *server) {
		_, bob := s.game(classic, "a1 b1")
		pass(time.Hour)
		bob.refused(match.Claim, ErrNotAway)
		bob.refused(match.CallOff, ErrNotAway)
	})
}

func TestAStallerGetsNoResult(t *testing.T) {
	for _, movesAtLast := range []bool{false, true} {
		onServer(t, func(t *testing.T, s *server) {
			ann, bob := s.game(classic, "a1")
			ann.Leave()
			if movesAtLast {
				bob.move("b2")
			}

			pass(ClaimAfter)
			bob.ask(match.Claim)
			if state := bob.Look().State; state.Ending != match.CalledOff || state.Score() != (match.Score{}) {
				t.Errorf("got ending %v and the score %v", state.Ending, state.Score())
			}
		})
	}
}

func TestAbsenceCountsFromWhenTheOpponentComes(t *testing.T) {
	onServer(t, func(_ *testing.T, s *server) {
		s.enter("bob", "r").Drop()
		pass(2 * ClaimAfter)
		s.enter("ann", "r").refused(match.Claim, ErrNotAway)
	})
}

func TestAGameOfDaysGivesNoClaim(t *testing.T) {
	onServer(t, func(_ *testing.T, s *server) {
		ann, bob := s.game(threeDays, "a1 b2")
		ann.Leave()
		pass(2 * match.Day)
		bob.refused(match.Claim, errDays)
		bob.refused(match.CallOff, ErrNotAway)
	})
}

func TestADrawNeedsBothPlayers(t *testing.T) {
	onServer(t, func(t *testing.T, s *server) {
		ann, bob := s.game(classic, "a1 b1")
		ann.ask(match.Draw)
		ann.refused(match.Accept, match.ErrNoOffer)

		bob.ask(match.Accept)
		if score := ann.Look().State.Score(); score != (match.Score{Draws: 1}) {
			t.Errorf("the score is %v", score)
		}
	})
}

func TestAnOfferEndsWhenAPlayerGoesExceptInAGameOfDays(t *testing.T) {
	for terms, want := range map[match.Terms]error{classic: match.ErrNoOffer, threeDays: nil} {
		onServer(t, func(_ *testing.T, s *server) {
			ann, bob := s.game(terms, "a1 b2")
			ann.ask(match.Draw)
			ann.Drop()
			bob.refused(match.Accept, want)
		})
	}
}
