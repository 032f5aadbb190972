package view

import (
	"slices"
	"strings"
	"testing"
	"unicode"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
)

// withAwkwardNames gives one player a long name of wide glyphs, and the other an accent and control codes.
func withAwkwardNames(p Play) Play {
	p.Players[0].Name = "名前がとても長い人の名前がとても長い"
	p.Players[1].Name = "Zoë\x1b[31m\a"
	return p
}

func TestFramesFillTheirWindowExactly(t *testing.T) {
	body := withAwkwardNames(samplePlay(gameOn(t, "20", "t20")))
	for w := 1; w <= 100; w += 3 {
		for h := 1; h <= 28; h += 3 {
			screen := sampleScreen(body, w, h)
			if (w+h)%2 == 0 {
				screen.Dialog = &Dialog{Text: []string{strings.Repeat("word ", 6)}, Buttons: screen.Keys}
			}

			lines := strings.Split(plainText(Render(screen)), "\n")
			if len(lines) != h {
				t.Fatalf("%dx%d: %d lines", w, h, len(lines))
			}
			for _, line := range lines {
				if ansi.StringWidth(line) != w {
					t.Fatalf("%dx%d: a line is %d wide: %s", w, h, ansi.StringWidth(line), line)
				}
			}
		}
	}
}

func TestTheSmallestWindow(t *testing.T) {
	tests := []struct {
		w, h     int
		tooSmall bool
	}{
		{30, 10, false},
		{29, 10, true},
		{30, 9, true},
	}
	for _, test := range tests {
		frame := Render(sampleScreen(nil, test.w, test.h).under(&Dialog{Text: []string{"Leave?"}}))
		hasDialog := strings.Contains(plainText(frame), "Leave?")
		if frame.TooSmall != test.tooSmall || hasDialog == test.tooSmall {
			t.Errorf("%+v: TooSmall is %v:\n%s", test, frame.TooSmall, plainText(frame))
		}
	}
}

func TestControlCodesNeverReachTheFrame(t *testing.T) {
	const hostile = "a\x1b[31m\ab"

	play := withAwkwardNames(samplePlay(gameOn(t, "3", "a1")))
	play.Title = hostile
	play.Buttons[0].Label = hostile

	list := sampleList(t, 1)
	list.Columns[0].Title = hostile
	list.Row = func(int) []string { return []string{hostile} }

	empty := sampleScreen(nil, 80, 24)
	entries := []Button{{Key: hostile, Label: hostile}}
	screens := map[string]Screen{
		"play":   sampleScreen(play, 80, 24),
		"list":   sampleScreen(list, 80, 24),
		"prompt": empty.saying(Message{Text: hostile, Prompt: &Prompt{Text: hostile}}),
		"dialog": empty.under(&Dialog{Title: hostile, Text: []string{hostile}, Table: entries, Keys: entries}),
	}
	for name, screen := range screens {
		content := Render(screen).Content
		if strings.Contains(content, "\x1b[31m") || strings.Contains(content, "\a") {
			t.Errorf("%s: control codes reached the frame", name)
		}
	}
}

func TestTheASCIILookIsASCII(t *testing.T) {
	screen := sampleScreen(withAwkwardNames(samplePlay(gameOn(t, "3", "a1"))), 80, 24)
	frame := Render(screen.with(ascii))
	if strings.ContainsFunc(frame.Content, func(r rune) bool { return r > unicode.MaxASCII }) {
		t.Errorf("not ASCII:\n%s", plainText(frame))
	}
	if !strings.Contains(frame.Content, "Zoe") {
		t.Errorf("the accented name is lost:\n%s", plainText(frame))
	}
}

func TestStandInsInASCII(t *testing.T) {
	tests := map[string]string{
		"╭╮╰╯┼┏┓┗┛":         "+++++++++",
		"─−━│┃▌╲╱":          `--=|||\/`,
		"█▇▆▅▘▝▀▖▞▛▗▚▐▜▄▙▟": "#################",
		"▁▂▃░▒":             "___.:",
		"←‹◀→›▶↑▲↓▼":        "<<<>>>^^vv",
		"·…●○×":             ".~*ox",
		"ë e\u0301 ß 名":     "e e ? ??",
	}
	for text, want := range tests {
		if got := inASCII(text); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestDrawingOverPartOfAWideGlyphBlanksTheRest(t *testing.T) {
	for x, want := range []string{"a 前", " a前", "名a ", "名 a"} {
		c := newCanvas(&Screen{}, 4, 1, noColor.palette(), page)
		c.write(0, 0, "名前", ink{fg: text})
		c.put(x, 0, 'a', ink{fg: text})
		if got := ansi.Strip(c.finish(nil).text()); got != want {
			t.Errorf("at %d: got %q, want %q", x, got, want)
		}
	}
}

func TestAScreenWithoutABodyDrawsTheRest(t *testing.T) {
	screen := sampleScreen(nil, minWidth, minHeight).saying(Message{Text: "Loading"})
	expect := func(want string) {
		t.Helper()
		if got := plainText(Render(screen)); !strings.Contains(got, want) {
			t.Errorf("no %q in:\n%s", want, got)
		}
	}

	expect("Loading")
	expect("? help")
	screen.Dialog = &Dialog{Text: []string{"Leave?"}}
	expect("Leave?")
}

func TestExploringKeepsTheBoardWhereTheReviewHadIt(t *testing.T) {
	game := gameOn(t, "15", "h8 h9 i8")
	exploring := samplePlay(game)
	exploring.Exploring = true

	got := Render(sampleScreen(exploring, 80, 24)).board.area
	want := Render(sampleScreen(sampleReview(game), 80, 24)).board.area
	if got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestOnlyACalmMessageGivesWay(t *testing.T) {
	withText := samplePlay(gameOn(t, "15", ""))
	withText.Text = []string{"Some text"}
	withFootnote := samplePlay(gameOn(t, "15", ""))
	withFootnote.Footnote = "Some text"
	withLongFootnote := samplePlay(gameOn(t, "15", ""))
	withLongFootnote.Footnote = strings.Repeat("x", 41)

	tests := []struct {
		name string
		body Play
		tone Tone
		want string
	}{
		{"calm, with text", withText, Calm, "Some text"},
		{"notable, with text", withText, Notable, "The message"},
		{"calm, with a footnote", withFootnote, Calm, "Some text"},
		{"a warning, with a footnote", withFootnote, Warning, "The message"},
		{"calm, with a footnote that would be cut", withLongFootnote, Calm, "The message"},
	}
	for _, test := range tests {
		screen := sampleScreen(test.body, 40, 24).saying(Message{Text: "The message", Tone: test.tone})
		if got := plainText(Render(screen)); !strings.Contains(got, test.want) {
			t.Errorf("%s: no %q in:\n%s", test.name, test.want, got)
		}
	}
}

func TestNoMoveList(t *testing.T) {
	for _, leftOut := range []bool{false, true} {
		play := samplePlay(gameOn(t, "15", "h8"))
		play.NoMoveList = leftOut
		got := plainText(Render(sampleScreen(play, 80, 24)))
		if strings.Contains(got, "1 H8") == leftOut {
			t.Errorf("with NoMoveList %v:\n%s", leftOut, got)
		}
	}
}

func TestTheStatusLineSaysAsMuchAsFits(t *testing.T) {
	tests := []struct {
		w       int
		noScore bool
		want    string
	}{
		{w: 41, want: "X to move  X ann (you): 4:59  O bob: 0:09"},
		{w: 40, want: "X to move  Your turn   X 4:59  O 0:09"},
		{w: 36, want: "X to move  X 4:59  O 0:09"},
		{w: 41, noScore: true, want: "X to move  Your turn"},
	}
	for _, test := range tests {
		play := samplePlay(gameOn(t, "3", ""))
		play.NoScore = test.noScore
		screen := plainText(Render(sampleScreen(play, test.w, 12)))

		lines := strings.Split(screen, "\n")
		if !slices.ContainsFunc(lines, func(line string) bool { return strings.TrimSpace(line) == test.want }) {
			t.Errorf("no line %q in:\n%s", test.want, screen)
		}
	}
}

func TestAPlayerWithoutAMarkCanHaveTheStatus(t *testing.T) {
	play := samplePlay(gameOn(t, "15", ""))
	play.Status = "To choose"
	play.Players = []Player{{Name: "ann"}, {Name: "bob", ToMove: true}}

	got := plainText(Render(sampleScreen(play, 80, 24)))
	if strings.Count(got, play.Status) != 1 || !strings.Contains(got, "▌ "+play.Status) {
		t.Errorf("the status is not on one lit card:\n%s", got)
	}
}

func TestAReviewHasNoLargeResult(t *testing.T) {
	review := sampleReview(gameOn(t, "15", winAcross))
	review.Status = "O wins"
	finished := review
	finished.Over = true

	got := Render(sampleScreen(finished, 80, 24))
	if got.Content != Render(sampleScreen(review, 80, 24)).Content {
		t.Errorf("got:\n%s", plainText(got))
	}
}

func TestAShortFormKeepsTheFocusedFieldInView(t *testing.T) {
	form := sampleForm(t)
	form.Fields = append(make([]Field, 8), Field{Label: "Last", Focused: true})

	got := plainText(Render(sampleScreen(form, 40, minHeight)))
	if !strings.Contains(got, "› Last") {
		t.Errorf("got:\n%s", got)
	}
}

func TestAFormHasOneMainButton(t *testing.T) {
	form := sampleForm(t)
	form.Buttons[0].Focused = true
	frame := Render(sampleScreen(form, 80, 24))

	cells := cellsOf(frame)
	reversed := map[Action]bool{}
	for y := range cells.Height() {
		for x := range cells.Width() {
			if cells.CellAt(x, y).Style.Attrs&uv.AttrReverse != 0 {
				reversed[frame.At(x, y).Action] = true
			}
		}
	}
	if len(reversed) != 1 || !reversed[form.Buttons[0].Action] {
		t.Errorf("the buttons of these actions look focused: %v", reversed)
	}
}

func TestTheMainButtonShowsThePointerWithoutColour(t *testing.T) {
	form := sampleForm(t)
	screen := sampleScreen(form, 80, 24).with(noColor)
	if Render(screen).Content == Render(screen.pointingAt(form.Submit.target())).Content {
		t.Error("the pointer does not show")
	}
}

func TestTheWayBackOutlastsOtherButtons(t *testing.T) {
	play := samplePlay(gameOn(t, "15", ""))
	play.Buttons = slices.Repeat(play.Buttons, 4)

	got := plainText(Render(sampleScreen(play, minWidth, minHeight)))
	if !strings.Contains(got, "Menu") || strings.Contains(got, "Help") {
		t.Errorf("want Menu, and no room for Help:\n%s", got)
	}
}
