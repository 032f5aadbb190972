package phrase

import (
	"errors"
	"fmt"
	"strings"

	"tictactoe/internal/record"
	"tictactoe/internal/store"
	"tictactoe/rules"
)

// Origin is how a game's text reached the program.
type Origin uint8

// The origins. Only a file is named on a command line, where flags can guide its reading.
const (
	FromFile Origin = iota
	FromPaste
)

// FileNotes words what was assumed or left out in reading a game.
func FileNotes(r record.Record, origin Origin) []string {
	var notes []string
	for _, note := range r.Notes {
		text := FileNote(note)
		advice := adviceOnFlags(note)
		if origin == FromFile && advice != "" {
			text += "; " + advice
		}
		notes = append(notes, text)
	}
	return notes
}

// FileError words why a game could not be read.
func FileError(err error, origin Origin) string {
	refusal, ok := errors.AsType[record.OtherRulesError](err)

	switch {
	case !ok:
		return err.Error()
	case origin == FromPaste:
		return fmt.Sprintf("%v; the paste names no rules, and may be %s", err, eitherRules("", refusal.Others))
	}
	return fmt.Sprintf("%v; the file names no rules, and %s would read it", err, rulesFlags(refusal.Others))
}

// FileNote words one note on reading or writing a game, with no advice.
func FileNote(note record.Note) string {
	switch note := note.(type) {
	case record.Notice:
		return fileNotices[note]
	case record.LostLetters:
		return fmt.Sprintf("some bytes make no sense as %s, so their letters are lost", note.Charset)
	case record.UnknownCharset:
		return fmt.Sprintf("the charset %s is not known here", note.Name)
	case record.OneOfSeveral:
		return fmt.Sprintf("this is game %d of %d in the file", note.Game, note.Games)
	case record.SizeAssumed:
		return fmt.Sprintf("the file gives no size, so it is read as %s", note.Size)
	case record.SizeFromOptions:
		return fmt.Sprintf("the file gives no size, so it is read as %s, from --size", note.Size)
	case record.SizeFromFile:
		return fmt.Sprintf("the file gives its size as %s, so --size is not used", note.Size)
	case record.UnknownRules:
		return fmt.Sprintf("the rules %s are not known here", note.Name)
	case record.RulesAssumed:
		return "the file names no rules, so it is read as freestyle"
	case record.UnreadResult:
		return fmt.Sprintf("the result %s was not read", note.Text)
	case record.ResultNotOnBoard:
		return fmt.Sprintf("the file records %s (%s), which the board does not show", WinOrDraw(note.Winner), note.Text)
	case record.UnreadProperties:
		return "these properties were not read: " + strings.Join(note.Names, ", ")
	case record.MovesAfterPass:
		return fmt.Sprintf("move %d is a pass, which these games do not have, so the game is read up to it; "+
			"what follows is left out: %s", note.Pass, Count(note.Moves, "move"))
	case record.LateNumbering:
		return fmt.Sprintf("the moves are numbered from %d, so earlier ones may be missing", note.First)
	case record.Title:
		return fmt.Sprintf("line %d is taken as a title: %s", note.Line, note.Text)
	default:
		return ""
	}
}

var fileNotices = map[record.Notice]string{
	record.NotFiveInARow:      "the SGF is not marked as five in a row, which is GM[4], but is read as that",
	record.VariationsCut:      "a variation is cut short at a pass, a set-up or a move that cannot be played",
	record.StudyTooLarge:      "the game has more variations or longer comments than can be kept, so some are left out",
	record.MarkupSkipped:      "the labels and signs on the board were not read",
	record.OnlySGFHasStudy:    "the variations and comments are left out; sgf can hold them",
	record.OnlySGFHasTags:     "the date, event and place are left out; sgf can hold them",
	record.CommentsSkipped:    "the file's comments were not read",
	record.FinalPassSkipped:   "a pass at the end was left out",
	record.ReadUpToPass:       "the game is read up to its first pass, which these games do not have",
	record.OtherResultOnBoard: "the file records another result than the board shows",
	record.NumberPairs:        "each pair of numbers is read as a row and then a column, from 1",
	record.MoreTitles:         "so is any other line before the first move",
	record.SGFLacksDays:       "sgf cannot hold a clock of days; txt can",
	record.PSQLacksTerms:      "psq cannot hold an opening rule or a clock; txt can",
	record.PSQLacksEnding: "psq cannot hold a game that ended off the board, so it will read as unfinished; " +
		"sgf and txt can",
}

// adviceOnFlags names the flag that answers a note, if one does.
func adviceOnFlags(note record.Note) string {
	switch note := note.(type) {
	case record.LostLetters:
		return "--encoding NAME gives the file's charset"
	case record.UnknownCharset:
		return "--encoding sets it"
	case record.OneOfSeveral:
		return "--game N chooses another"
	case record.SizeAssumed:
		return "--size sets another"
	case record.UnknownRules:
		return "--rules sets them"
	case record.RulesAssumed:
		return rulesFlags(note.Others) + " would give another result"
	default:
		return ""
	}
}

// rulesFlags offers some rule sets, as "--rules exact or --rules caro".
func rulesFlags(sets []rules.RuleSet) string { return eitherRules("--rules ", sets) }

func eitherRules(prefix string, sets []rules.RuleSet) string {
	names := make([]string, len(sets))
	for i, set := range sets {
		names[i] = prefix + set.String()
	}
	return strings.Join(names, " or ")
}

// WinOrDraw words a result for the middle of a sentence. None has won a draw.
func WinOrDraw(winner rules.Mark) string {
	if winner == rules.None {
		return "a draw"
	}
	return "a win for " + winner.String()
}

// GameOf returns a file's game as it would be saved, with names for players who have none.
func GameOf(r record.Record) store.Game {
	return store.NewImported(r.Round(), FileNames(r), store.Source{Tags: r.Tags, UpsideDown: r.UpsideDown})
}
