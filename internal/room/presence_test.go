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
		bob.refused(match.CallOff, errDays)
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

func TestAGameOfDaysIsCalledOffIfTheOpponentLeavesBeforeMoving(t *testing.T) {
	onServer(t, func(t *testing.T, s *server) {
		ann, bob := s.game(threeDays, "a1")
		bob.Leave()
		ann.refused(match.Claim, ErrNotAway)

		pass(ClaimAfter)
		ann.ask(match.Claim)
		if ending := ann.Look().State.Ending; ending != match.CalledOff {
			t.Errorf("the ending is %v", ending)
		}
	})
}

func TestOnlyAGameWithAQuickClockIsCalledOffIfAFirstMoveNeverComes(t *testing.T) {
	for terms, want := range map[match.Terms]match.Kind{oneMinute: match.CallOff, classic: match.Nothing, threeDays: match.Nothing} {
		onServer(t, func(t *testing.T, s *server) {
			ann, bob := s.game(terms, "")
			pass(time.Minute)
			ann.move("a1")
			waiting := ann.Look()

			pass(ClaimAfter - 1)
			ann.refused(match.CallOff, ErrNotAway)
			pass(1)
			told := hasFired(waiting.Stale)
			if ann.Look().Claim != want || told != (want == match.CallOff) || bob.Look().Claim != match.Nothing {
				t.Errorf("%v: ann may have %v, and bob %v", terms.Clock, ann.Look().Claim, bob.Look().Claim)
			}
		})
	}
}

func TestWhoeverMissedTheResultIsShownItOnceAndTheNameIsFreeMeanwhile(t *testing.T) {
	onServer(t, func(t *testing.T, s *server) {
		ann, bob := s.game(threeDays, "a1 b2")
		bob.Leave()
		ann.ask(match.Resign)
		ann.Leave()

		s = s.restart()
		pass(3 * match.Day)
		if len(s.visitor("ann").List().Rooms) != 0 || len(s.visitor("bob").List().Rooms) != 1 {
			t.Error("the finished room is in the wrong lobby")
		}
		next := s.enter("ann", "r")
		if !next.Look().Waiting {
			t.Errorf("the name leads ann to %+v", next.Look())
		}

		bob = s.seated(s.visitor("bob").Join("r", true))
		if look := bob.Look(); look.State.Ending != match.Resigned || look.Sides != match.Guest.Sides() {
			t.Errorf("bob sees %+v", look)
		}

		bob.Leave()
		if s.enter("bob", "r").room != next.room || len(s.keptRooms()) != 1 {
			t.Errorf("the finished room stays: %+v", s.keptRooms())
		}
	})
}

func TestAGuestWhoseConnectionHadDiedIsStillShownTheResult(t *testing.T) {
	for name, test := range map[string]struct {
		token  Token
		depart func(bob client)
		kept   bool
	}{
		"a guest who is cut off":       {"secret", func(bob client) { bob.Drop() }, true},
		"a guest who leaves":           {"secret", func(bob client) { bob.Leave() }, false},
		"a key, which has its history": {"", func(bob client) { bob.Drop() }, false},

		"a guest who has asked for more": {"secret", func(bob client) {
			bob.ask(match.Rematch)
			bob.Drop()
		}, false},
	} {
		onServer(t, func(t *testing.T, s *server) {
			ann, bob := s.game(classic, "a1 b2")
			ann.visitor.Token = "another"
			bob.visitor.Token = test.token
			ann.ask(match.Resign)
			ann.Drop()
			test.depart(bob)

			shown := s.restart().enter("bob", "r").Look().State.Over()
			if shown != test.kept {
				t.Errorf("%s: the result is shown: %v", name, shown)
			}
		})
	}
}
