package room

import (
	"maps"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"tictactoe/internal/gametest"
	"tictactoe/internal/ladder"
	"tictactoe/internal/match"
	"tictactoe/internal/names"
	"tictactoe/internal/store"
	"tictactoe/rules"
)

const (
	annsKey, bobsKey = "key-ann", "key-bob"
	// twoFours leaves the player who began to win at e1.
	twoFours = "a1 a2 b1 b2 c1 c2 d1 d2"
)

var (
	five          = match.Terms{Variant: rules.Standard()}
	fiveBySwap2   = match.Terms{Variant: rules.Standard(), Opening: match.Swap2}
	fiveInAMinute = match.Terms{Variant: rules.Standard(), Clock: oneMinute.Clock}
)

var firstWin = ladder.Outcome{
	Verdict: ladder.Rated,
	Ratings: match.BySeat[int]{1516, 1484},
	Changes: match.BySeat[int]{16, -16},
}

// ratedRoom is the room "r" of a server with a ladder. Ann has made it.
type ratedRoom struct {
	*server
	ann, bob client
}

func newLadder() *ladder.Ladder { return ladder.New(new(names.Register), nil, nil) }

// serverWith returns a server that starts from a ladder and rooms, as its files have them.
func serverWith(t *testing.T, l *ladder.Ladder, rooms map[store.ID]store.Room) *server {
	s := newServer(t)
	s.KeepLadder(l, func(string) store.Quota { return store.Unlimited{} })
	s.Restore(s, slices.Collect(maps.Values(rooms)))
	return s
}

func (s *server) seatKeys(terms match.Terms) ratedRoom {
	ann := s.seated(s.visitor(annsKey).Enter("r", terms))
	return ratedRoom{server: s, ann: ann, bob: s.enter(bobsKey, "r")}
}

func inRatedRoom(t *testing.T, terms match.Terms, test func(t *testing.T, r ratedRoom)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) { test(t, serverWith(t, newLadder(), nil).seatKeys(terms)) })
}

// play has each move made by whoever's turn it is.
func (r ratedRoom) play(moves string) {
	r.t.Helper()
	for _, square := range gametest.Squares(r.t, moves) {
		players := match.BySeat[client]{r.ann, r.bob}
		players[r.ann.Look().State.Actor()].move(square.String())
	}
}

func (r ratedRoom) agree(asker, other client, kind match.Kind) {
	r.t.Helper()
	asker.ask(kind)
	other.ask(match.Accept)
}

// expect checks what both players are shown, and how many games ann has on the ladder.
func (r ratedRoom) expect(want ladder.Outcome, games int) {
	r.t.Helper()
	for _, player := range []client{r.ann, r.bob} {
		if got := player.Look().Rating; got != want {
			r.t.Errorf("the outcome is %+v, want %+v", got, want)
		}
	}
	if got := r.Ladder().Score(annsKey, bobsKey).Games(); got != games {
		r.t.Errorf("%d games are counted, want %d", got, games)
	}
}

func TestEachGameOfARoomIsRated(t *testing.T) {
	inRatedRoom(t, five, func(_ *testing.T, r ratedRoom) {
		r.play(twoFours + " e1")
		r.expect(firstWin, 1)

		r.agree(r.bob, r.ann, match.Rematch)
		r.expect(ladder.Outcome{}, 1)

		// An undo spoils only its own game, and a restart rates nothing.
		r.play(twoFours)
		r.agree(r.ann, r.bob, match.Undo)
		r.agree(r.ann, r.bob, match.Restart)
		r.play(twoFours + " e1")
		r.expect(ladder.Outcome{
			Verdict: ladder.Rated,
			Ratings: match.BySeat[int]{1499, 1501},
			Changes: match.BySeat[int]{-17, 17},
		}, 2)
	})
}

func TestAnUndoAfterTheEndLeavesTheFirstResult(t *testing.T) {
	inRatedRoom(t, five, func(_ *testing.T, r ratedRoom) {
		r.play(twoFours + " e1")
		r.agree(r.ann, r.bob, match.Undo)
		r.expect(ladder.Outcome{}, 1)

		r.play("h8 e2")
		r.expect(ladder.Outcome{Verdict: ladder.CountedBefore}, 1)
	})
}

func TestAnUndoIsRememberedOverARestart(t *testing.T) {
	inRatedRoom(t, five, func(t *testing.T, r ratedRoom) {
		r.play("h8")
		r.agree(r.ann, r.bob, match.Undo)

		r = serverWith(t, r.ladder, r.keptRooms()).seatKeys(five)
		r.play(twoFours + " e1")
		r.expect(ladder.Outcome{Verdict: ladder.HadUndo}, 0)
	})
}

func TestTakingBackAChoiceOfSideIsAnUndo(t *testing.T) {
	inRatedRoom(t, fiveBySwap2, func(_ *testing.T, r ratedRoom) {
		r.play("a1 a2 b1")
		r.bob.ask(match.TakeO)
		r.agree(r.bob, r.ann, match.Undo)
		r.bob.ask(match.TakeX)
		r.play("b2 c1 c2 d1 d2 e1")
		r.expect(ladder.Outcome{Verdict: ladder.HadUndo}, 0)
	})
}

func TestThePointsFollowASwapOfSides(t *testing.T) {
	inRatedRoom(t, fiveBySwap2, func(_ *testing.T, r ratedRoom) {
		r.play("a1 a2 b1")
		r.bob.ask(match.TakeO)
		r.play("b2 c1 c2 d1 d2 e1")

		want := firstWin
		want.Ratings = want.Ratings.Swapped()
		want.Changes = want.Changes.Swapped()
		r.expect(want, 1)
	})
}

func TestALossOnTimeInAnEmptyRoomIsShownOnComingBack(t *testing.T) {
	inRatedRoom(t, fiveInAMinute, func(t *testing.T, r ratedRoom) {
		r.play(twoFours + " h8")
		r.ann.Drop()
		r.bob.Drop()
		pass(2 * time.Minute)

		serverWith(t, r.ladder, r.keptRooms()).seatKeys(fiveInAMinute).expect(firstWin, 1)
	})
}

func TestAKillBeforeTheLadderIsWritten(t *testing.T) {
	inRatedRoom(t, five, func(t *testing.T, r ratedRoom) {
		r.play(twoFours + " e1")
		serverWith(t, newLadder(), r.keptRooms()).seatKeys(five).expect(firstWin, 1)
	})
}

func TestAKillBeforeTheRoomIsWritten(t *testing.T) {
	inRatedRoom(t, five, func(t *testing.T, r ratedRoom) {
		r.play(twoFours)
		oneMoveEarlier := r.keptRooms()
		r.play("e1")

		same := serverWith(t, r.ladder, oneMoveEarlier).seatKeys(five)
		same.play("e1")
		same.expect(firstWin, 1)

		other := serverWith(t, r.ladder, oneMoveEarlier).seatKeys(five)
		other.play("h8 e2")
		other.expect(ladder.Outcome{Verdict: ladder.CountedBefore}, 1)
	})
}

func TestOfAnOlderReleasesRoomOnlyNewGamesAreRated(t *testing.T) {
	onServer(t, func(t *testing.T, s *server) {
		old := s.seatKeys(five)
		notBegun := s.keptRooms()
		old.play(twoFours)

		r := serverWith(t, newLadder(), s.keptRooms()).seatKeys(five)
		r.play("e1")
		r.expect(ladder.Outcome{Verdict: ladder.Unwatched}, 0)

		r = serverWith(t, newLadder(), notBegun).seatKeys(five)
		r.play(twoFours + " e1")
		r.expect(firstWin, 1)
	})
}

func TestAHubWithoutALadderSaysNothingOfOne(t *testing.T) {
	onServer(t, func(_ *testing.T, s *server) {
		s.SetBanned([]Identity{annsKey})
		r := s.seatKeys(five)
		r.play(twoFours + " e1")
		r.expect(ladder.Outcome{}, 0)
	})
}

func TestAGuestIsNotRatedEvenWithAKey(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := serverWith(t, newLadder(), nil)
		guest := s.visitor("guest-bob")
		guest.Key = bobsKey

		r := ratedRoom{server: s, ann: s.seated(s.visitor(annsKey).Enter("r", five))}
		r.bob = s.seated(guest.Enter("r", five))
		r.play(twoFours + " e1")
		r.expect(ladder.Outcome{}, 0)
	})
}
