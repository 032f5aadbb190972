package record

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"

	"tictactoe/rules"
)

func charset(t *testing.T, name string) *Charset {
	t.Helper()
	found, ok := CharsetNamed(name)
	if !ok {
		t.Fatalf("no charset is named %s", name)
	}
	return &found
}

func encode(t *testing.T, in encoding.Encoding, text string) string {
	t.Helper()
	encoded, err := in.NewEncoder().String(text)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return encoded
}

// savedAs returns the bytes of some text in a charset, with no byte-order mark.
func savedAs(t *testing.T, name, text string) string {
	t.Helper()
	return encode(t, charset(t, name).encoding, text)
}

func TestWhereTheCharsetComesFrom(t *testing.T) {
	const (
		name   = "Tõnu Sööt"
		in1252 = "T\xf5nu S\xf6\xf6t"
		lost   = "T\ufffdnu S\ufffd\ufffdt"
	)
	sgf := func(declared, player string) string { return "(;GM[4]SZ[9]PB[" + player + "]CA[" + declared + "])" }
	xml := func(declared, player string) string {
		return `<?xml version="1.0" encoding='` + declared + `'?>` +
			`<games><player id="1" name="` + player + `"/><game black="1"/></games>`
	}
	inUTF16 := func(player string) string { return savedAs(t, "utf-16le", sgf("", player)) }
	lostLetters := LostLetters{Charset: "utf-8"}

	for _, test := range []struct {
		name, file, option, want string
		notes                    []Note
	}{
		{name: "UTF-8 by default", file: sgf("", name), want: name},
		{name: "no guess in SGF", file: sgf("", in1252), want: lost, notes: []Note{lostLetters}},
		{name: "no guess in XML", file: xml("UTF-8", in1252), want: lost, notes: []Note{lostLetters}},
		{name: "no guess in a list", file: "9x9\nBlack: " + in1252, want: lost, notes: []Note{lostLetters}},
		{name: "CA", file: sgf("ISO-8859-1", in1252), want: name},
		{name: "XML's declaration", file: xml("windows-1252", in1252), want: name},
		{name: "the option in a list", file: "9x9\nBlack: " + in1252, option: "windows-1252", want: name},
		{name: "the option over CA", file: sgf("GBK", in1252), option: "windows-1252", want: name},
		{name: "the option over an unknown CA", file: sgf("Klingon", name), option: "utf8", want: name},
		{name: "the option over XML's", file: xml("GBK", in1252), option: "latin1", want: name},
		{name: "the option for UTF-16", file: savedAs(t, "utf-16be", sgf("GBK", name)), option: "utf-16be", want: name},
		{name: "a mark over CA", file: "\ufeff" + sgf("GBK", name), want: name},
		{name: "a mark over the option", file: "\xff\xfe" + inUTF16(name), option: "gbk", want: name},
		{name: "a declaration that cannot be true", file: xml("UTF-16", name), want: name},
		{
			name: "an unknown CA", file: sgf("Klingon", in1252), want: lost,
			notes: []Note{UnknownCharset{Name: "Klingon"}, lostLetters},
		},
		{
			name: "a charset with no decoder", file: xml("ISO-2022-KR", name), want: name,
			notes: []Note{UnknownCharset{Name: "ISO-2022-KR"}},
		},
		{
			name: "a wrong CA", file: sgf("sjis", "Jos\xe9"), want: "Jos\ufffd",
			notes: []Note{LostLetters{Charset: "shift_jis"}},
		},
		{name: "no guess of UTF-16", file: inUTF16(name), want: lost, notes: []Note{lostLetters}},
		{name: "NULs alone", file: inUTF16("Ann"), want: "Ann", notes: []Note{lostLetters}},
		{name: "half a character is no escape", file: sgf("Shift_JIS", "\x95\\\x8f\\"), want: "表十"},
		{name: "half a character is no bracket", file: sgf("GB2312", "\xd5\xc5\xd5]"), want: "张誡"},
	} {
		t.Run(test.name, func(t *testing.T) {
			var options Options
			if test.option != "" {
				options.Charset = charset(t, test.option)
			}

			r := mustRead(t, test.file, options)
			if r.Players[0] != test.want || !reflect.DeepEqual(r.Notes, test.notes) {
				t.Errorf("got %q, %#v; want %q, %#v", r.Players[0], r.Notes, test.want, test.notes)
			}
		})
	}
}

func TestEachGameDeclaresItsOwnCharset(t *testing.T) {
	const file = "(;CA[GBK]PB[\xd5\xc5])(;CA[latin1]PB[\xd5\xc5])"
	for i, want := range []string{"张", "ÕÅ"} {
		r := mustRead(t, file, Options{Game: i + 1})
		if r.Players[0] != want {
			t.Errorf("game %d: got %q, want %q", i+1, r.Players[0], want)
		}
	}
}

// declarations are right for some files and wrong for the others.
var declarations = []string{"", "UTF-8", "ISO-8859-1", "Shift_JIS", "GBK", "Big5", "UTF-16", "Klingon"}

func TestAnSGFsMovesDoNotDependOnTheCharset(t *testing.T) {
	// Each text ends in a byte that can begin a character, or has a byte that looks like a bracket or a backslash.
	texts := map[string][]string{
		"utf-8":        {"é", "表"},
		"windows-1252": {"José", "Tõnu Sööt", `é\\`, `[é\]`, `é [2k\]: hi`},
		"shift_jis":    {"表", "ゾ", "ゾーン", "ゾア", "(ゾ)", "ー", `表\]`, `表\\`, `ゾ; B[aa\] ok`, `表\] PB[x\] ok`},
		"gbk":          {"张三", "张誡", "乗"},
		"big5":         {"許功蓋", "也"},
		"utf-16le":     {"第一局", "小山", "孝", "Тимур"},
		"utf-16be":     {"第一局", "小山", "孝", "Тимур"},
	}
	const template = "(;PB[TEXT]CA[NAME]SZ[9]C[TEXT];B[aa]C[TEXT]\n;W[bb]C[TEXT](;B[cc]C[TEXT])(;B[dd]C[TEXT]))\n" +
		"Game 2\n(;SZ[9]C[TEXT])"

	for actual, texts := range texts {
		for _, text := range texts {
			for _, declared := range declarations {
				file := savedAs(t, actual, strings.NewReplacer("TEXT", text, "NAME", declared).Replace(template))
				expectGame(t, file, Options{}, "9x9 [A1 B2 C3]")
				expectGame(t, file, Options{Charset: charset(t, "gbk")}, "9x9 [A1 B2 C3]")
			}
		}
	}
}

func TestWideSpacesMayIndentAnSGF(t *testing.T) {
	file := savedAs(t, "shift_jis", "(;SZ[9]C[表]\u3000;B[aa]\u3000;W[bb])")
	expectGame(t, file, Options{}, "9x9 [A1 B2]")
}

func TestAnSGFsResultDoesNotDependOnTheCharset(t *testing.T) {
	for _, test := range []struct{ actual, result, want string }{
		{"gbk", "和棋", "9x9 [A1] drawn"},
		{"gbk", "黑方认输", "9x9 [A1] O resigned"},
		{"gbk", "白超时", "9x9 [A1] X lost on time"},
		{"shift_jis", "黒投了", "9x9 [A1] O resigned"},
		{"shift_jis", "黒勝ち、ビ", "9x9 [A1]"}, // the second byte of ビ is r
		{"windows-1252", "½-½", "9x9 [A1] drawn"},
		{"windows-1252", "W+\u00a0R", "9x9 [A1] O resigned"},
		{"utf-8", "和棋", "9x9 [A1] drawn"},
		{"utf-16le", "和棋", "9x9 [A1] drawn"},
		{"utf-16be", "白认输", "9x9 [A1] X resigned"},
	} {
		for _, declared := range declarations {
			file := savedAs(t, test.actual, "(;CA["+declared+"]SZ[9]RE["+test.result+"];B[aa])")
			expectGame(t, file, Options{}, test.want)
		}
	}

	expectGame(t, savedAs(t, "big5", "(;CA[Big5]SZ[9]RE[和棋])"), Options{}, "9x9 [] drawn")
}

func TestChineseWinnersAndRulesAreReadInGBK(t *testing.T) {
	for result, winner := range map[string]rules.Mark{"黑胜": rules.O, "白胜": rules.X} {
		for _, declared := range declarations {
			r := mustRead(t, savedAs(t, "gbk", "(;CA["+declared+"]RU[有禁]RE["+result+"])"), Options{})

			var want Note = ResultNotOnBoard{Winner: winner, Text: Excerpt(result)}
			if !slices.Contains(r.Notes, want) || r.Game.Variant().Rules() != rules.Renju {
				t.Errorf("%s as %s: got %s, %#v", result, declared, r.Game.Variant().Rules(), r.Notes)
			}
		}
	}
}

func TestAListsMovesDoNotDependOnTheCharset(t *testing.T) {
	for _, test := range []struct{ actual, text, want string }{
		{"windows-1252", "\u00a0\u00a01.\u00a0h8\u00a0–\u00a0i9—j10", "15x15 [H8 I9 J10]"},
		{"windows-1252", "•\u00a0h8\n· i9 † ½-½", "15x15 [H8 I9] drawn"},
		{"windows-1252", "Tõnu – Jüri, 9×12\n• Déroulé: h8 {très bien} i9 {é} j1", "9x12 [H8 I9 J1]"},
		{"shift_jis", "１．ｈ８、ｉ９\u3000j10 {マ} 黒投了", "15x15 [H8 I9 J10] O resigned"},
		{"shift_jis", "● h8 ★ i9", "15x15 [H8 I9]"},
		{"gbk", "寒星 D1\n棋谱：h8，i9→j10\n和棋", "15x15 [H8 I9 J10] drawn"},
		{"gbk", "5×10分\n● h8", "15x15 [H8]"},
		{"utf-16le", "• h8 – i9 ½-½", "15x15 [H8 I9] drawn"},
	} {
		expectGame(t, test.text, Options{}, test.want)
		expectGame(t, savedAs(t, test.actual, test.text), Options{}, test.want)
	}
}

func TestXMLsMovesDoNotDependOnTheCharset(t *testing.T) {
	for _, actual := range []string{"windows-1252", "utf-16le"} {
		file := savedAs(t, actual, "<games><player name='Šimon é'/><game id='1'><move>h8\u00a0i9</move></game></games>")
		expectGame(t, file, Options{}, "15x15 [H8 I9]")
	}
}

func TestARefusalComesWithTheNoteOnLostLetters(t *testing.T) {
	for _, text := range []string{"h8 caf\xe9", "h8\xa0h8"} {
		r, err := Read(strings.NewReader(text), Options{})
		if err == nil || !reflect.DeepEqual(r.Notes, []Note{LostLetters{Charset: "utf-8"}}) {
			t.Errorf("%q: got %#v, %v", text, r.Notes, err)
		}
	}
}

func TestAnythingMayFollowAGameWhoseLastValueIsUndecoded(t *testing.T) {
	for _, value := range []string{"Jos\xe9", "Jos\xe9 wins"} {
		for _, after := range []string{"Source: forum [2020]", "Game 2 [final]\n(;SZ[9];B[cc])"} {
			for _, declared := range declarations {
				file := "(;CA[" + declared + "]SZ[9];B[aa](;W[bb]C[" + value + "]) )\n" + after
				expectGame(t, file, Options{}, "9x9 [A1 B2]")
			}
		}
	}

	expectGame(t, "(;SZ[9];B[aa]C[Jos\xe9 wins])\n1] A footnote", Options{}, "9x9 [A1]")
}

func TestHalfOfAWideSpaceIsNeverPartOfAMove(t *testing.T) {
	for _, name := range []string{"utf-16le", "utf-16be"} {
		file := savedAs(t, name, "h1\u3000i1\u3000j1")
		expectGame(t, file, Options{Charset: charset(t, name)}, "15x15 [H1 I1 J1]")

		r, err := Read(strings.NewReader(file), Options{})
		if !errors.Is(err, errStrayZeros) || len(r.Notes) != 1 {
			t.Errorf("%s: got %v with %v, %v", name, r.Game.Moves(), r.Notes, err)
		}
	}
}
