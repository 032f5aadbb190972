package match

import (
	"errors"
	"testing"

	"tictactoe/rules"
)

func TestARoundSeenFromTheGuestSwapsEverySeat(t *testing.T) {
	state, err := run(t, false, hostWins+"host:rematch a1 host:resign")
	if err != nil {
		t.Fatal(err)
	}
	state.Earlier.Wins[Host] += 2
	seen := state.SeenFrom(Guest)
	if seen.Mark(Host) != state.Mark(Guest) || seen.Winner() != state.Winner() || seen.Score().Wins != [2]int{1, 3} {
		t.Errorf("the guest plays %v, %v won, and the score is %v", seen.Mark(Host), seen.Winner(), seen.Score())
	}
	if state.SeenFrom(Host) != state.Round {
		t.Error("the host sees another game")
	}
}

func TestWhatIsOverOrGoneStaysSo(t *testing.T) {
	for script, want := range map[string]error{
		"a1 host:resign guest:resign":         rules.ErrGameOver,
		hostWins + "guest:claim":              rules.ErrGameOver,
		"a1 b2 undo c3 redo":                  ErrNothingToRedo,
		"a1 restart b2 c3 undo undo undo":     ErrNothingToUndo,
		"host:resign host:restart guest:undo": ErrNothingToUndo,
	} {
		if _, err := run(t, false, script); !errors.Is(err, want) {
			t.Errorf("%s: got %v, want %v", script, err, want)
		}
	}
}

func TestAnOfferIsAnsweredOnceAndByTheOtherSeat(t *testing.T) {
	for _, script := range []string{"a1 b2 c3 a3 host:undo guest:accept guest:accept", "a1 host:undo host:decline"} {
		if _, err := run(t, true, script); !errors.Is(err, ErrNoOffer) {
			t.Errorf("%s: got %v", script, err)
		}
	}
	if state, err := run(t, true, hostWins+"host:rematch"); err != nil || state.Number != 0 || !state.Awaits(Guest.Sides()) {
		t.Errorf("a rematch did not wait for consent: %+v, %v", state.Offer, err)
	}
}
