package record

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"tictactoe/internal/match"
	"tictactoe/rules"
)

// summary gives a record's board and moves, and any ending off the board.
func summary(r Record) string {
	text := fmt.Sprint(r.Game.Variant(), r.Game.Moves())
	switch {
	case r.Resigned != rules.None:
		return fmt.Sprintf("%s %s resigned", text, r.Resigned)
	case r.OnTime:
		return fmt.Sprintf("%s %s lost on time", text, r.Forfeited)
	case r.Forfeited != rules.None:
		return fmt.Sprintf("%s %s forfeited", text, r.Forfeited)
	case r.Drawn:
		return text + " drawn"
	default:
		return text
	}
}

func mustRead(t *testing.T, text string, options Options) Record {
	t.Helper()
	r, err := Read(strings.NewReader(text), options)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return r
}

// expectGame checks the summary of a file's game.
func expectGame(t *testing.T, text string, options Options, want string) {
	t.Helper()
	r, err := Read(strings.NewReader(text), options)
	if err != nil || summary(r) != want {
		t.Errorf("%.200q: got %s, %v; want %s", text, summary(r), err, want)
	}
}

// readable has files of every format, and the summaries of their games.
var readable = []struct{ text, want string }{
	{"h8 i9 j10", "15x15 [H8 I9 J10]"},
	{"H8,I9;\n\nj10", "15x15 [H8 I9 J10]"},
	{"h8i9j10", "15x15 [H8 I9 J10]"},
	{"1. h8 i9 2.j10", "15x15 [H8 I9 J10]"},
	{"1) h8\u00a0ｉ９\n# good\n2 j10", "15x15 [H8 I9 J10]"},
	{"h8\n# i9\nj10", "15x15 [H8 J10]"},
	{"Club final (2026), game 2\nMoves: h8 i9", "15x15 [H8 I9]"},
	{"Moves:\nh8\nMove: i9", "15x15 [H8 I9]"},
	{"Ann v Bob, 12 x 20\nt12\nO resigned", "12x20 [T12] O resigned"},
	{"3x3\nb2\nX forfeits", "3x3 [B2] X forfeited"},
	{"Club night, 2 x 10 min\nh8", "15x15 [H8]"},
	{"> **Moves:** `h8` → `i9` | `j10`", "15x15 [H8 I9 J10]"},
	{"```\n- h8-i9\n- j10/k11\n```", "15x15 [H8 I9 J10 K11]"},
	{"See https://example.org/board?size=19#h8i9j10.", "19x19 [H8 I9 J10]"},
	{"https://example.org/?moves=h8%2Ci9", "15x15 [H8 I9]"},
	{"Black: h8\nWhite: i9\nBlack wins by resignation", "15x15 [H8 I9] X resigned"},
	{"1. h8 {best} i9 2. j10 White lost on time", "15x15 [H8 I9 J10] X lost on time"},
	{"h8 i9 resigns", "15x15 [H8 I9] O resigned"},
	{"h8 i9 1/2-1/2", "15x15 [H8 I9] drawn"},
	{"Blitz 5x10 min\n   1 H8 ??   2 I9", "15x15 [H8 I9]"},
	{"8 8\n9 8", "15x15 [H8 H9]"},
	{"[GameType \"61,19\"]\n1. h8 i9 2. j8 black 3. -- a1 0-1\n[Event \"?\"]\n1. b2", "19x19 [H8 I9 J8 A1]"},
	{"Size: 9\n", "9x9 []"},

	{"Piskvorky 20x12, 11:11, 0\n20,12,5\n\n1,2\nA.zip\nB.zip\n-1\n2,Free", "12x20 [T12 A2]"},
	{"Ann 2.0\n007\n20,12,5\n1,2,0\n", "20x20 [T12 A2]"},

	{"(;SZ[9]RE[B+Five])", "9x9 []"},
	{"(;SZ[9]PB[[2k]Ann]PW[Bob[3d] Lee]5A[cc]RE[白胜];B[aa];W[resign])", "9x9 [A1] X resigned"},
	{"(;SZ[9]AB[aa][bb]AW[cc];W[dd];B[])", "9x9 [D4]"},
	{"(;SZ[19];B[aa];W[tt];B[bb])", "19x19 [A1]"},
	{"(;SZ[9]AB[aa];B[bb])", "9x9 [B2]"},
	{"(;SZ[9]AB[aa]PL[W];W[bb])", "9x9 [B2]"},
	{"(;GM[4]SZ[20:12]RE[W+Resign];B[tl];W[ab])", "12x20 [T12 A2] O resigned"},
	{"(;GM[4]SZ[20]RE[B+Time];B[tt])", "20x20 [T20] X lost on time"},
	{"Title (draft)\n( ;SZ [9] C[a \\] ;B[aa\\]] ; ;B[ ee ]W[de]X1[])", "9x9 [E5 D5]"},
	{"(;SZ[9];AB[ee](;AW[de](;B[aa])(;B[bb]))(;W[cc]))(;SZ[7];B[aa])", "9x9 [E5 D5 A1]"},

	{`<games><game bresult="0.5"><move>h8 i9</move></game></games>`, "15x15 [H8 I9] drawn"},
	{"```xml\n<game rule='1'>\n<move>h8 i9 -- j10</move></game>\n```", "15x15 [H8 I9]"},
	{"<game><moves>a1</moves><board>h8</board><winner>black</winner><winby>time</winby></game>", "15x15 [H8] X lost on time"},
	{"<game><board>h8</board><moves>a1</moves><winner></winner><winby>draw</winby></game>", "15x15 [H8] drawn"},
	{`{"rows":5,"columns":6,"resigned":"X","moves":[{"row":2,"column":6}]}`, "5x6 [F2] X resigned"},
	{`[{"rows":5,"columns":5,"forfeited":"O","moves":[]},{}]`, "5x5 [] O forfeited"},
}

func TestReading(t *testing.T) {
	inUTF16 := func(order unicode.Endianness, mark unicode.BOMPolicy) func(string) string {
		return func(text string) string { return encode(t, unicode.UTF16(order, mark), text) }
	}
	resavings := map[string]func(string) string{
		"as it is":      func(text string) string { return text },
		"from Windows":  func(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n\r\n") },
		"from DOS":      func(text string) string { return text + "\x1a" },
		"from Mac OS 9": func(text string) string { return strings.ReplaceAll(text, "\n", "\r") },
		"upper case":    strings.ToUpper,
		"lower case":    strings.ToLower,
		"UTF-16LE":      inUTF16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE":      inUTF16(unicode.BigEndian, unicode.UseBOM),
		"bare UTF-16LE": inUTF16(unicode.LittleEndian, unicode.IgnoreBOM),
		"bare UTF-16BE": inUTF16(unicode.BigEndian, unicode.IgnoreBOM),
	}

	for name, resave := range resavings {
		t.Run(name, func(t *testing.T) {
			for _, file := range readable {
				expectGame(t, resave(file.text), Options{}, file.want)
			}
		})
	}
}

func TestLineModesTranscriptIsRead(t *testing.T) {
	text := "Your move: 8 8\nO played row 8, column 8.\nThinking\nX played row 7, column 9.\n"
	expectGame(t, text, Options{}, "15x15 [H8 I7]")
}

func TestAMarkThatResignsIsThatMarkOnAnyBoard(t *testing.T) {
	for _, size := range []rules.Variant{rules.Classic(), rules.Standard()} {
		r := mustRead(t, "b2 a1\nX resigned", Options{Size: &size})
		if r.Resigned != rules.X {
			t.Errorf("%v: %v resigned", size, r.Resigned)
		}
	}
}

func TestNotesSayWhatWasAssumedOrLeftOut(t *testing.T) {
	standard := rules.Standard()
	classic := rules.Classic()
	const twoGames = "(;GM[4]SZ[9])(;GM[4]SZ[7])"

	for _, test := range []struct {
		text    string
		options Options
		want    []Note
	}{
		{text: "a1", want: []Note{SizeAssumed{Size: standard}}},
		{text: "a1", options: Options{Size: &classic}, want: []Note{SizeFromOptions{Size: classic}}},
		{text: "15x15\na1", options: Options{Size: &classic}, want: []Note{SizeFromFile{Size: standard}}},
		{text: "15x15\na1", options: Options{Size: &standard}},
		{text: "9x9\nFinal\na1", want: []Note{Title{Line: 2, Text: "Final"}}},
		{text: "9x9\nOne\nTwo\nThree\nFour\nFive\na1", want: []Note{
			Title{Line: 2, Text: "One"}, Title{Line: 3, Text: "Two"}, Title{Line: 4, Text: "Three"}, MoreTitles,
		}},
		{text: "9x9\n5. h8 i9", want: []Note{LateNumbering{First: 5}}},
		{text: "9x9\n1. h8 {good} i9\n# bad", want: []Note{CommentsSkipped}},
		{text: "9x9\n1 2\n3 4", want: []Note{NumberPairs}},
		{text: "9x9\nh8 resigns", want: []Note{ResultNotOnBoard{Winner: rules.O, Text: "resigns"}}},
		{text: "3x3\na1 a2 b1 b2 c1 1-0"},
		{text: "3x3\na1 a2 b1 b2 c1 0-1", want: []Note{ResultNotOnBoard{Winner: rules.O, Text: "0-1"}}},
		{text: "15x15\nf8 a1 g8 a3 h6 o1 h7 o3 h8"},
		{text: "15x15\nf8 a1 g8 a3 h6 o1 h7 o3 h8\nWhite wins", want: []Note{
			RulesAssumed{Others: []rules.RuleSet{rules.Renju}}, ResultNotOnBoard{Winner: rules.X, Text: "White wins"},
		}},
		{text: "(;GM[4]SZ[9]RE[W+];B[aa])", want: []Note{ResultNotOnBoard{Winner: rules.X, Text: "W+"}}},
		{text: "(;GM[4]SZ[9]RE[0])", want: []Note{ResultNotOnBoard{Winner: rules.None, Text: "0"}}},
		{text: "(;GM[4]SZ[9]RE[W+R]RU[Gomoku]C[ ])"},
		{text: "(;GM[4]SZ[9]RE[Void])"},
		{text: "(;GM[4]SZ[9]RE[adjourned until next Tuesday])", want: []Note{
			UnreadResult{Text: "adjourned until next Tue"},
		}},
		{text: "(;GM[4]SZ[9]LB[aa:A]DT[2026]QPR[aa][bb])", want: []Note{
			MarkupSkipped, UnreadProperties{Names: []string{"QPR"}},
		}},
		{text: "(;GM[4]SZ[9]RU[Pente])", want: []Note{UnknownRules{Name: "Pente"}}},
		{text: "(;GM[1]SZ[9])", want: []Note{NotFiveInARow}},
		{text: "(;GM[4]SZ[9];B[];W[pass])", want: []Note{FinalPassSkipped}},
		{text: "(;GM[4]SZ[9];B[aa];W[];B[bb];W[];B[cc])", want: []Note{MovesAfterPass{Pass: 2, Moves: 2}}},
		{text: "9x9\na1 pass b2", want: []Note{MovesAfterPass{Pass: 2, Moves: 1}}},
		{text: "(;GM[4]SZ[9](;B[aa])(;B[bb]))"},
		{text: "(;GM[4]SZ[9](;B[aa])(;B[bb];W[bb]))", want: []Note{VariationsCut}},
		{text: "(;GM[4]SZ[9](;B[aa])(;W[bb]))", want: []Note{VariationsCut}},
		{text: "(;GM[4]SZ[9]C[" + strings.Repeat("a", 4001) + "])", want: []Note{StudyTooLarge}},
		{text: twoGames, options: Options{Game: 2}, want: []Note{OneOfSeveral{Game: 2, Games: 2}}},
	} {
		r := mustRead(t, test.text, test.options)
		if !reflect.DeepEqual(r.Notes, test.want) {
			t.Errorf("%q: got %#v, want %#v", test.text, r.Notes, test.want)
		}
	}
}

func TestRefusalsNameTheCauseAndThePlace(t *testing.T) {
	for _, test := range []struct{ text, want string }{
		{" \n", "empty"},
		{"Dear diary", "no game"},
		{"\xffRenLib\xff\x03", "a Renlib library"},
		{"1=[05a,Ann,Bob,+,88799A,?,?]\n", "a .bdt database"},
		{"1999,wc=[Ann,Bob,+,88799A,?,?]\n", "a .bdt database"},
		{"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\nh8", "a format that is read: SGF"},
		{strings.Repeat("h8 ", MaxBytes/3+1), "over 64 MiB"},

		{"h8 i9\nh8", "move 3 (H8, line 2): row 8, column 8 is already taken by O"},
		{"h8 t20", "move 2 (T20, line 1): row 20, column 20 is off the 15x15 board"},
		{"3x3\na1 a2 b1 b2 c1 c2", "move 6 (C2, line 2): it comes after X has won with move 5"},
		{"Rules: renju\na1 a3 b1 b3 c1 c3 e1 e3 f1 g3 d1 o15", "after O has lost by making an overline with move 11"},
		{"h8\ni9 \x1b[2J j10", `line 2: "\x1b[2J" is no move`},
		{"hh8 i9 j10\nk11", `line 1: "hh8" is no move`},
		{"h8 i900", `"i900" is no move`},
		{"h8 u9", `"u9" is no move`},
		{"h8 {open", `"{open" is no move`},
		{"h8\n7,7\ni9", `line 2: "7,7" is no move`},
		{"h8\nX resigned\ni9", "line 3: moves go on"},
		{"Size 15\n1. 8h\n2. i9", `line 2: "8h" is no move`},
		{"25x25\nh8", "line 1: the board is 25x25"},
		{"15\n15\n2\n7 7\n8 8\n", "a format that is read: SGF"},
		{strings.Repeat("Title\n", 2001) + "h8", "a format that is read: SGF"},

		{"Piskvorky 9x9\n8,8,0\n9,x,0\n-1", "line 3"},
		{"Piskvorky 9x9\n8 8 0", "line 2"},
		{"Piskvorky 21x21, 1:1, 0", "the board is 21x21"},
		{"Piskvorky 9", "line 1: the header gives no size"},
		{"1,1,0\nPiskvorky 9x9", "line 1 is a move, but the header has not come yet"},
		{"Piskvorky 9x9\n1,1,0\noops\n2,2,0", `line 3: "oops" is no move, yet moves go on at line 4`},
		{"Piskvorky 9x9\n1,1,0\n2,", "line 3"},
		{"Piskvorky 9x9\n0,1,0", "off the 9x9 board"},
		{"Piskvorky 9x9" + strings.Repeat("\nend", 5000), "line 5001: the file has more lines than any game"},

		{"(;SZ[9];B[aa]\n;W[b", "line 2: the SGF is cut short"},
		{"(;SZ[9];B[aa];W", "cut short"},
		{"(;SZ[9];B[aa])(;SZ[9]", "cut short"},
		{"(;SZ[9];B[aa]);W[bb])", "moves go on"},
		{"(;SZ[9];B[aa],W[bb])", "',' has no place in SGF"},
		{"(;SZ[9];B aa)", `the property "B" has no value`},
		{"(;SZ[nine])", `"nine" is no size of a board`},
		{"(;SZ[9];B[aa:bb])", `move 1: "aa:bb" is no square`},
		{"(;SZ[9]AB[bb:aa])", `"bb:aa" is no square`},
		{"(;SZ[9];B[aa];AE[aa])", "taken off the board"},
		{"(;SZ[9]AB[aa:ea])", "already holds a winning line"},
		{"(;SZ[9];B[aa];AW[bb][cc])", "in the middle of the game"},
		{"(;SZ[9];B[aa];B[bb])", "move 2 is B's, out of turn"},
		{"(;SZ[52])", "the board is 52x52"},
		{strings.Repeat("(;", maxNesting+1), "nested over 2000 deep"},

		{"<games><game id=1><move>h8 zz</move>", `"zz" is no move`},
		{"<games><game id=1><move>h8</move>", "the XML is cut short"},
		{"<games><game id=1>" + strings.Repeat("<a>", 17), "a format that is read: SGF"},
		{`{"rows":"9","moves":[]}`, `"rows" has the wrong kind of value`},
		{`{"rows":15,"moves":[`, "the JSON cannot be read"},
		{`{"rows":15}`, "a format that is read: SGF"},
	} {
		_, err := Read(strings.NewReader(test.text), Options{})
		if err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%.40q: got %v, want %q", test.text, err, test.want)
		}
	}
}

func TestAFileOfOneGameHasNoSecond(t *testing.T) {
	for _, text := range []string{"h8", "(;B[hh])", `{"rows":9,"columns":9,"moves":[]}`, "<a><game id='1'/></a>"} {
		_, err := Read(strings.NewReader(text), Options{Game: 2})
		if err == nil || err.Error() != "there is no game 2: the file holds 1" {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestARefusalNamesTheRulesThatWouldReadTheGame(t *testing.T) {
	const playsOnAfterSix = "a1 a3 b1 b3 c1 c3 e1 e3 f1 g3 d1 o15"
	_, err := Read(strings.NewReader(playsOnAfterSix), Options{})
	refusal, _ := errors.AsType[OtherRulesError](err)
	if !slices.Equal(refusal.Others, []rules.RuleSet{rules.Exact, rules.Caro}) {
		t.Errorf("got %#v", err)
	}

	r := mustRead(t, "Rules: freestyle\n"+playsOnAfterSix, Options{Rules: new(rules.Exact)})
	if r.Game.Variant().Rules() != rules.Exact {
		t.Errorf("the options gave way to the file's %s", r.Game.Variant().Rules())
	}
}

func TestTermsAndPlayersComeFromTheFile(t *testing.T) {
	const playOK = "[Black \"a\"]\n[White \"b\"]\n[TimeControl \"600\"]\n[GameType \"61,15\"]\n"
	for _, test := range []struct{ text, want string }{
		{"(;RU[Renju swap2]TM[300]OT[3 fischer]PB[a]PW[b\\]])", "renju swap2 5+3 [a b]]"},
		{"(;RU[1])", "exact  none [ ]"},
		{"(;RU[Taraguchi-10]TM[600.0]OT[2.0 fischer])", "renju  10+2 [ ]"},
		{"(;RU[Soosõrv-8]TM[90,0])", "renju  1.5+0 [ ]"},
		{"Ann\nBob\n1,1,0", "freestyle  none [Ann Bob]"},
		{"<game><black>7</black><white>Bob</white><rule>classic</rule></game>", "renju  none [7 Bob]"},
		{"Piskvorky 15x15, 11:11, 0\n8,8,0\nA.zip\nB.zip\n-1\n0,Caro", "caro  none [ ]"},
		{"https://renju.example/?rule=caro#h8", "caro  none [ ]"},
		{"https://renju.example/h8", "freestyle  none [ ]"},
		{playOK + "1. h8 i9 2. j8 black", "exact swap2 10+0 [b a]"},
		{playOK + "1. h8 i9 2. j8 white", "exact swap2 10+0 [a b]"},
		{playOK + "1. h8 i9 2. j8\na1 a2 white", "exact swap2 10+0 [b a]"},
		{playOK + "1. h8 i9 2. j8\na1 a2 black", "exact swap2 10+0 [a b]"},
		{
			`<database><rule id="1" name="RIF"/><player id="7" name="A" surname="B"/>` +
				`<game rule="1" black="7"><move>h8</move></game></database>`,
			"renju  none [A B ]",
		},
		{`<database><rule id="2" name="Gomoku - Swap 2"/><game rule="2"/></database>`, "exact swap2 none [ ]"},
		{`{"rows":9,"columns":9,"rules":"caro","opening":"swap2","clock":"2d","moves":[]}`, "caro swap2 2d [ ]"},
	} {
		r := mustRead(t, test.text, Options{})
		got := fmt.Sprintf("%v %v %v %v", r.Game.Variant().Rules(), r.Opening, r.Clock, r.Players)
		if got != test.want {
			t.Errorf("%q: got %q, want %q", test.text, got, test.want)
		}
	}
}

func TestAScoreUnderSwap2IsByPlayer(t *testing.T) {
	r := mustRead(t, "[GameType \"61,15\"]\n1. h8 i9 2. j8 black 3. -- a1 1-0", Options{})
	want := []Note{ResultNotOnBoard{Winner: rules.X, Text: "1-0"}}
	if !reflect.DeepEqual(r.Notes, want) {
		t.Errorf("the opener won with X, but got %#v", r.Notes)
	}
}

func TestTheGamesAfterABadOneAreCounted(t *testing.T) {
	for _, text := range []string{
		"(;B[?])(;B[aa])",
		"<games><game id='1'><move>what</move></game><game id='2'><move>h8</move></game></games>",
		"[Event \"1\"]\n1. h8 what\n[Event \"2\"]\n1. h8",
		"[Event \"1\"]\n1. h8 h8\n[Event \"2\"]\n1. h8",
	} {
		r, err := Read(strings.NewReader(text), Options{})
		if err == nil || r.Games != 2 {
			t.Errorf("%s: %d games, %v", text, r.Games, err)
		}
	}
}

func TestAnEndingOffTheBoardPassesThroughARound(t *testing.T) {
	for _, test := range []struct {
		result string
		ending match.Ending
	}{
		{"B+R", match.Resigned},
		{"W+T", match.TimedOut},
		{"B+F", match.Abandoned},
		{"Draw", match.Agreed},
	} {
		r := mustRead(t, "(;SZ[9]TM[60]RE["+test.result+"];B[aa])", Options{})
		readsBack(t, r)

		round := r.Round()
		if round.Ending != test.ending {
			t.Errorf("%s: got ending %v", test.result, round.Ending)
		}
		back := Of(round, [2]string{"a", "b"})
		if summary(back) != summary(r) || back.Clock != r.Clock || back.Players != [2]string{"a", "b"} {
			t.Errorf("%s came back as %s, %v, %q", summary(r), summary(back), back.Clock, back.Players)
		}
	}
}

func TestTheBoardsEndingOverridesTheFiles(t *testing.T) {
	round := mustRead(t, "3x3\na1 a2 b1 b2 c1\nX resigned", Options{}).Round()
	if round.Winner() != rules.X {
		t.Errorf("%v won", round.Winner())
	}
}

// TestOtherPeoplesFiles reads a folder of real files that is kept beside the
// repository, if it is there.
func TestOtherPeoplesFiles(t *testing.T) {
	dir := filepath.Join("..", "..", "..", "shared", "records")
	table, err := os.ReadFile(filepath.Join(dir, "expected.tsv"))
	if err != nil {
		t.Skip("no folder of real files")
	}

	rows := strings.Split(strings.TrimSpace(string(table)), "\n")
	for _, row := range rows[1:] {
		// A row has the name, the rows, the columns, the count of moves and the result.
		fields := strings.Split(row, "\t")
		name, want := fields[0], fields[1:5]
		content, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			t.Fatal(err)
		}

		r, err := Read(strings.NewReader(string(content)), Options{})
		got := []string{want[0], want[1], "-", "refused"}
		if err == nil {
			v := r.Game.Variant()
			got = []string{fmt.Sprint(v.Rows()), fmt.Sprint(v.Columns()), fmt.Sprint(r.Game.Len()), Result(r.Game)}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %v, %v; want %v", name, got, err, want)
		}
	}
}

// BenchmarkLargeFiles shows, by equal speeds at two sizes, that time is linear.
func BenchmarkLargeFiles(b *testing.B) {
	for _, file := range []struct{ name, start, repeated, end string }{
		{"sgf-nodes", "(;", ";C[]", ")"},
		{"sgf-branches", "(;", "(;B[aa])", ")"},
		{"sgf-brackets", "(;)", "( x", ""},
		{"sgf-names", "(;PB[a", "[b]-", "])"},
		{"sgf-gbk", "(;", "C[\xd5\xc5]", ")"},
		{"sgf-halves", "(;C[", "\x83]", "])"},
		{"json", `[{"rows":9,"columns":9,"moves":[]}`, ",{}", "]"},
		{"xml", "<games><game id=''/>", "<a/>", "</games>"},
		{"sgf-games", "", "(;B[aa])", ""},
		{"sgf-comments", "(;", "(;B[aa]C[a])", ")"},
		{"xml-games", "<games>", "<game/>", "</games>"},
		{"xml-players", "<games><game/>", "<player id='1'/>", "</games>"},
		{"tagged-games", "", "[Black \"a\"]\nh8\n", ""},
		{"sides", "", "x\n", "h8"},
		{"colours", "", "black ", "h8"},
		{"numbers", "h8 ", "1. ", ""},
		{"undecodable", "h8 ", "\xb7", ""},
	} {
		for _, size := range []int{MaxBytes / 8, MaxBytes - 100} {
			text := file.start + strings.Repeat(file.repeated, size/len(file.repeated)) + file.end
			b.Run(fmt.Sprint(file.name, "/", size), func(b *testing.B) {
				b.SetBytes(int64(len(text)))
				for b.Loop() {
					if _, err := Read(strings.NewReader(text), Options{}); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
