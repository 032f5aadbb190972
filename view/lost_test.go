package view

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
)

func at80x24(s Screen) Frame {
	s.Width, s.Height = 80, 24
	return Render(s)
}

func oneRow(cell string, column Column) List {
	return List{Columns: []Column{column}, Count: 1, Row: func(int) []string { return []string{cell} }}
}

func TestEachWayOfLosingTextIsTold(t *testing.T) {
	long := strings.TrimSpace(strings.Repeat("word ", 400))
	offer := &Offer{Wordings: []string{long}, Buttons: []Button{{Label: "Accept"}}}

	for name, screen := range map[string]Screen{
		"a message":         {Message: Message{Text: long}},
		"a question":        {Message: Message{Text: long, Prompt: &Prompt{}}},
		"a title":           {Body: List{Title: long}},
		"a remark":          {Body: List{Remark: long}},
		"a cell":            {Body: oneRow(long, Column{})},
		"a button":          {Body: List{Buttons: []Button{{Label: long}}}},
		"a dialog's text":   {Dialog: &Dialog{Text: []string{long}}},
		"a panel's text":    {Body: Play{Text: []string{long}}},
		"a task":            {Body: Play{Players: []Player{{Name: long, IsTask: true}}}},
		"an offer":          {Body: Play{}, Offer: offer},
		"what is behind it": {Body: List{Title: long}, Dialog: &Dialog{}},
	} {
		lost := at80x24(screen).Lost
		if !slices.ContainsFunc(lost, func(text string) bool { return strings.HasPrefix(text, "word") }) {
			t.Errorf("%s: only %q is lost", name, lost)
		}
	}
}

func TestTextThatCoversOtherTextIsTold(t *testing.T) {
	status := strings.Repeat("s", minPanelWidth)
	frame := at80x24(Screen{Body: Play{Status: status, Detail: "Move 100 of 100"}})
	if !slices.Contains(frame.Lost, status) {
		t.Errorf("only %q is lost", frame.Lost)
	}
}

func TestALongNameMayBeShortened(t *testing.T) {
	long := strings.Repeat("n", 100)
	for _, body := range []Body{Play{Players: []Player{{Name: long}}}, oneRow(long, Column{Names: true})} {
		if lost := at80x24(Screen{Body: body}).Lost; len(lost) > 0 {
			t.Errorf("%T loses %q", body, lost)
		}
	}
}

func TestAChartSaysHowManyBarsItLeavesOut(t *testing.T) {
	bars := slices.Repeat([]Bar{{Label: "group"}}, 30)
	content := ansi.Strip(at80x24(Screen{Body: List{Bars: bars}}).Content)

	shown := strings.Count(content, "group")
	if want := fmt.Sprintf("and %d more", len(bars)-shown); !strings.Contains(content, want) {
		t.Errorf("no %q in\n%s", want, content)
	}
}

func TestACentredMessageHasLinesOfLikeLength(t *testing.T) {
	got := wrapEvenly("Congratulations player one! You have won.", 36)
	want := []string{"Congratulations player", "one! You have won."}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestAMessageThatIsTooLongForItsPlaceStillShowsWhole(t *testing.T) {
	long := strings.Repeat("A long message. ", 9)
	sideChoices := []Button{{Label: "Take O"}, {Label: "Take X"}}

	for side, window := range map[string]size{"20": {w: 80, h: 24}, "15": {w: 120, h: 30}} {
		for _, buttons := range [][]Button{nil, sideChoices} {
			screen := sampleScreen(samplePlay(gameOn(t, side, "h8")), window.w, window.h)
			screen.Offer = &Offer{}
			screen.Message = Message{Text: long + "Fin.", Buttons: buttons}

			frame := Render(screen)
			content := ansi.Strip(frame.Content)
			whole := strings.Count(content, "message.") == 9 && strings.Contains(content, "Fin.")
			if len(frame.Lost) > 0 || !whole {
				t.Errorf("%q is lost in\n%s", frame.Lost, content)
			}
		}
	}
}
