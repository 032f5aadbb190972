package record

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"tictactoe/internal/match"
	"tictactoe/rules"
)

func summary(r Record) string {
	return strings.TrimSpace(fmt.Sprint(r.Game.Variant(), r.Game.Moves(), r.Resigned, r.Forfeited))
}

var readable = map[string]string{
	"h8 i9 j10":                    "15x15 [H8 I9 J10]",
	"H8,I9;\n\nj10":                "15x15 [H8 I9 J10]",
	"h8i9j10":                      "15x15 [H8 I9 J10]",
	"1. h8 i9 2.j10":               "15x15 [H8 I9 J10]",
	"1) h8\u00a0ｉ９\n# good\n2 j10": "15x15 [H8 I9 J10]",
	"Club final (2026), game 2\nMoves: h8 i9":         "15x15 [H8 I9]",
	"Ann v Bob, 12 x 20\nt12\nO resigned":             "12x20 [T12] O",
	"3x3\nb2\nX forfeits":                             "3x3 [B2]   X",
	"Club night, 2 x 10 min\nh8":                      "15x15 [H8]",
	"(;SZ[9]RE[B+Five])":                              "9x9 []",
	"> **Moves:** `h8` → `i9` | `j10`":                "15x15 [H8 I9 J10]",
	"```\n- h8-i9\n- j10/k11\n```":                    "15x15 [H8 I9 J10 K11]",
	"See https://example.org/board?size=19#h8i9j10.":  "19x19 [H8 I9 J10]",
	"https://example.org/?moves=h8%2Ci9":              "15x15 [H8 I9]",
	"Black: h8\nWhite: i9\nBlack wins by resignation": "15x15 [H8 I9] X",
	"1. h8 {best} i9 2. j10 White lost on time":       "15x15 [H8 I9 J10]   X",
	"h8 i9 resigns":                                   "15x15 [H8 I9] O",
	"Blitz 5x10 min\n   1 H8 ??   2 I9":               "15x15 [H8 I9]",
	"8 8\n9 8":                                        "15x15 [H8 H9]",
	"[GameType \"61,19\"]\n1. h8 i9 2. j8 black 3. -- a1 0-1\n[Event \"?\"]\n1. b2": "19x19 [H8 I9 J8 A1]",
	"(;SZ[9]PB[[2k]Ann]PW[Bob[3d] Lee]5A[cc]RE[白胜];B[aa];W[resign])":                "9x9 [A1] X",
	"(;SZ[9]AB[aa][bb]AW[cc];W[dd];B[])":                                            "9x9 [D4]",
	"Size: 9\n":                                                                     "9x9 []",

	"Piskvorky 20x12, 11:11, 0\n20,12,5\n\n1,2\nA.zip\nB.zip\n-1\n2,Free": "12x20 [T12 A2]",

	"(;GM[4]SZ[20:12]RE[W+Resign];B[tl];W[ab])":                       "12x20 [T12 A2] O",
	"(;GM[4]SZ[20]RE[B+Time];B[tt])":                                  "20x20 [T20]   X",
	"Title (draft)\n( ;SZ [9] C[a \\] ;B[aa\\]] ; ;B[ ee ]W[de]X1[])": "9x9 [E5 D5]",
	"(;SZ[9];AB[ee](;AW[de](;B[aa])(;B[bb]))(;W[cc]))(;SZ[7];B[aa])":  "9x9 [E5 D5 A1]",
}

func TestReading(t *testing.T) {
	utf16 := func(order unicode.Endianness, bom unicode.BOMPolicy) func(string) string {
		return func(text string) string {
			encoded, _ := unicode.UTF16(order, bom).NewEncoder().String(text)
			return encoded
		}
	}
	for name, resave := range map[string]func(string) string{
		"as it is":     func(text string) string { return text },
		"from Windows": func(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n\r\n") },
		"upper case":   strings.ToUpper,
		"lower case":   strings.ToLower,
		"UTF-16LE":     utf16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE":     utf16(unicode.BigEndian, unicode.UseBOM),
		"bare UTF-16":  utf16(unicode.LittleEndian, unicode.IgnoreBOM),
	} {
		for text, want := range readable {
			if r, err := Read(strings.NewReader(resave(text)), Options{}); err != nil || summary(r) != want {
				t.Errorf("%q %s: got %s, %v; want %s", text, name, summary(r), err, want)
			}
		}
	}
}

func TestAMarkThatResignsIsThatMarkOnAnyBoard(t *testing.T) {
	for _, size := range []rules.Variant{rules.Classic(), rules.Standard()} {
		if r, err := Read(strings.NewReader("b2 a1\nX resigned"), Options{Size: &size}); err != nil || r.Resigned != rules.X {
			t.Errorf("%v: %v resigned, %v", size, r.Resigned, err)
		}
	}
}

func TestHalfACharacterIsNoBackslash(t *testing.T) {
	for start, name := range map[string]string{"CA[Shift_JIS]PB[\x95\x5c]": "表", "PB[\x95\x5c]": "表", "PB[\xd5\xc5\xc8\xfd]": "张三", "PB[\xd5\xc5\xd5\x5d]": "张誡", "PB[Jos\xe9]": "José"} {
		r, err := Read(strings.NewReader("(;SZ[9]"+start+";Black[aa])"), Options{})
		if err != nil || summary(r) != "9x9 [A1]" || r.Players[0] != name {
			t.Errorf("got %s by %q, %v", summary(r), r.Players, err)
		}
	}
}

func TestNotesSayWhatWasAssumedOrLeftOut(t *testing.T) {
	nine, _ := rules.FiveInARow(9, 9)
	for _, test := range []struct {
		text    string
		options Options
		want    string
	}{
		{"a1", Options{}, "read as 15x15"},
		{"a1", Options{Size: &nine}, "read as 9x9, from --size"},
		{"7x7\na1", Options{Size: &nine}, "--size is not used"},
		{"Final\na1", Options{}, "line 1 is taken as a title"},
		{"9x9\nFinal\na1", Options{}, "line 2 is taken as a title"},
		{"(;GM[4]SZ[9]RE[W+];B[aa])", Options{}, "records a win for X"},
		{"(;GM[4]SZ[9]RE[0])", Options{}, "records a draw"},
		{"(;GM[4]SZ[9]C[hi]QPR[aa])", Options{}, "comments were not read\nthese properties were not read: QPR"},
		{"(;GM[4]SZ[9]RU[Pente])", Options{}, "are not known here"},
		{"5. h8 i9", Options{}, "numbered from 5"},
		{"f8 a1 g8 a3 h6 o1 h7 o3 h8\nWhite wins", Options{}, "--rules renju would give another result"},
		{"(;GM[1]SZ[9])", Options{}, "not marked as five in a row"},
		{"(;GM[4]SZ[9])(;GM[4]SZ[7])", Options{Game: 2}, "game 2 of 2"},
		{"(;GM[4]SZ[9](;B[aa])(;B[bb]))", Options{}, "variations"},
	} {
		r, err := Read(strings.NewReader(test.text), test.options)
		if err != nil || !strings.Contains(strings.Join(r.Notes, "\n"), test.want) {
			t.Errorf("%q: got %q, %v; want %q", test.text, r.Notes, err, test.want)
		}
	}
}

func TestRefusalsNameTheCauseAndThePlace(t *testing.T) {
	for text, want := range map[string]string{
		" \n":                                  "empty",
		`{"rows":"9","moves":[]}`:              `"rows" has the wrong kind of value`,
		"Dear diary":                           "no game",
		"h8 i9\nh8":                            "move 3 (H8, line 2): row 8, column 8 is already taken by O",
		"h8 t20":                               "move 2 (T20, line 1): row 20, column 20 is off the 15x15 board",
		"3x3\na1 a2 b1 b2 c1 c2":               "move 6 (C2, line 2): it comes after X has won with move 5",
		"h8\ni9 \x1b[2J j10":                   `line 2: "\x1b[2J" is no move`,
		"hh8 i9 j10\nk11":                      `line 1: "hh8" is no move`,
		"h8 i900":                              `"i900" is no move`,
		"h8\n7,7\ni9":                          `line 2: "7,7" is no move`,
		"h8\nX resigned\ni9":                   "line 3: moves go on",
		"Size 15\n1. 8h\n2. i9":                `line 2: "8h" is no move`,
		"Piskvorky 9x9\n8,8,0\n9,x,0\n-1":      "line 3",
		"Piskvorky 9x9\n8 8 0":                 "line 2",
		"25x25\nh8":                            "line 1: the board is 25x25",
		"Piskvorky 21x21, 1:1, 0":              "the board is 21x21",
		"Piskvorky 9x9\n1,1,0\noops\n2,2,0":    "line 3: \"oops\" is no move, yet moves go on at line 4",
		"Piskvorky 9x9\n1,1,0\n2,":             "line 3",
		"Piskvorky 9x9\n0,1,0":                 "off the 9x9 board",
		"(;SZ[9];B[aa]\n;W[b":                  "line 2: the SGF is cut short",
		"(;SZ[9];B[aa];W":                      "cut short",
		"(;SZ[9];B[aa])(;SZ[9]":                "cut short",
		"(;SZ[9];B[aa]);W[bb])":                "moves go on",
		"(;SZ[9];B[aa];AE[aa])":                "taken off the board",
		"(;SZ[9]AB[aa:ea])":                    "already holds a winning line",
		"(;SZ[9];B[aa];AW[bb][cc])":            "in the middle of the game",
		"\xffRenLib\xff\x03":                   "a format that is read: SGF",
		"15\n15\n2\n7 7\n8 8\n":                "a format that is read: SGF",
		"a1 a3 b1 b3 c1 c3 e1 e3 f1 g3 d1 o15": "--rules exact or --rules caro would read it",
		"Rules: renju\na1 a3 b1 b3 c1 c3 e1 e3 f1 g3 d1 o15": "after O has lost by making an overline",
		"<games><game id=1><move>h8 zz</move>":               `"zz" is no move`,
		`{"rows":15,"moves":[`:                               "the JSON cannot be read",
		"(;SZ[9];B[aa];B[bb])":                               "move 2 is B's, out of turn",
		"(;SZ[9];B[];W[aa])":                                 "move 1 is a pass",
		"(;SZ[52])":                                          "the board is 52x52",
		strings.Repeat("(;", maxNesting+1):                   "nested over 2000 deep",
		strings.Repeat("h8 ", MaxBytes/3+1):                  "over 8 MiB",
	} {
		if _, err := Read(strings.NewReader(text), Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %q", text, err, want)
		}
	}
	if _, err := Read(strings.NewReader("h8"), Options{Game: 2}); err == nil {
		t.Error("read a second game from a file of one")
	}
}

// readsBack checks that every format returns a record whole, or says that it cannot.
func readsBack(t *testing.T, r Record) {
	t.Helper()
	for _, format := range Formats() {
		text, note, err := Write(r, format)
		if refused := format == PSQ && r.Game.HasSetup(); refused != (err != nil) {
			t.Fatalf("%s as %s: %v", summary(r), format, err)
		} else if refused {
			continue
		}
		back, err := Read(strings.NewReader(text), Options{})
		if err != nil || back.Game != r.Game || back.Notes != nil && !r.Game.Over() && !r.Drawn || note == "" && (summary(back) != summary(r) || back.OnTime != r.OnTime || back.Opening != r.Opening) {
			t.Fatalf("%s came back as %s, %q, %v from:\n%s", summary(r), summary(back), back.Notes, err, text)
		}
	}
}

func TestWhatIsWrittenReadsBack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 120 {
		variant, _ := rules.FiveInARow(4+random.IntN(17), 4+random.IntN(17)) // a side of 4 gives classic
		r, squares := Record{Game: rules.New(variant.WithRules(rules.RuleSets()[i%4])), Players: [2]string{`a]\`, "(;名"}}, slices.Collect(variant.Squares())
		for _, n := range random.Perm(len(squares))[:random.IntN(len(squares)+1)] {
			if r.Game, _ = r.Game.PlayOrLose(squares[n]); i%3 == 0 && r.Game.Len() == 3 && !r.Game.HasSetup() {
				r.Game, _ = rules.NewFrom(r.Game.Variant(), r.Game.Position())
			}
		}
		if i%2 == 0 {
			r.Resigned = rules.Mark(random.IntN(3))
		} else {
			r.Forfeited = rules.Mark(random.IntN(3))
		}
		readsBack(t, r)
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
	for _, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		want := strings.Split(row, "\t")
		content, err := os.ReadFile(filepath.Join(dir, want[0]))
		if err != nil {
			t.Fatal(err)
		}
		r, err := Read(strings.NewReader(string(content)), Options{})
		got := []string{want[1], want[2], "-", "refused"}
		if v := r.Game.Variant(); err == nil {
			got = []string{fmt.Sprint(v.Rows()), fmt.Sprint(v.Columns()), fmt.Sprint(r.Game.Len()), Result(r.Game)}
		}
		if !slices.Equal(got, want[1:5]) {
			t.Errorf("%s: got %v, %v; want %v", want[0], got, err, want[1:5])
		}
	}
}

// fuzzReader feeds one reader, by a start that selects it.
func fuzzReader(f *testing.F, start string) {
	for text := range readable {
		f.Add(strings.TrimPrefix(text, start))
	}
	f.Fuzz(func(t *testing.T, text string) {
		if r, err := Read(strings.NewReader(start+text), Options{}); err == nil {
			readsBack(t, r)
		}
	})
}

func FuzzSGF(f *testing.F) { fuzzReader(f, "(;") }
func FuzzPSQ(f *testing.F) { fuzzReader(f, "Piskvorky 2") }
func FuzzXML(f *testing.F) {
	f.Add("h8 i9</move></game>")
	fuzzReader(f, `<games><game rule="1"><move>`)
}
func FuzzJSON(f *testing.F) {
	f.Add(`9,"columns":9,"moves":[{"row":1,"column":1}]}`)
	fuzzReader(f, `{"rows":`)
}
func FuzzList(f *testing.F) { fuzzReader(f, "") }

// BenchmarkLargeFiles shows, by equal speeds at two sizes, that time is linear.
func BenchmarkLargeFiles(b *testing.B) {
	for name, parts := range map[string][3]string{
		"sgf-nodes": {"(;", ";C[]", ")"}, "sgf-branches": {"(;", "(;B[aa])", ")"}, "sgf-brackets": {"(;)", "( x", ""},
		"sgf-names": {"(;PB[a", "[b]-", "])"}, "sgf-gbk": {"(;", "C[\xd5\xc5]", ")"}, "json": {`[{"rows":9,"columns":9,"moves":[]}`, ",{}", "]"},
		"xml": {"<games><game id=''/>", "<a/>", "</games>"}, "sides": {"", "x\n", "h8"}, "colours": {"", "black ", "h8"}, "numbers": {"h8 ", "1. ", ""},
	} {
		for _, size := range []int{MaxBytes / 8, MaxBytes - 100} {
			text := parts[0] + strings.Repeat(parts[1], size/len(parts[1])) + parts[2]
			b.Run(fmt.Sprint(name, "/", size), func(b *testing.B) {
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

func TestTermsAndPlayersComeFromTheFile(t *testing.T) {
	for text, want := range map[string]string{
		"(;RU[Renju swap2]TM[300]OT[3 fischer]PB[a]PW[b])": "renju swap2 5+3 [a b]",
		"(;RU[1])": "exact  none [ ]",
		"Piskvorky 15x15, 11:11, 0\n8,8,0\nA.zip\nB.zip\n-1\n0,Caro":                                                                         "caro  none [ ]",
		"[Black \"a\"]\n[White \"b\"]\n[TimeControl \"600\"]\n[GameType \"61,15\"]\n1. h8 i9 2. j8 black":                                    "exact swap2 10+0 [b a]",
		`<database><rule id="1" name="RIF"/><player id="7" name="A" surname="B"/><game rule="1" black="7"><move>h8</move></game></database>`: "renju  none [A B ]",
	} {
		r, err := Read(strings.NewReader(text), Options{})
		if got := fmt.Sprintf("%v %v %v %v", r.Game.Variant().Rules(), r.Opening, r.Clock, r.Players); err != nil || got != want {
			t.Errorf("%q: got %q, %v; want %q", text, got, err, want)
		}
	}
}

func TestTheGamesAfterABadOneAreCounted(t *testing.T) {
	for _, text := range []string{"(;B[?])(;B[aa])", "<games><game id='1'><move>what</move></game><game id='2'><move>h8</move></game></games>"} {
		if r, err := Read(strings.NewReader(text), Options{}); err == nil || r.Games != 2 {
			t.Errorf("%s: %d games, %v", text, r.Games, err)
		}
	}
}

func TestALossOnTimeStaysOne(t *testing.T) {
	r, err := Read(strings.NewReader("(;SZ[9]RE[B+T];B[aa])"), Options{})
	if readsBack(t, r); err != nil || r.Round().Ending != match.TimedOut {
		t.Errorf("got ending %v, %v", r.Round().Ending, err)
	}
}
