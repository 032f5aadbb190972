package command

import (
	"slices"
	"strings"
	"testing"

	"tictactoe/internal/match"
)

func allIDs() []ID {
	ids := make([]ID, len(table))
	for i := range ids {
		ids[i] = ID(i)
	}
	return ids
}

func TestEveryCommandHasAKeyOrAWordUnlessItCarriesInput(t *testing.T) {
	withoutRow := []ID{None, Click, WheelUp, WheelDown, Type, Paste, Submit}

	for _, id := range allIDs() {
		spec := id.Spec()
		hasRow := len(slices.Concat(spec.Keys, spec.Words, spec.LobbyWords, spec.StudyWords)) > 0
		if hasRow == slices.Contains(withoutRow, id) {
			t.Errorf("command %d has the row %+v", id, spec)
		}
	}
}

func TestEveryRowHasWhatTheFacesShow(t *testing.T) {
	for _, id := range allIDs() {
		spec := id.Spec()
		if spec.Label != "" && len(spec.Keys) == 0 {
			t.Errorf("the button %q has no key to show", spec.Label)
		}
		if len(spec.Words) > 0 && spec.Help == "" {
			t.Errorf("the word %q has no help", spec.Words[0])
		}
		if strings.HasSuffix(spec.Help, ".") {
			t.Errorf("line mode would add a second full stop to %q", spec.Help)
		}
	}
}

func TestEveryWordOfTheLobbyIsItsOwnAndHasHelp(t *testing.T) {
	for _, id := range InLobby.Commands() {
		for _, word := range id.Spec().LobbyWords {
			if InLobby.Named(word) != id || InGame.Named(word) != None || id.Spec().LongHelp == "" {
				t.Errorf("%q is used twice, or has no help", word)
			}
		}
	}
}

func TestEveryWordNamesItsOwnCommand(t *testing.T) {
	for _, id := range allIDs() {
		for _, word := range id.Spec().Words {
			if InGame.Named(word) != id {
				t.Errorf("%q is used twice", word)
			}
			if word != strings.ToLower(word) || len(strings.Fields(word)) != 1 {
				t.Errorf("%q is not one word in lower case", word)
			}
		}
	}

	for _, word := range []string{"", "und", "h8"} {
		if InGame.Named(word) != None {
			t.Errorf("%q names a command", word)
		}
	}
}

func TestTheWordsOfLineModeInTheOrderOfItsHelp(t *testing.T) {
	var got []string
	for _, id := range InGame.Commands() {
		got = append(got, strings.Join(id.Spec().Words, "/"))
	}

	want := strings.Fields(`undo redo restart hint resign draw claim yes/y/accept no/n/decline o x more
		threats board last row marks analyse/analyze daily progress next/skip quit/exit help/?`)
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestWhatEachCommandAsksOfTheMatch(t *testing.T) {
	want := map[ID]match.Kind{
		Place:     match.Move,
		Undo:      match.Undo,
		Redo:      match.Redo,
		Restart:   match.Restart,
		Rematch:   match.Rematch,
		Resign:    match.Resign,
		Draw:      match.Draw,
		Claim:     match.Claim,
		CallOff:   match.Claim,
		Accept:    match.Accept,
		Decline:   match.Decline,
		TakeO:     match.TakeO,
		TakeX:     match.TakeX,
		PlaceMore: match.PlaceMore,
	}

	for _, id := range allIDs() {
		if got := id.Spec().Request; got != want[id] {
			t.Errorf("%q asks for %d, want %d", id.Spec().Label, got, want[id])
		}
	}
}

func TestWhichWayEachCommandSteps(t *testing.T) {
	want := map[ID]int{
		Up: -1, Left: -1, Previous: -1, PageUp: -1, WheelUp: -1, StepBack: -1, Slower: -1,
		TakeBack: -1, PreviousVariation: -1, GoOn: 1, NextVariation: 1,
		Down: 1, Right: 1, Next: 1, PageDown: 1, WheelDown: 1, StepOn: 1, Faster: 1,
	}

	for _, id := range allIDs() {
		if got := id.Step(); got != want[id] {
			t.Errorf("command %d steps %d, want %d", id, got, want[id])
		}
	}
}

// A snapshot of a screen shows only a command's first key.
func TestTheKeysThatAreNotShown(t *testing.T) {
	const enter = "space ctrl+j"
	want := map[ID]string{
		Up:               "k",
		Down:             "j",
		Left:             "h",
		Right:            "l",
		Confirm:          enter,
		Place:            enter,
		Redo:             "ctrl+y",
		Rematch:          "z ctrl+j",
		Decline:          "ctrl+d",
		Start:            enter,
		OpenGame:         enter,
		Delete:           "delete",
		StepBack:         "left h",
		StepOn:           "right l",
		Autoplay:         "enter ctrl+j",
		Faster:           "=",
		NextMistake:      "w",
		TakeBack:         "u",
		PlayLine:         enter,
		Promote:          "*",
		DeleteLine:       "backspace",
		Choose:           enter,
		Solve:            enter,
		Retry:            enter,
		NextPuzzle:       enter,
		Join:             enter,
		JoinByCode:       "/",
		Challenge:        enter,
		AcceptChallenge:  "ctrl+g",
		DeclineChallenge: "ctrl+x",
		Back:             "q",
		Menu:             "q",
		MenuRestart:      "ctrl+r",
		Cancel:           "c",
		Help:             "f1",
		Close:            "? q",
		Settings:         "ctrl+o .",
	}

	for _, id := range allIDs() {
		keys := id.Spec().Keys
		if len(keys) == 0 {
			continue
		}
		if got := strings.Join(keys[1:], " "); got != want[id] {
			t.Errorf("beside %q there is %q, want %q", keys[0], got, want[id])
		}
	}
}

func TestTypingASquareCannotChangeOrLeaveAGame(t *testing.T) {
	for _, id := range []ID{Undo, Redo, Restart, Rematch, Resign, Draw, Claim, CallOff, NewGame, Leave, LeaveBoard} {
		for _, key := range id.Spec().Keys {
			if len(key) == 1 && strings.ContainsAny(key, "abcdefghijklmnopqrst0123456789") {
				t.Errorf("%s has the key %q", id.Spec().Label, key)
			}
		}
	}
}
