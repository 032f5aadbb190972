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
	"Club final (2026), game 2\nMoves: h8 i9": "15x15 [H8 I9]",
	"Ann v Bob, 12 x 20\nt12\nO resigned":     "12x20 [T12] O",
	"3x3\nb2\nX forfeits":                     "3x3 [B2]   X",
	"Club night, 2 x 10 min\nh8":              "15x15 [H8]",
	"(;SZ[9]RE[B+Five])":                      "9x9 []",
	"Size: 9\n":                               "9x9 []",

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
	r, err := Read(strings.NewReader("(;CA[Shift_JIS]SZ[9]PB[\x95\x5c];Black[aa])"), Options{})
	if err != nil || summary(r) != "9x9 [A1]" || r.Players[0] != "表" {
		t.Errorf("got %s by %q, %v", summary(r), r.Players, err)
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
		" \n":                               "empty",
		"Dear diary":                        "no game",
		"h8 i9\nh8":                         "move 3 (H8, line 2): row 8, column 8 is already taken by O",
		"h8 t20":                            "move 2 (T20, line 1): row 20, column 20 is off the 15x15 board",
		"3x3\na1 a2 b1 b2 c1 c2":            "move 6 (C2, line 2): it comes after X has won with move 5",
		"h8\ni9 \x1b[2J j10":                `line 2: "\x1b[2J" is no move`,
		"hh8 i9 j10\nk11":                   `line 1: "hh8" is no move`,
		"h8 i900":                           `"i900" is no move`,
		"h8\n7,7\ni9":                       `line 2: "7,7" is no move`,
		"h8\nX resigned\ni9":                "line 3: moves go on",
		"Size 15\n1. 8h\n2. i9":             `line 2: "8h" is no move`,
		"Size 15\n8,8\n9,9":                 "line 2",
		"Size 15\nBlack: h8":                "no game",
		"Piskvorky 9x9\n8,8,0\n9,x,0\n-1":   "line 3",
		"Piskvorky 9x9\n8 8 0":              "line 2",
		"25x25\nh8":                         "line 1: the board is 25x25",
		"Piskvorky 21x21, 1:1, 0":           "the board is 21x21",
		"Piskvorky 9x9\n1,1,0\noops\n2,2,0": "line 3: \"oops\" is no move, yet moves go on at line 4",
		"Piskvorky 9x9\n1,1,0\n2,":          "line 3",
		"Piskvorky 9x9\n0,1,0":              "off the 9x9 board",
		"(;SZ[9];B[aa]\n;W[b":               "line 2: the SGF is cut short",
		"(;SZ[9];B[aa];W":                   "cut short",
		"(;SZ[9];B[aa])(;SZ[9]":             "cut short",
		"(;SZ[9];B[aa]);W[bb])":             "moves go on",
		"(;SZ[9]AB[aa][bb])":                "set-up diagram",
		"(;SZ[9];B[aa];AE[aa])":             "set-up diagram",
		"(;SZ[9];B[aa];B[bb])":              "move 2 is B's, out of turn",
		"(;SZ[9];B[])":                      "move 1 is a pass",
		"(;SZ[52])":                         "the board is 52x52",
		strings.Repeat("(;", maxNesting+1):  "nested over 2000 deep",
		strings.Repeat("h8 ", maxBytes/3+1): "over 8 MiB",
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
		text, note := Write(r, format)
		back, err := Read(strings.NewReader(text), Options{})
		if err != nil || back.Game != r.Game || back.Notes != nil || (summary(back) == summary(r)) != (note == "") {
			t.Fatalf("%s came back as %s, %q, %v from:\n%s", summary(r), summary(back), back.Notes, err, text)
		}
	}
}

func TestWhatIsWrittenReadsBack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 120 {
		variant, _ := rules.FiveInARow(4+random.IntN(17), 4+random.IntN(17)) // a side of 4 gives classic
		r, squares := Record{Game: rules.New(variant), Players: [2]string{`a]\`, "(;名"}}, slices.Collect(variant.Squares())
		for _, n := range random.Perm(len(squares))[:random.IntN(len(squares)+1)] {
			r.Game, _ = r.Game.Play(squares[n])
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

func FuzzSGF(f *testing.F)  { fuzzReader(f, "(;") }
func FuzzPSQ(f *testing.F)  { fuzzReader(f, "Piskvorky 2") }
func FuzzList(f *testing.F) { fuzzReader(f, "") }

// BenchmarkLargeFiles shows, by equal speeds at two sizes, that time is linear.
func BenchmarkLargeFiles(b *testing.B) {
	for name, parts := range map[string][3]string{
		"sgf-nodes": {"(;", ";C[]", ")"}, "sgf-branches": {"(;", "(;B[aa])", ")"}, "sgf-brackets": {"(;)", "( x", ""},
		"psq": {"Piskvorky 9x9\n", "x\n", ""}, "titles": {"", "x\n", "h8"}, "numbers": {"h8 ", "1. ", ""},
	} {
		for _, size := range []int{maxBytes / 8, maxBytes - 20} {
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
