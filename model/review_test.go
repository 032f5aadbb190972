package model

import (
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"

	"tictactoe/internal/match"
	"tictactoe/rules"
)

// reviewing launches a model on the review of wonGame.
func reviewing(t *testing.T) *runner {
	r := launch(t, Config{})
	r.pasteText(wonGame)
	r.expect("Move 7 of 7")
	return r
}

func TestAutoplayGoesFromTheStartToTheEndAndStops(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := reviewing(t)
		r.typeKeys(enter)
		r.expect("Move 0 of 7", "Pause")

		r.wait(7 * 800 * time.Millisecond)
		r.expect("Move 7 of 7")
		r.expectNo("Pause")
	})
}

func TestAutoplayKeepsItsSpeed(t *testing.T) {
	speeds := []struct {
		keys, name string
		perMove    time.Duration
	}{
		{keys: "", name: "1x", perMove: 800 * time.Millisecond},
		{keys: "s", name: "2x", perMove: 400 * time.Millisecond},
		{keys: "+++", name: "4x", perMove: 200 * time.Millisecond},
		{keys: "--", name: "0.5x", perMove: 1600 * time.Millisecond},
		{keys: "sss", name: "0.5x", perMove: 1600 * time.Millisecond},
	}

	for _, speed := range speeds {
		inBubble(t, speed.keys, func(t *testing.T) {
			r := reviewing(t)
			r.typeKeys(speed.keys)
			if speed.keys != "" {
				r.expect("Auto plays at " + speed.name)
			}
			r.typeKeys(enter)

			time.Sleep(speed.perMove - time.Millisecond)
			r.expect("Move 0 of 7", "Pause")
			time.Sleep(time.Millisecond)
			r.expect("Move 1 of 7")
		})
	}
}

func TestAutoplayStopsWhenThePlayerTakesOver(t *testing.T) {
	cases := map[rune]string{tea.KeyEnter: "Move 0 of 7", tea.KeyHome: "Move 0 of 7", tea.KeyDown: "Move 2 of 7"}
	for key, want := range cases {
		synctest.Test(t, func(t *testing.T) {
			r := reviewing(t)
			r.typeKeys(enter)
			r.pressKeys(key)

			time.Sleep(time.Minute)
			r.expect(want)
			r.expectNo("Pause")
		})
	}
}

func TestNextMistakeGoesRoundByTheSummaryAndTryAgainOpensTheOneShown(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := reviewing(t)
		r.typeKeys("m")
		r.expect("Move 2 of 7", "Oops!")
		r.expectNo("Decided by")

		r.typeKeys("m")
		r.expect("Move 7 of 7", "Decided by")

		r.typeKeys("mt")
		r.expect("O to move")
		r.play("a1")
		r.wait(time.Second)
		r.expect("Solved")
	})
}

func TestAGameWithoutMistakesSaysSo(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := launch(t, Config{})
		r.pasteText(shortGame)
		r.typeKeys("m")
		r.expect("No mistake was found in this game.")
	})
}

func TestAReviewGoesToTheTurningPointUnlessThePlayerHasGoneSomewhere(t *testing.T) {
	cases := map[string]string{"w": "Move 2 of 7", "wh": "Move 6 of 7"}
	for keys, want := range cases {
		inBubble(t, keys, func(t *testing.T) {
			r := launch(t, classicGame())
			r.play("b2 b1 a1 c3 a3 c1 a2")
			r.typeAhead(keys)
			r.expect(want)
		})
	}
}

func TestInSwap2AnOpeningBelongsToWhoeverPlacedIt(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		variant, _ := rules.FiveInARow(11, 11)
		ann, bob := meet(t, match.Terms{Variant: variant, Opening: match.Swap2})

		// Bob's two marks hand O the game, though it is ann who then takes X.
		ann.play("f6 g7 g5")
		bob.expect("Choose your side.")
		bob.typeKeys("m")
		bob.play("a11 e7")
		ann.expect("Choose your side.")
		ann.typeKeys("x" + resignKeys)
		bob.expect("ann resigned")

		bob.typeKeys("w")
		bob.expect("Move 5 of 5", "E7, blunder: The marks placed by bob leave O")
		bob.typeKeys("t")
		bob.expect("An opening has no one best move")

		bob.typeKeys("hh")
		bob.expect("Move 3 of 5", "Placing X")
	})
}
