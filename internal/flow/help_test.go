package flow

import (
	"slices"
	"strings"
	"testing"

	"tictactoe/internal/coach"
	"tictactoe/internal/command"
	"tictactoe/internal/match"
	"tictactoe/internal/work"
	"tictactoe/rules"
)

// follow takes the steps of a script: squares, for whoever is to move, and words.
func (s *stepper) follow(script string) {
	for word := range strings.FieldsSeq(script) {
		id := command.InGame.Named(word)

		switch {
		case word == "shown":
			s.step(hintFound{search: s.search, hint: coach.Hint{Request: s.move("a1")}})
		case word == "withheld":
			s.step(hintFound{search: s.search})
		case word == "rematch":
			s.ask(command.Rematch)
		case id == command.Analyse:
			s.step(Consulted{})
		case id != command.None:
			s.ask(id)
		case s.Thinking():
			s.reply(word)
		default:
			s.place(word)
		}
	}
}

const (
	winning = "a1 a2 b1 b2 c1 "
	losing  = "a1 a2 b1 b2 c3 c2 "
)

func TestWhatCountsAsHelp(t *testing.T) {
	tests := map[string]bool{
		winning:                          false,
		"hint shown":                     true,
		"hint withheld":                  false,
		"hint a1":                        false,
		"a1 b2 analyse":                  true,
		"undo":                           false,
		"a1 b2 undo":                     true,
		"a1 undo":                        true,
		"a1 b2 undo redo":                true,
		"hint shown a1 b2 restart":       false,
		"hint shown a1 b2 restart undo":  true,
		"a1 b2 restart undo":             false,
		losing + "undo":                  true,
		winning + "analyse":              false,
		winning + "undo undo redo redo":  false,
		winning + "undo hint shown redo": false,
		winning + "undo c3":              true,

		"hint shown " + winning + "undo redo": true,
		"hint shown " + winning + "rematch":   false,
	}
	for script, want := range tests {
		s := started(t, match.Terms{}, computer)
		s.follow(script)
		if s.Helped != want {
			t.Errorf("%s: helped is %v", script, s.Helped)
		}
	}
}

func TestAHintInAnOpeningIsHelp(t *testing.T) {
	s := started(t, match.Terms{Variant: rules.Standard(), Opening: match.Swap2}, computer)
	s.follow("hint shown h8 h9 i8")
	s.step(moveFound{search: s.search, request: match.Request{Kind: match.TakeO}})

	if !s.Helped || !s.Choices.Swapped {
		t.Errorf("helped is %v, with %+v", s.Helped, s.Choices)
	}
}

func TestFriendsAreNeverHelped(t *testing.T) {
	s := started(t, match.Terms{}, friend)
	s.follow("hint shown a1 undo analyse")
	if s.Helped {
		t.Error("the game is marked")
	}
}

func TestAHintIsSavedAtOnce(t *testing.T) {
	s := started(t, match.Terms{}, computer)
	s.follow("a1 b2 hint shown")
	if !effectOf[saveGame](s).round.Helped {
		t.Error("the game is saved as unhelped")
	}
}

func TestAHelpedWinBringsNoPromotion(t *testing.T) {
	for script, want := range map[string]bool{winning: true, "hint shown " + winning: false} {
		s := started(t, match.Terms{}, computer)
		s.follow(script)

		checksLevel := slices.ContainsFunc(s.effects, func(effect work.Effect) bool {
			_, ok := effect.(checkLevel)
			return ok
		})
		if checksLevel != want {
			t.Errorf("%s: the effects are %v", script, s.effects)
		}
	}
}
