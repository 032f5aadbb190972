package model

import (
	"strings"
	"testing"
	"testing/synctest"

	tea "charm.land/bubbletea/v2"

	"tictactoe/rules"
)

// underWay launches a game on 20x20, and plays one move in the last corner.
func underWay(t *testing.T) *runner {
	variant, _ := rules.FiveInARow(20, 20)
	r := launch(t, Config{Variant: &variant})
	r.typeKeys("20 20" + enter)
	return r
}

func TestTheNameOfAnySquarePlaysIt(t *testing.T) {
	t.Parallel()
	for column := range strings.SplitSeq("abcdefghijklmnopqrst", "") {
		name := column + "9"
		for _, typed := range []string{name, strings.ToUpper(name), "9 " + column, "/" + name} {
			inBubble(t, typed, func(t *testing.T) {
				r := underWay(t)
				r.typeKeys(typed + enter)
				r.expectMoves("[T20 " + strings.ToUpper(name) + "]")
			})
		}
	}
}

func TestTypedTextIsReadOrRefusedAndNeverPlaysTheCursor(t *testing.T) {
	const refused = "[T20]"
	cases := map[string]string{
		"３，４":       "[T20 D3]",
		"(8,9)":     "[T20 I8]",
		"ｂ３":        "[T20 B3]",
		"h8 i9 j10": refused,
		"１":         refused,
		"#":         refused,
	}
	ways := map[string]func(*runner, string){"typed": (*runner).typeKeys, "pasted": (*runner).pasteText}

	for text, want := range cases {
		for way, give := range ways {
			inBubble(t, way+" "+text, func(t *testing.T) {
				r := underWay(t)
				r.pressKeys(tea.KeyUp) // to an empty square
				give(r, text)
				r.typeKeys(enter)

				r.expectMoves(want)
				if want == refused {
					r.expect("A square is a row and a column")
				}
			})
		}
	}
}

func TestALetterThatMovedTheCursorMayStandBeforeARowAndAColumn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := underWay(t)
		r.typeKeys("h3 4" + enter)
		r.expectMoves("[T20 D3]")
	})
}

func TestALetterPastTheLastColumnOpensNoPrompt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := underWay(t)
		r.typeKeys("z")
		r.expect("That key does nothing now.")

		r.pressKeys(tea.KeyUp)
		r.expect("That key does nothing now.") // a warning outlasts a step of the cursor
		r.typeKeys(enter)
		r.expectMoves("[T20 T19]")
	})
}

func TestThePromptIsLeftWithoutAMove(t *testing.T) {
	cases := map[string][]rune{
		"esc":             {tea.KeyEscape},
		"up":              {tea.KeyUp},
		"erased":          {tea.KeyBackspace, tea.KeyBackspace, tea.KeyBackspace},
		"entered nothing": {tea.KeyBackspace, tea.KeyBackspace, tea.KeyEnter},
	}
	for name, keys := range cases {
		inBubble(t, name, func(t *testing.T) {
			r := underWay(t)
			r.typeKeys("a1" + ctrlT)
			r.expect("Square (h8, or row and column):", " a1")

			r.pressKeys(keys...)
			r.expectNo("Square (h8")
			r.expectMoves("[T20]")
		})
	}
}

func TestAltWithAnArrowIsTheArrow(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := underWay(t)
		r.send(tea.KeyPressMsg{Code: tea.KeyLeft, Mod: tea.ModAlt})
		r.typeKeys(enter)
		r.expectMoves("[T20 S20]")
	})
}

func TestALetterRightAfterEscDoesNotAnswerTheMenu(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := underWay(t)
		r.send(tea.KeyPressMsg{Code: 'q', Mod: tea.ModAlt})

		r.expect(`Please click "Restart"`)
		if r.exited {
			t.Error("the program has quit")
		}
	})
}

func TestALetterRightAfterEscWorksOnceADialogHasClosed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := underWay(t)
		r.typeKeys("?")
		r.send(tea.KeyPressMsg{Code: 'u', Mod: tea.ModAlt})
		r.expectMoves("[]")
	})
}

func TestUndoWorksWithCapsLockAndOnOtherLayouts(t *testing.T) {
	keys := map[string]tea.KeyPressMsg{
		"shift":     {Code: 'u', ShiftedCode: 'U', Text: "U", Mod: tea.ModShift},
		"caps lock": {Code: 'u', Text: "U", Mod: tea.ModCapsLock},
		"cyrillic":  {Code: 'г', Text: "г", BaseCode: 'u'},
	}
	for name, key := range keys {
		inBubble(t, name, func(t *testing.T) {
			r := underWay(t)
			r.send(key)
			r.expectMoves("[]")
		})
	}
}

func TestALetterOfAnUnknownLayoutIsExplained(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := underWay(t)
		r.typeKeys("г")
		r.expect("Latin keyboard layout")
	})
}

func TestCtrlLRepaints(t *testing.T) {
	m := New(Config{})
	defer m.Close()
	m.Init()

	_, cmd := m.Update(keyOf(rune(ctrlL[0])))
	if cmd == nil || cmd() != tea.ClearScreen() {
		t.Error("the screen is not cleared")
	}
}

func TestThePromptTakesOnlyWhatIsPrintable(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := underWay(t)
		r.typeKeys("c")
		r.pasteText("\ufdd0\u202e3")

		if got := r.prompt.input.Value(); got != "c3" {
			t.Errorf("the prompt holds %q", got)
		}
	})
}
