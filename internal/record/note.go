package record

import (
	"fmt"
	"strconv"

	"tictactoe/rules"
)

// Note is something that was assumed or left out, in reading or writing a game. Package phrase words it.
type Note interface{ isNote() }

// Notice is a note that has no details.
type Notice uint8

// The notices of reading.
const (
	// NotFiveInARow is for an SGF that is marked as another game, or as none.
	NotFiveInARow Notice = iota + 1
	// VariationsCut is for one that holds a pass, a set-up or a move that cannot be played.
	VariationsCut
	// StudyTooLarge is for comments and variations beyond the bounds of package study.
	StudyTooLarge
	// MarkupSkipped is for the labels and signs that an SGF draws on the board.
	MarkupSkipped
	// CommentsSkipped is for those in a list of moves.
	CommentsSkipped
	FinalPassSkipped
	// NumberPairs is for moves that are two numbers, which are taken as a row and then a column.
	NumberPairs
	// ReadUpToPass and OtherResultOnBoard sum up, for many games, MovesAfterPass and ResultNotOnBoard.
	ReadUpToPass
	OtherResultOnBoard
	// MoreTitles stands for the titles after the first few.
	MoreTitles
)

// The notices of writing, each for what a format cannot hold.
const (
	SGFLacksDays Notice = MoreTitles + 1 + iota
	PSQLacksEnding
	PSQLacksTerms
	// OnlySGFHasStudy is for variations and comments, and OnlySGFHasTags for a date, an event or a place.
	OnlySGFHasStudy
	OnlySGFHasTags
)

// LostLetters is for bytes that make no sense in the charset that the file is read by.
type LostLetters struct{ Charset string }

// UnknownCharset is for a file that declares a charset which is not known.
type UnknownCharset struct{ Name Excerpt }

// OneOfSeveral says which of a file's games was read.
type OneOfSeveral struct{ Game, Games int }

// SizeAssumed is for a file that gives no size, when the options give none either.
type SizeAssumed struct{ Size rules.Variant }

// SizeFromOptions is for a file that gives no size, when the options give one.
type SizeFromOptions struct{ Size rules.Variant }

// SizeFromFile is for a file whose size overrides another in the options.
type SizeFromFile struct{ Size rules.Variant }

// UnknownRules is for a file that names rules which are not known.
type UnknownRules struct{ Name Excerpt }

// RulesAssumed is for a file that names no rules, when others than freestyle would explain its result.
type RulesAssumed struct{ Others []rules.RuleSet }

// UnreadResult is for a recorded result that was not understood.
type UnreadResult struct{ Text Excerpt }

// ResultNotOnBoard is for a recorded result that the board does not show.
type ResultNotOnBoard struct {
	// Winner is None for a draw.
	Winner rules.Mark
	Text   Excerpt
}

// MovesAfterPass is for a game that goes on after a pass, whose number is Pass.
type MovesAfterPass struct{ Pass, Moves int }

// UnreadProperties names the first few SGF properties that were not understood.
type UnreadProperties struct{ Names []string }

// LateNumbering is for a list whose first move has a number over 1.
type LateNumbering struct{ First int }

// Title is for a line before the first move that was skipped.
type Title struct {
	Line int
	Text Excerpt
}

func (Notice) isNote()           {}
func (LostLetters) isNote()      {}
func (UnknownCharset) isNote()   {}
func (OneOfSeveral) isNote()     {}
func (SizeAssumed) isNote()      {}
func (SizeFromOptions) isNote()  {}
func (SizeFromFile) isNote()     {}
func (UnknownRules) isNote()     {}
func (RulesAssumed) isNote()     {}
func (UnreadResult) isNote()     {}
func (ResultNotOnBoard) isNote() {}
func (UnreadProperties) isNote() {}
func (LateNumbering) isNote()    {}
func (MovesAfterPass) isNote()   {}
func (Title) isNote()            {}

// Excerpt is the start of some text from a file.
type Excerpt string

func excerpt(text string) Excerpt { return Excerpt(fmt.Sprintf("%.24s", text)) }

// String quotes the excerpt, with control codes escaped.
func (e Excerpt) String() string { return strconv.Quote(string(e)) }

// OtherRulesError refuses a file that names no rules and is no game of freestyle, but is one under other rules.
type OtherRulesError struct {
	// Cause is why freestyle refuses the game.
	Cause  error
	Others []rules.RuleSet
}

func (e OtherRulesError) Error() string { return e.Cause.Error() }

// Unwrap returns the cause.
func (e OtherRulesError) Unwrap() error { return e.Cause }
