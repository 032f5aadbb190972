package match

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"testing"

	"tictactoe/internal/gametest"
	"tictactoe/rules"
)

// outcome is what a script has led to.
type outcome struct {
	moves string
	score Score
	first Seat
}

func wins(host, guest int) Score { return Score{Wins: BySeat[int]{host, guest}} }

func checkOutcomes(t *testing.T, start table, scripts map[string]outcome) {
	t.Helper()
	for script, want := range scripts {
		at := start.play(t, script)
		got := outcome{moves: fmt.Sprint(at.Game.Moves()), score: at.Score(), first: at.First}
		if got != want {
			t.Errorf("%s: got %+v, want %+v", script, got, want)
		}
	}
}

func checkRefusals(t *testing.T, start table, scripts map[string]error) {
	t.Helper()
	for script, want := range scripts {
		if _, err := start.try(t, script); !errors.Is(err, want) {
			t.Errorf("%s: got %v, want %v", script, err, want)
		}
	}
}

func TestUndoAndRedoGoToTheAskersTurn(t *testing.T) {
	checkOutcomes(t, local(Terms{}), map[string]outcome{
		"a1 b2 undo":                {moves: "[A1]"},
		"a1 b2 c3 a3 host:undo":     {moves: "[A1 B2]"},
		"a1 b2 undo undo redo":      {moves: "[A1]"},
		"a1 b2 host:undo host:redo": {moves: "[A1 B2]"},
		"a1 b2 undo undo a1 redo":   {moves: "[A1 B2]"},

		"a1 b2 c3 a3 host:undo host:undo host:redo": {moves: "[A1 B2]"},
	})
}

func TestUndoBringsARestartedGameBack(t *testing.T) {
	checkOutcomes(t, local(Terms{}), map[string]outcome{
		"a1 restart undo":             {moves: "[A1]"},
		"a1 b2 restart c3 guest:undo": {moves: "[A1 B2]"},
		hostWins + "restart undo":     {moves: "[A1 A2 B1 B2 C1]", score: wins(1, 0)},
	})
}

func TestTheScore(t *testing.T) {
	checkOutcomes(t, local(Terms{}), map[string]outcome{
		hostWins:                         {moves: "[A1 A2 B1 B2 C1]", score: wins(1, 0)},
		hostWins + "undo":                {moves: "[A1 A2 B1 B2]"},
		hostWins + "restart":             {moves: "[]", score: wins(1, 0)},
		hostWins + "rematch " + hostWins: {moves: "[A1 A2 B1 B2 C1]", score: wins(1, 1), first: Guest},
		tie + "restart":                  {moves: "[]", score: Score{Draws: 1}},
		"a1 draw":                        {moves: "[A1]", score: Score{Draws: 1}},
		"a1 host:resign":                 {moves: "[A1]", score: wins(0, 1)},
		"a1 guest:resign":                {moves: "[A1]", score: wins(1, 0)},
		"a1 host:claim":                  {moves: "[A1]", score: wins(1, 0)},
		"a1 host:calloff rematch":        {moves: "[]", first: Guest},
	})
}

func TestOffersWaitForConsent(t *testing.T) {
	checkOutcomes(t, online(Terms{}), map[string]outcome{
		"a1 b2 host:undo":                       {moves: "[A1 B2]"},
		"a1 b2 host:undo guest:accept":          {moves: "[]"},
		"a1 b2 guest:undo host:accept":          {moves: "[A1]"},
		"a1 host:restart":                       {moves: "[A1]"},
		"a1 host:restart guest:decline":         {moves: "[A1]"},
		"a1 host:restart guest:restart":         {moves: "[]"},
		"a1 host:draw":                          {moves: "[A1]"},
		"a1 host:draw guest:draw":               {moves: "[A1]", score: Score{Draws: 1}},
		hostWins + "host:rematch":               {moves: "[A1 A2 B1 B2 C1]", score: wins(1, 0)},
		hostWins + "host:rematch guest:rematch": {moves: "[]", score: wins(1, 0), first: Guest},
	})
}

func TestADeclinedOfferStaysUntilTheNextMove(t *testing.T) {
	at := online(Terms{}).play(t, "a1 host:draw guest:decline")
	if at.Offer != (Offer{Kind: Draw, By: Host, Declined: true}) || at.Awaits(Both) {
		t.Errorf("after declining: %+v", at.Offer)
	}

	at = at.play(t, "guest:b2")
	if at.Offer != (Offer{}) {
		t.Errorf("after a move: %+v", at.Offer)
	}
}

func TestRefusalsAtOneKeyboard(t *testing.T) {
	checkRefusals(t, local(Terms{}), map[string]error{
		"restart":                             ErrAlreadyEmpty,
		"a1 resign":                           ErrNoOpponent,
		"a1 claim":                            ErrNoOpponent,
		"a1 guest:claim":                      ErrOwnTurn,
		"a1 rematch":                          ErrNotOver,
		"a1 b2 undo c3 redo":                  ErrNothingToRedo,
		"a1 b2 undo draw redo":                ErrNothingToRedo,
		"a1 restart b2 c3 undo undo undo":     ErrNothingToUndo,
		"a1 restart undo undo undo":           ErrNothingToUndo,
		"host:resign host:restart guest:undo": ErrNothingToUndo,
		"a1 host:resign guest:resign":         rules.ErrGameOver,
		hostWins + "guest:claim":              rules.ErrGameOver,
		hostWins + "draw":                     rules.ErrGameOver,
		hostWins + "calloff":                  rules.ErrGameOver,
	})
}

func TestRefusalsInARoom(t *testing.T) {
	checkRefusals(t, online(Terms{}), map[string]error{
		"fan:a1":   ErrWatching,
		"fan:+1s":  nil,
		"guest:a1": ErrNotYourTurn,
		hostWins + "host:rematch guest:accept host:a1": ErrNotYourTurn,
		"a1 host:resign guest:b2":                      rules.ErrGameOver,

		"a1 guest:undo":                          ErrNothingToUndo,
		"a1 host:resign host:undo":               ErrNothingToUndo,
		"a1 host:restart guest:accept host:undo": ErrNothingToUndo,
		"a1 host:undo guest:accept host:redo":    ErrNothingToRedo,

		"a1 host:undo host:accept":                        ErrNoOffer,
		"a1 host:undo host:decline":                       ErrNoOffer,
		"a1 host:undo guest:b2 guest:accept":              ErrNoOffer,
		"a1 host:undo guest:decline guest:accept":         ErrNoOffer,
		"a1 b2 c3 a3 host:undo guest:accept guest:accept": ErrNoOffer,
		"a1 host:draw host:resign guest:accept":           ErrNoOffer,
		"a1 b2 host:undo guest:undo":                      ErrOfferPending,
		"a1 host:undo host:restart":                       ErrOfferPending,
	})
}

func TestARestartClearsASetUp(t *testing.T) {
	setUp, err := rules.NewFrom(rules.Classic(), gametest.Game(t, "3", "a1 b2").Position())
	if err != nil {
		t.Fatal(err)
	}

	at := table{State: New(setUp, Host)}.play(t, "restart")
	if at.Game != rules.New(rules.Classic()) || at.Number != 1 {
		t.Errorf("game %d has %v", at.Number, at.Game.Position())
	}
}

func TestARoundSeenFromTheGuestSwapsEverySeat(t *testing.T) {
	at := local(Terms{}).play(t, hostWins+"rematch a1 host:resign")
	at.Earlier.Wins[Host] += 2

	seen := at.SeenFrom(Guest)
	if seen.Mark(Host) != at.Mark(Guest) || seen.Winner() != at.Winner() || seen.Score() != wins(1, 3) {
		t.Errorf("the guest plays %v, %v won, and the score is %v", seen.Mark(Host), seen.Winner(), seen.Score())
	}
	if at.SeenFrom(Host) != at.Round {
		t.Error("the host sees another game")
	}
}

func TestCanAgreesWithApply(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, consent := range []bool{false, true} {
		state := State{Consent: consent}
		for range 5000 {
			by := Sides(random.IntN(int(Both) + 1))
			request := Request{Kind: Move, Square: rules.Square{Row: 1 + random.IntN(3), Column: 1 + random.IntN(3)}}
			if random.IntN(3) == 0 {
				request.Kind = Kind(1 + random.IntN(int(Decline)))
			}

			next, err := state.Apply(by, request)
			_, squareTaken := errors.AsType[rules.TakenError](err)
			if state.Can(by, request.Kind) != (err == nil || squareTaken) {
				t.Fatalf("%+v by %v in %+v: %v", request, by, state, err)
			}
			if err != nil && next != state {
				t.Fatalf("%+v was refused, yet changed %+v", request, state)
			}
			if next.Line.Rewind(next.Game.Len()) != next.Game {
				t.Fatalf("Line %v does not continue Game %v", next.Line.Moves(), next.Game.Moves())
			}
			state = next
		}
	}
}

func TestARefusedPlayerMakesNoOfferUntilAMoveIsMade(t *testing.T) {
	const refused = "a1 b2 guest:draw host:decline "

	checkRefusals(t, online(Terms{}), map[string]error{
		refused + "guest:draw":                            ErrRefused,
		refused + "guest:undo":                            ErrRefused,
		refused + "host:restart guest:decline guest:draw": ErrRefused,
		refused + "host:undo guest:accept guest:draw":     ErrRefused,
		refused + "host:draw guest:draw":                  nil,
		refused + "host:c3 guest:draw":                    nil,
		refused + "guest:resign guest:rematch":            nil,
		refused + "host:restart guest:accept guest:draw":  nil,

		hostWins + "guest:rematch host:decline guest:rematch":                            ErrRefusedAfterEnd,
		hostWins + "guest:rematch host:decline host:rematch guest:decline guest:rematch": nil,
		hostWins + "guest:rematch host:decline host:rematch":                             nil,
	})

	checkRefusals(t, online(Terms{Clock: clockOf(t, "1+0")}), map[string]error{refused + "+1m guest:rematch": nil})
	checkRefusals(t, online(swap2), map[string]error{
		three + "host:draw guest:x":                         nil,
		three + "host:draw guest:decline host:draw":         ErrRefused,
		three + "host:draw guest:decline guest:x host:draw": nil,
	})
}
