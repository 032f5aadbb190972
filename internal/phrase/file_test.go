package phrase

import (
	"errors"
	"slices"
	"testing"

	"tictactoe/internal/record"
	"tictactoe/rules"
)

func TestAFilesNotesHaveAdviceOnFlagsAndAPastesDoNot(t *testing.T) {
	for _, test := range []struct {
		note         record.Note
		text, advice string
	}{
		{
			note:   record.LostLetters{Charset: "utf-8"},
			text:   "some bytes make no sense as utf-8, so their letters are lost",
			advice: "; --encoding NAME gives the file's charset",
		},
		{
			note:   record.UnknownCharset{Name: "Klingon"},
			text:   `the charset "Klingon" is not known here`,
			advice: "; --encoding sets it",
		},
		{
			note:   record.OneOfSeveral{Game: 2, Games: 3},
			text:   "this is game 2 of 3 in the file",
			advice: "; --game N chooses another",
		},
		{
			note:   record.SizeAssumed{Size: rules.Standard()},
			text:   "the file gives no size, so it is read as 15x15",
			advice: "; --size sets another",
		},
		{
			note:   record.UnknownRules{Name: "Pente"},
			text:   `the rules "Pente" are not known here`,
			advice: "; --rules sets them",
		},
		{
			note:   record.RulesAssumed{Others: []rules.RuleSet{rules.Renju}},
			text:   "the file names no rules, so it is read as freestyle",
			advice: "; --rules renju would give another result",
		},
		{
			note: record.Title{Line: 2, Text: "a; --b\x1b"},
			text: `line 2 is taken as a title: "a; --b\x1b"`,
		},
	} {
		r := record.Record{Notes: []record.Note{test.note}}
		if got := FileNotes(r, FromFile); !slices.Equal(got, []string{test.text + test.advice}) {
			t.Errorf("from a file: got %q", got)
		}
		if got := FileNotes(r, FromPaste); !slices.Equal(got, []string{test.text}) {
			t.Errorf("from a paste: got %q", got)
		}
	}
}

func TestTheWordsOfNotesThatHaveNoAdvice(t *testing.T) {
	for _, test := range []struct {
		note record.Note
		want string
	}{
		{record.SizeFromOptions{Size: rules.Classic()}, "the file gives no size, so it is read as 3x3, from --size"},
		{record.SizeFromFile{Size: rules.Classic()}, "the file gives its size as 3x3, so --size is not used"},
		{record.UnreadResult{Text: "late"}, `the result "late" was not read`},
		{
			record.ResultNotOnBoard{Winner: rules.X, Text: "W+"},
			`the file records a win for X ("W+"), which the board does not show`,
		},
		{record.ResultNotOnBoard{Text: "0"}, `the file records a draw ("0"), which the board does not show`},
		{record.UnreadProperties{Names: []string{"QPR", "5A"}}, "these properties were not read: QPR, 5A"},
		{record.LateNumbering{First: 5}, "the moves are numbered from 5, so earlier ones may be missing"},
		{record.NotFiveInARow, "the SGF is not marked as five in a row, which is GM[4], but is read as that"},
		{record.CommentsSkipped, "the file's comments were not read"},
		{record.FinalPassSkipped, "a pass at the end was left out"},
		{record.NumberPairs, "each pair of numbers is read as a row and then a column, from 1"},
		{record.MoreTitles, "so is any other line before the first move"},
		{record.SGFLacksDays, "sgf cannot hold a clock of days; txt can"},
		{record.PSQLacksTerms, "psq cannot hold an opening rule or a clock; txt can"},
		{
			record.PSQLacksEnding,
			"psq cannot hold a game that ended off the board, so it will read as unfinished; sgf and txt can",
		},
	} {
		if got := FileNote(test.note); got != test.want {
			t.Errorf("got %q, want %q", got, test.want)
		}
	}
}

func TestAFilesErrorNamesTheRulesThatWouldReadIt(t *testing.T) {
	cause := errors.New("move 12 is too late")
	if got := FileError(cause, FromFile); got != "move 12 is too late" {
		t.Errorf("got %q", got)
	}

	refusal := record.OtherRulesError{Cause: cause, Others: []rules.RuleSet{rules.Exact, rules.Caro}}
	const want = "move 12 is too late; the file names no rules, and --rules exact or --rules caro would read it"
	expect(t, FileError(refusal, FromFile), want)
	expect(t, FileError(refusal, FromPaste), "move 12 is too late; the paste names no rules, and may be exact or caro")
}
