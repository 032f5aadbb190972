package record

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tictactoe/internal/study/studytest"
	"tictactoe/rules"
)

// readsBack checks that every format returns a record whole, or says that it cannot.
func readsBack(t *testing.T, r Record) {
	t.Helper()
	for _, format := range Formats() {
		text, notes, err := Write(r, format, rules.FromTop)
		refused := format == PSQ && r.Game.HasSetup()
		if refused != (err != nil) {
			t.Fatalf("%s as %s: %v", summary(r), format, err)
		}
		if refused {
			continue
		}

		back, err := Read(strings.NewReader(text), Options{})
		mayHaveNotes := r.Game.Over() || r.Drawn || r.Recorded != "" || strings.Contains(text, "\ufffd")
		isWhole := summary(back) == summary(r) && back.Opening == r.Opening
		switch {
		case err != nil, back.Game != r.Game, notes == nil && !isWhole:
			t.Fatalf("%s came back as %s, %v from:\n%s", summary(r), summary(back), err, text)
		case format == SGF && (studytest.Outline(back.Tree()) != studytest.Outline(r.Tree()) || back.Event != r.Event):
			t.Fatalf("%q came back as %q from:\n%s", studytest.Outline(r.Tree()), studytest.Outline(back.Tree()), text)
		case back.Notes != nil && !mayHaveNotes:
			t.Fatalf("got the notes %#v from:\n%s", back.Notes, text)
		}
	}
}

// randomGame plays some moves at random. With a set-up, the first three become that.
func randomGame(random *rand.Rand, set rules.RuleSet, withSetup bool) rules.Game {
	variant, _ := rules.FiveInARow(4+random.IntN(17), 4+random.IntN(17)) // a side of 4 gives classic
	game := rules.New(variant.WithRules(set))
	squares := slices.Collect(variant.Squares())

	order := random.Perm(len(squares))
	for _, n := range order[:random.IntN(len(squares)+1)] {
		game, _ = game.PlayOrLose(squares[n])
		if withSetup && game.Len() == 3 && !game.HasSetup() {
			game, _ = rules.NewFrom(game.Variant(), game.Position())
		}
	}
	return game
}

func TestWhatIsWrittenReadsBack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 120 {
		r := Record{
			Game:    randomGame(random, rules.RuleSets()[i%4], i%3 == 0),
			Players: [2]string{`a]\`, "(;名"},
		}
		loser := rules.Mark(random.IntN(3))
		if i%2 == 0 {
			r.Resigned = loser
		} else {
			r.Forfeited = loser
		}
		readsBack(t, r)
	}
}

func TestTheTextOfEachFormat(t *testing.T) {
	const (
		long = "Size 9x12\nRules: exact swap2\nClock: 5+3\n" +
			"1. a1 a2 2. c1 c2 3. e1 e2 4. g1 g2 5. i1 i2\n6. k1 k2 7. l9\nX lost on time\n"
		setUp = "Size 9x9\nClock: 2d\nSetup O: a1 b1\nSetup X: c3\nFirst to move: X\n1. d4\nDraw\n"
	)
	for _, test := range []struct {
		file   string
		format Format
		want   string
		notes  []Note
	}{
		{file: long, format: List, want: long},
		{file: setUp, format: List, want: setUp},
		{
			file: "Black: [Ann]\nWhite: Bob\n" + long, format: SGF,
			want: `(;FF[4]GM[4]CA[UTF-8]SZ[12:9]RU[Standard swap2]TM[300]OT[3 fischer]PB[\[Ann\]]PW[Bob]RE[B+T]` +
				"\n;B[aa];W[ab];B[ca];W[cb];B[ea];W[eb];B[ga];W[gb];B[ia];W[ib];B[ka];W[kb]\n;B[li])\n",
		},
		{
			file: setUp, format: SGF, notes: []Note{SGFLacksDays},
			want: "(;FF[4]GM[4]CA[UTF-8]SZ[9]RE[0]AW[cc]AB[aa][ba]PL[W]\n;W[dd])\n",
		},
		{
			file: "3x3\na1 a2 b1 b2 c1", format: SGF,
			want: "(;FF[4]GM[4]CA[UTF-8]SZ[3]RE[B+]\n;B[aa];W[ab];B[ba];W[bb];B[ca])\n",
		},
		{file: "9x12\nRules: renju\nl2", format: PSQ, want: "Piskvorky 12x9, 0:0, 0\n12,2,0\nhomo-1\nhomo-2\n-1\n0,Renju\n"},
		{file: "9x9\nClock: 5+3", format: PSQ, want: "Piskvorky 9x9, 0:0, 0\nhomo-1\nhomo-2\n-1\n", notes: []Note{PSQLacksTerms}},
		{file: "9x9\nO resigned", format: PSQ, want: "Piskvorky 9x9, 0:0, 0\nhomo-1\nhomo-2\n-1\n", notes: []Note{PSQLacksEnding}},
	} {
		text, notes, err := Write(mustRead(t, test.file, Options{}), test.format, rules.FromTop)
		if text != test.want || !slices.Equal(notes, test.notes) || err != nil {
			t.Errorf("got %q, %v, %v; want %q, %v", text, notes, err, test.want, test.notes)
		}
	}
}

func TestJSONReadsBack(t *testing.T) {
	const want = `{"rows":9,"columns":10,"rules":"renju","clock":"5+3","result":"unfinished","resigned":"O",` +
		`"date":"2021-09","event":"Cup","place":"Tartu","recorded":"X",` +
		`"setup":{"o":[{"row":1,"column":1}],"x":[{"row":2,"column":3}],"turn":"X"},` +
		`"moves":[{"row":4,"column":5}],"forbidden":[]}`

	got, err := json.Marshal(mustRead(t, want, Options{}).JSON())
	if string(got) != want {
		t.Errorf("got %s, %v", got, err)
	}
}

// fuzzReader feeds one reader, by a start that selects it.
func fuzzReader(f *testing.F, start string) {
	for _, file := range readable {
		f.Add(strings.TrimPrefix(file.text, start))
	}
	f.Fuzz(func(t *testing.T, text string) {
		if r, err := Read(strings.NewReader(start+text), Options{}); err == nil {
			readsBack(t, r)
		}
	})
}

func FuzzSGF(f *testing.F) {
	f.Add("PB[\x95\\]C[\x83]];B[aa])")
	f.Add("C[a]AB[aa][bb](;W[cc]C[b\\]\n c](;)(;B[dd]))(;C[d];W[dd];B[])EV[e])")
	fuzzReader(f, "(;")
}

func FuzzPSQ(f *testing.F) { fuzzReader(f, "Piskvorky 2") }

func FuzzRec(f *testing.F) { fuzzReader(f, "Ann\nBob\n1,1,0\n") }

func FuzzXML(f *testing.F) {
	f.Add("h8 i9</move><info>a</info><winner>black</winner></game></games>")
	fuzzReader(f, `<games><game rule="1"><move>`)
}

func FuzzJSON(f *testing.F) {
	f.Add(`9,"columns":9,"moves":[{"row":1,"column":1}]}`)
	fuzzReader(f, `{"rows":`)
}

func FuzzList(f *testing.F) {
	f.Add("\x95 h8\xa0i9 {\x83}} \xbd-\xbd")
	fuzzReader(f, "")
}
