package model

import (
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"

	"tictactoe/internal/command"
	"tictactoe/internal/match"
	"tictactoe/internal/room"
	"tictactoe/rules"
	"tictactoe/view"
)

const ctrlD = "\x04"

// windows has sizes on both sides of each change of layout.
func windows() []tea.WindowSizeMsg {
	var all []tea.WindowSizeMsg
	for _, width := range []int{30, 41, 60, 80, 140} {
		for _, height := range []int{10, 13, 17, 18, 19, 24, 45} {
			all = append(all, tea.WindowSizeMsg{Width: width, Height: height})
		}
	}
	return all
}

func timedTerms(t *testing.T, size string, opening match.Opening) match.Terms {
	variant, err := rules.ParseVariant(size)
	if err != nil {
		t.Fatal(err)
	}
	return match.Terms{Variant: variant, Opening: opening, Clock: match.Clock{Base: 5 * time.Minute}}
}

// choosing begins a Swap2 game in which bob is to choose a side.
func choosing(t *testing.T) (ann, bob *runner) {
	ann, bob = meet(t, timedTerms(t, "15", match.Swap2))
	ann.play("g7 f6 g5")
	bob.expect("Take O")
	return ann, bob
}

// atFifteen begins a game on 15x15 in which it is ann's turn.
func atFifteen(t *testing.T) (ann, bob *runner) {
	ann, bob = meet(t, timedTerms(t, "15", match.InTurn))
	ann.play("g7")
	bob.play("f6")
	ann.expect("Your turn")
	return ann, bob
}

// layout is what a click finds in each cell of a window.
type layout []view.Target

func (l layout) has(id command.ID) bool { return slices.ContainsFunc(l, isButton(id)) }

// layouts returns one for each of the windows.
func (r *runner) layouts() []layout {
	r.settle()
	defer r.send(usualWindow)

	var all []layout
	for _, window := range windows() {
		r.send(window)
		var cells layout
		for i := range r.width * r.height {
			cells = append(cells, r.frame.At(i%r.width, i/r.width))
		}
		all = append(all, cells)
	}
	return all
}

// expectOnlyAdded demands that some buttons have come where there was nothing, and that all else has stayed.
func expectOnlyAdded(t *testing.T, before, after []layout, added ...command.ID) {
	t.Helper()
	for w, window := range windows() {
		for _, id := range added {
			if !after[w].has(id) {
				t.Errorf("%v has no %s", window, id.Spec().Label)
			}
		}

		for i, was := range before[w] {
			now := after[w][i]
			isAdded := was.Part == view.OnNothing && slices.Contains(added, command.ID(now.Action))
			if now != was && !isAdded {
				t.Fatalf("in %v, cell %d was %+v and is %+v", window, i, was, now)
			}
		}
	}
}

// expectAcceptApart demands that Accept is on no cell that does anything else in other layouts.
func expectAcceptApart(t *testing.T, offered, others []layout) {
	t.Helper()
	isAccept := isButton(command.Accept)

	for w, window := range windows() {
		for i, other := range others[w] {
			if isAccept(offered[w][i]) && !isAccept(other) && other.Part != view.OnNothing {
				t.Fatalf("in %v, Accept takes the place of %+v", window, other)
			}
		}
	}
}

func TestAnOfferMovesNothingOfAChoiceOfSide(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ann, bob := choosing(t)
		before := bob.layouts()
		for w, cells := range before {
			if !cells.has(command.TakeO) || !cells.has(command.TakeX) || !cells.has(command.PlaceMore) {
				t.Errorf("%v lacks a choice", windows()[w])
			}
		}

		ann.typeKeys("=")
		offered := bob.layouts()
		expectOnlyAdded(t, before, offered, command.Accept, command.Decline)

		bob.typeKeys("m")
		bob.expect("Place X, mark 4 of 5.")
		expectAcceptApart(t, bob.layouts(), before)
	})
}

func TestACallOffMovesNothingOfAChoiceOfSide(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ann, bob := choosing(t)
		before := bob.layouts()

		ann.typeKeys(leaveKeys)
		time.Sleep(room.ClaimAfter)
		expectOnlyAdded(t, before, bob.layouts(), command.CallOff)
		bob.expect("Choose your side.", "ann has been away for two minutes. You may call the game off.")
	})
}

func TestAnOfferMovesNothingOfATurn(t *testing.T) {
	for _, size := range []string{"3", "9", "15", "20"} {
		inBubble(t, size, func(t *testing.T) {
			ann, bob := meet(t, timedTerms(t, size, match.InTurn))
			ann.play("a1")
			bob.play("b2")
			before := ann.layouts()

			bob.typeKeys("u")
			expectOnlyAdded(t, before, ann.layouts(), command.Accept, command.Decline)
		})
	}
}

func TestAnOfferMovesNothingOfADialog(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ann, bob := atFifteen(t)
		ann.typeKeys("x")
		before := ann.layouts()

		bob.typeKeys("=")
		expectOnlyAdded(t, before, ann.layouts())
	})
}

func TestAcceptTakesThePlaceOfNoOtherButton(t *testing.T) {
	inBubble(t, "a rematch straight after the end", func(t *testing.T) {
		ann, bob := atFifteen(t)
		playing := ann.layouts()

		bob.typeKeys(resignKeys + "z")
		ann.expect("bob asks for a rematch.", "bob resigned.")
		expectAcceptApart(t, ann.layouts(), playing)
	})

	inBubble(t, "an offer straight after a call-off has lapsed", func(t *testing.T) {
		ann, bob := meet(t, timedTerms(t, "15", match.InTurn))
		time.Sleep(room.ClaimAfter)
		bob.expect("ann has not moved for two minutes. You may call the game off.")
		claimable := bob.layouts()

		ann.play("g7")
		ann.typeKeys("=")
		bob.expect("ann offers a draw.")
		expectAcceptApart(t, bob.layouts(), claimable)
	})
}

func TestARefusalIsSaidBesideTheChoiceWhichStaysPut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		_, bob := choosing(t)
		before := bob.layouts()

		bob.typeKeys(enter)
		bob.expect("A side must be chosen first.")
		expectOnlyAdded(t, before, bob.layouts())
	})
}

func TestTheClockOfAChoiceIsSeenToRunInEveryWindow(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ann, bob := choosing(t)
		ann.typeKeys("=")
		bob.wait(2100 * time.Millisecond)
		bob.expect("4:58")

		for _, window := range windows() {
			bob.send(window)
			bob.expect("4:58")
		}
	})
}

func TestAnOfferTakesNoKeyFromASquare(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ann, bob := atFifteen(t)
		bob.typeKeys("=")
		ann.expect("Decline ^D")

		ann.typeKeys("n9")
		ann.expect("bob offers a draw.", " n9")
		ann.typeKeys(enter)
		ann.expectMoves("[G7 F6 N9]")

		bob.settle()
		bob.typeKeys("=")
		ann.settle()
		ann.typeKeys(ctrlD)
		bob.expect("ann declined a draw. You can ask again after the next move.")
	})
}

func TestNDeclinesWhereItIsNoColumn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ann, bob := meet(t, timedTerms(t, "13", match.InTurn))
		bob.typeKeys("=")
		ann.expect("Decline n")
		ann.typeKeys("n")
		bob.expect("ann declined a draw.")
	})
}

func TestAnOfferTakesNoKeyFromAReviewOrFromExploring(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ann, bob := atFifteen(t)
		ann.typeKeys(resignKeys + "w")
		bob.settle()
		bob.typeKeys("z")
		ann.expect("Accept y", "Decline ^D")

		ann.typeKeys("nen")
		ann.expect("bob asks for a rematch.", "Square (")
		ann.typeKeys(esc)
		ann.typeKeys("y")
		ann.expect("bob moves first.")
	})
}

func TestAnOfferAndItsAnswerLeaveWhatIsBeingTyped(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ann, bob := atFifteen(t)
		ann.typeKeys("c1")
		bob.typeKeys("=")
		ann.expect("bob offers a draw.", " c1")

		ann.send(ann.cellsOf(isButton(command.Decline))[0])
		ann.typeKeys("2" + enter)
		ann.expectMoves("[G7 F6 C12]")
	})
}

func TestAnOfferHidesNoRefusal(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ann, bob := atFifteen(t)
		ann.play("f6")
		bob.typeKeys("=")
		ann.expect("F6 is already taken by X.", "bob offers a draw.", "Your turn")

		ann.play("g7")
		ann.expect("G7 is already taken by O.", "bob offers a draw.")
	})
}

func TestTheSmallestWindowSaysWhatIsOffered(t *testing.T) {
	for keys, want := range map[string]string{"u": "Undo?", "=": "Draw?", ctrlR: "Restart", "xyz": "Rematch?"} {
		inBubble(t, want, func(t *testing.T) {
			ann, bob := atFifteen(t)
			ann.send(windows()[0])
			bob.typeKeys(keys)
			ann.settle()

			lines := strings.Split(ann.screen(), "\n")
			if last := lines[len(lines)-1]; !strings.Contains(last, want) {
				t.Errorf("got %q", last)
			}
		})
	}
}

func TestADoubleClickThatOpensADialogAgreesToNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ann, _ := atFifteen(t)
		ann.typeKeys("x")
		confirm := ann.cellsOf(isButton(command.Accept))[0]
		ann.typeKeys(esc)

		// The first half is taken to have been on a Resign that lay under the dialog.
		ann.lastClick = click{mouse: tea.Mouse(confirm), at: ann.now, screenSerial: ann.screenSerial}
		ann.typeKeys("x")
		ann.send(confirm)
		ann.expect("Do you want to resign")
	})
}

func TestLeavingSaysWhatIsAtRisk(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		_, bob := choosing(t)
		bob.typeKeys(ctrlN)
		bob.expect("the clocks run on", "may call the game off")

		ann, _ := atFifteen(t)
		ann.typeKeys(ctrlN)
		ann.expect("the clocks run on", "may claim the win")
	})
}

func TestResigningToTheComputerWhileItThinksIsSavedAsALoss(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		config := classicGame()
		config.Parts.Opponent.Level = "easy"
		r := launch(t, config)
		r.play("b2")

		r.typeKeys("x" + enter)
		r.expectNo("resigned")
		r.typeKeys(resignKeys)
		r.wait(time.Second)
		r.expect("You resigned. Computer has won.")
		r.expectSaved(1, "Lost")
	})
}

func TestAnOfferShowsNoKeyThatADialogHasTaken(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ann, bob := meet(t, match.Terms{})
		ann.typeKeys("x")
		bob.typeKeys("=")
		ann.expect("bob offers a draw.", "Do you want to resign")
		ann.expectNo("Accept y")

		ann.pressKeys(tea.KeyEscape)
		ann.expect("Accept y")
	})
}
