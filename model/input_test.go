package model

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"

	tea "charm.land/bubbletea/v2"

	"tictactoe/rules"
)

// underWay runs a test on 20x20, after one move in the last corner.
func underWay(t *testing.T, test func(t *testing.T, r runner)) {
	synctest.Test(t, func(t *testing.T) {
		variant, _ := rules.FiveInARow(20, 20)
		r := launch(Config{Variant: &variant})
		defer r.Close()
		r.typeKeys("20 20\r")
		test(t, r)
	})
}

func expectMoves(t *testing.T, r runner, after, want string) {
	t.Helper()
	if got := fmt.Sprint(r.game.Game.Moves()); got != want || r.dialog != nil {
		t.Errorf("after %q: got %s and the dialog %v, want %s", after, got, r.dialog, want)
	}
}

func TestTheNameOfAnySquarePlaysIt(t *testing.T) {
	for column := 'a'; column <= 't'; column++ {
		name := string(column) + "9"
		for _, typed := range []string{name, strings.ToUpper(name), "9 " + name[:1], "/" + name} {
			underWay(t, func(t *testing.T, r runner) {
				r.typeKeys(typed + "\r")
				expectMoves(t, r, typed, "[T20 "+strings.ToUpper(name)+"]")
			})
		}
	}
}

func TestTypedTextIsReadOrRefusedAndNeverPlaysTheCursor(t *testing.T) {
	for text, want := range map[string]string{
		"３，４": "[T20 D3]", "(8,9)": "[T20 I8]", "ｂ３": "[T20 B3]", "h8 i9 j10": "[T20]", "１": "[T20]", "#": "[T20]",
	} {
		for _, pasted := range []bool{false, true} {
			underWay(t, func(t *testing.T, r runner) {
				if r.send(tea.KeyPressMsg{Code: tea.KeyUp}); pasted {
					r.send(tea.PasteMsg{Content: text})
				} else {
					r.typeKeys(text)
				}
				r.typeKeys("\r")
				if expectMoves(t, r, text, want); want == "[T20]" {
					r.expect(t, "A square is a row and a column")
				}
			})
		}
	}
}

func TestAltWithAnArrowIsTheArrow(t *testing.T) {
	underWay(t, func(t *testing.T, r runner) {
		r.send(tea.KeyPressMsg{Code: tea.KeyLeft, Mod: tea.ModAlt})
		r.typeKeys("\r")
		expectMoves(t, r, "alt+left", "[T20 S20]")
	})
}

func TestUndoWorksWithCapsLockAndOnOtherLayouts(t *testing.T) {
	for _, k := range []tea.KeyPressMsg{
		{Code: 'u', ShiftedCode: 'U', Text: "U", Mod: tea.ModShift},
		{Code: 'u', Text: "U", Mod: tea.ModCapsLock},
		{Code: 'г', Text: "г", BaseCode: 'u'},
	} {
		underWay(t, func(t *testing.T, r runner) {
			r.send(k)
			expectMoves(t, r, k.Text, "[]")
		})
	}
	underWay(t, func(t *testing.T, r runner) {
		r.typeKeys("г")
		r.expect(t, "Latin keyboard layout")
	})
}

func TestCtrlLRepaints(t *testing.T) {
	m := New(Config{})
	defer m.Close()
	m.Init()
	if _, cmd := m.Update(keyOf('\f')); cmd == nil || cmd() != tea.ClearScreen() {
		t.Error("the screen is not cleared")
	}
}
