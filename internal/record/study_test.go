package record

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tictactoe/internal/study"
	"tictactoe/internal/study/studytest"
	"tictactoe/rules"
)

func TestVariationsAndCommentsAreReadAndWrittenWhole(t *testing.T) {
	for _, test := range []struct{ text, want string }{
		{"(;C[start];B[aa]C[one];C[two]W[bb];C[more])", "{start} 1 A1 {one} 2 B2 {two\nmore}"},
		{"(;B[aa]C[one]W[bb]C[two])", "1 A1 {one} 2 B2 {two}"},
		{"(;B[aa](;W[bb];B[cc])(;C[or];W[cc](;B[dd])(;B[ee]C[best])))", "1 A1 2 B2 3 C3 2 C3 {or} 3 D4 3 E5 {best}"},
		{"(;B[aa](;)(;W[bb]))", "1 A1 2 B2"},
		{"(;(;B[aa]C[x])(;B[aa]C[y];W[bb]))", "1 A1 {x\ny} 2 B2"},
		{"(;AB[aa][bb]C[set](;W[cc])(;W[dd]))", "{set} 1 C3 1 D4"},
		{"(;AB[aa];AW[bb]C[x](;AB[cc])(;AB[dd]))", "1 A1 2 B2 {x} 3 C3 3 D4"},
		{"(;B[aa](;W[];B[bb])(;W[cc]))", "1 A1 2 C3"},
		{"(;B[aa](;W[bb])(;W[aa];B[dd])(;W[resign]))", "1 A1 2 B2"},
		{"(;C[a\\]b\\\\c\\\nd\r\ne\x1b[2J\tf\u009b])", "{a]b\\cd\ne[2J f}"},
		{"(;CA[gbk]C[\xd5\xc5])", "{张}"},
	} {
		r := mustRead(t, test.text, Options{})
		if got := studytest.Outline(r.Tree()); got != test.want {
			t.Errorf("%q: got %q, want %q", test.text, got, test.want)
		}
		readsBack(t, r)
	}
}

func TestTheDateEventPlaceAndResultAreKept(t *testing.T) {
	const database = `<database><games><game tournament="4" black="9" bresult="0"><move>h8</move></game></games>
		<tournament id="4" name="Cup" city="1" country="1" start="2004-02-03"/>
		<city id="1" name="Tartu"/><country id="1" name="Estonia"/></database>`

	for text, want := range map[string]study.Tags{
		"(;DT[2010-6-20]EV[A\\]\x1b]PC[?]RE[白胜])":          {Date: "2010-06-20", Event: "A]", Recorded: study.XWon},
		"(;DT[2010-06-20,21]RE[0])":                        {Date: "2010-06-20,21", Recorded: study.Drawn},
		"(;DT[2010年6月])":                                   {Date: "2010-06"},
		"(;DT[20.6.2010])":                                 {Date: "2010-06-20"},
		"(;DT[2010-13-45])":                                {Date: "2010-13-45"},
		"[Site \"PlayOK\"]\n[Date \"2021.??.??\"]\nh8 1-0": {Date: "2021", Place: "PlayOK", Recorded: study.OWon},
		"[Date \"????.??.??\"]\nh8":                        {},
		"Event: Club night\nDate: 2021/09/21 19:41\nh8":    {Date: "2021-09-21", Event: "Club night"},
		"<game><end_time>1062547200</end_time></game>":     {Date: "2003-09-03"},
		database: {Date: "2004-02-03", Event: "Cup", Place: "Tartu, Estonia", Recorded: study.XWon},
	} {
		r := mustRead(t, text, Options{})
		written, _, _ := Write(r, SGF, rules.FromTop)
		back := mustRead(t, written, Options{})
		if r.Tags != want || back.Tags != want {
			t.Errorf("%q: got %+v, and back %+v; want %+v", text, r.Tags, back.Tags, want)
		}
	}
}

func TestOnlyNamedSquaresFollowTheNumbering(t *testing.T) {
	bottom := Options{Numbering: rules.FromBottom}
	for text, want := range map[string]string{
		"i5":                           "15x15 [I11]",
		"9x12\ni2":                     "9x12 [I8]",
		"<game><move>i5</move></game>": "15x15 [I11]",
		"(;B[ie])":                     "15x15 [I5]",
		"Piskvorky 15x15\n9,5,0":       "15x15 [I5]",
		`{"rows":9,"columns":9,"moves":[{"row":5,"column":9},{"row":1,"column":1}]}`: "9x9 [I5 A1]",
	} {
		expectGame(t, text, bottom, want)
	}

	const list = "Size 9x9\nSetup O: a1\nSetup X: b2\nFirst to move: O\n1. c3\n"
	if got, _, _ := Write(mustRead(t, list, bottom), List, rules.FromBottom); got != list {
		t.Errorf("the list came back as %q", got)
	}

	const playOK = "[GameType \"61,15\"]\n1. i5"
	if !mustRead(t, playOK, Options{}).UpsideDown || mustRead(t, playOK, bottom).UpsideDown {
		t.Error("PlayOK's game is upside down only if it is read from the top")
	}
}

func TestEachYieldsEveryGameAndGoesOnPastABadOne(t *testing.T) {
	for _, text := range []string{
		"(;B[hh])(;B[?])(;B[aa])",
		"<a><game><move>h8</move></game><game><move>what</move></game><game><move>a1</move></game></a>",
		"[Event \"1\"]\nh8\n[Event \"2\"]\nh8 what\n[Event \"3\"]\na1",
		`[{"rows":9,"columns":9,"moves":[{"row":8,"column":8}]},{},{"rows":9,"columns":9,"moves":[{"row":1,"column":1}]}]`,
	} {
		var got []string
		progress := 0.0
		for entry := range Each(strings.NewReader(text), Options{}) {
			got = append(got, fmt.Sprint(entry.Number, entry.Game.Moves(), entry.Err != nil, entry.Progress > progress))
			progress = entry.Progress
		}

		want := []string{"1 [H8] false true", "2 [] true true", "3 [A1] false true"}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %q", text, got)
		}
	}
}

func TestEachKeepsTheGamesBeforeAFileIsCutShort(t *testing.T) {
	for _, text := range []string{"(;B[hh])(;B[a", "<a><game><move>h8</move></game><game><move>a1"} {
		entries := slices.Collect(Each(strings.NewReader(text), Options{}))
		if len(entries) != 2 || entries[0].Game.Len() != 1 || entries[1].Number != 0 || entries[1].Err == nil {
			t.Errorf("%s: got %+v", text, entries)
		}
	}
}

func TestGamesAreFoundAfterALongTableOfPlayers(t *testing.T) {
	players := strings.Repeat(`<player id="1" name="Ann"/>`, 5000)
	r := mustRead(t, `<database>`+players+`<game black="1"><move>h8</move></game></database>`, Options{})
	if r.Players[0] != "Ann" {
		t.Errorf("got %q", r.Players)
	}
}
