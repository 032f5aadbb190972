package view

import (
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"tictactoe/rules"
)

// reviewWithSummary describes the review of a game of one move.
func reviewWithSummary(v rules.Variant) Play {
	game, _ := rules.New(v).Play(v.Center())
	summary := &Summary{
		Accuracy: SummaryLine{Label: "Accuracy", Text: "O 100%, X 100%"},
		Decider:  SummaryLine{Label: "Biggest slip", Text: "move 100, K10"},
		Idea:     SummaryLine{Label: "Practise", Text: "stopping an attack"},
		Practise: Button{Label: "Practise", Action: 1},
	}

	var buttons []Button
	for label := range strings.SplitSeq("Previous,Next,Auto,Next mistake,Try again,Show win,Comment,More", ",") {
		buttons = append(buttons, Button{Label: label, Action: 2})
	}

	return Play{
		Board:   Board{Game: game},
		Line:    game,
		Title:   "Review",
		Players: []Player{{Mark: rules.O, Name: "Ann"}, {Mark: rules.X, Name: "Bo"}},
		Buttons: buttons,
		Review:  &Review{Chances: []float64{0.5}, Remarks: []string{"??"}, Summary: summary},
		Study:   &Study{Options: Options{Heading: "Engine", Rows: 3}},
	}
}

func TestTheLongestReasonAndTheSummaryFitBesideAnyBoard(t *testing.T) {
	const longest = "G10, blunder: Now O has a forced win in 12: G10 makes a four and an open three " +
		"(G10 to K14 and G10 to K14). Better was K10: it makes a four and an open three."

	for _, size := range []string{"3", "9", "15", "19", "20"} {
		variant, _ := rules.ParseVariant(size)

		// A visitor to a server has a line less, which is kept for offers.
		for _, offer := range []*Offer{nil, {}} {
			screen := Screen{Width: 80, Height: 24, Body: reviewWithSummary(variant), Offer: offer}
			if shown := ansi.Strip(Render(screen).Content); !strings.Contains(shown, "stopping an attack") {
				t.Errorf("no summary:\n%s", shown)
			}

			screen.Message = Message{Text: longest, Tone: Notable}
			if frame := Render(screen); len(frame.Lost) > 0 {
				t.Errorf("%q is lost:\n%s", frame.Lost, ansi.Strip(frame.Content))
			}
		}
	}
}

func TestAWindowWithoutAPanelHasTheSummaryAndItsButton(t *testing.T) {
	shown := ansi.Strip(Render(Screen{Width: 60, Height: 24, Body: reviewWithSummary(rules.Standard())}).Content)
	if !strings.Contains(shown, "Accuracy: O 100%") || strings.Count(shown, "Practise") != 2 {
		t.Errorf("got\n%s", shown)
	}
}
