package record

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"tictactoe/internal/match"
	"tictactoe/internal/study"
	"tictactoe/rules"
)

// mostSquares is the size of the largest board. One move or mark more is enough
// for the rules to refuse a game, so a draft keeps no further ones.
const mostSquares = rules.MaxSide * rules.MaxSide

// draft is what a reader found, before the rules have seen it.
type draft struct {
	file    *source
	options Options
	// number is which of the file's games this is, from 1, and progress how far into the file it ends.
	number   int
	progress float64
	// fault is why the reader could not go on with this game.
	fault error

	// variant and ruleSet are nil unless the file gives them.
	variant *rules.Variant
	ruleSet *rules.RuleSet
	opening match.Opening
	choices match.Choices
	clock   match.Clock
	// setup has the marks of each side, and turn is who moves first.
	setup  map[side][]rules.Square
	turn   side
	moves  []draftMove
	naming naming
	// passed is set from the first pass on, and afterPass counts the moves since.
	passed    bool
	afterPass int

	// steps has the comments and variations.
	steps   []study.Step
	tags    study.Tags
	players [2]string
	result  result
	notes   []Note
}

// naming is how a file gives its squares.
type naming uint8

const (
	// byPlace is for a format that fixes where a square lies, as SGF does.
	byPlace naming = iota
	// named is for names such as h8, whose rows count as the reader's do.
	named
	// namedFromBottom is for such names, from a site that counts from the bottom.
	namedFromBottom
)

type draftMove struct {
	square rules.Square
	line   int
}

// side is a player as a file names them: by mark, or by a colour, of which Black moves first.
type side string

const (
	black side = "b"
	white side = "w"
	sideO side = "o"
	sideX side = "x"
)

// mark is None for what is no side.
func (s side) mark(v rules.Variant) rules.Mark {
	switch s {
	case black:
		return v.First()
	case white:
		return v.First().Opponent()
	case sideO:
		return rules.O
	case sideX:
		return rules.X
	default:
		return rules.None
	}
}

// pass stands in for a square, where a player has passed.
var pass = rules.Square{Row: -1, Column: -1}

// addMove adds a move or a pass. These games have no passes, so one ends what is read.
func (d *draft) addMove(square rules.Square, line int) {
	switch {
	case square == pass:
		d.passed = true
	case d.passed:
		d.afterPass++
	case len(d.moves) <= mostSquares:
		d.moves = append(d.moves, draftMove{square: square, line: line})
	}
}

func (d *draft) setUp(by side, square rules.Square) {
	if d.setup == nil {
		d.setup = map[side][]rules.Square{}
	}
	if len(d.setup[by]) <= mostSquares {
		d.setup[by] = append(d.setup[by], square)
	}
}

// note adds a note, unless the draft has it already or has too many.
func (d *draft) note(note Note) {
	const mostNotes = 20
	isSame := func(other Note) bool { return reflect.DeepEqual(other, note) } // some notes hold slices
	if len(d.notes) < mostNotes && !slices.ContainsFunc(d.notes, isSame) {
		d.notes = append(d.notes, note)
	}
}

func (d *draft) setSize(rows, columns int) error {
	variant, err := rules.NewVariant(rows, columns)
	if err != nil {
		return fmt.Errorf("the board is %dx%d, but only 3x3, and 5x5 to 20x20, can be played", rows, columns)
	}
	d.variant = &variant
	return nil
}

// ruleSetNames has the ways in which files name each rule set: by its number in the
// Gomocup protocol, or by a word. If a text fits several, the last counts.
var ruleSetNames = []struct {
	set    rules.RuleSet
	number string
	words  []string
}{
	{set: rules.Freestyle, number: "0", words: []string{"free", "fastgame"}},
	{set: rules.Exact, number: "1", words: []string{"exact", "standard"}},
	{set: rules.Renju, number: "4", words: []string{
		"renju", "rif", "连珠", "連珠", "有禁",
		// These are opening rules, which only Renju has.
		"soos", "taraguchi", "yamaguchi", "sakata", "tarannikov", "jonsson", "山口", "索索夫", "塔拉",
	}},
	{set: rules.Caro, number: "9", words: []string{"caro"}},
}

// findRules takes a rule set and an opening from free text that may name them.
func (d *draft) findRules(text string) {
	text = strings.ToLower(text)

	unspaced := strings.ReplaceAll(text, " ", "")
	if strings.Contains(unspaced, string(match.Swap2)) {
		d.opening = match.Swap2
	}

	for _, names := range ruleSetNames {
		if text == names.number || containsAny(text, names.words) {
			d.ruleSet = new(names.set)
		}
	}
}

// setRules is findRules for text that should name the rules, so it notes a name that is not known.
func (d *draft) setRules(text string) {
	d.findRules(text)

	// "Gomoku" means freestyle to some and exactly five to others, so it names none.
	namesNone := text == "" || strings.ToLower(text) == "gomoku"
	known := d.ruleSet != nil || d.opening != ""
	if !known && !namesNone {
		d.note(UnknownRules{Name: excerpt(text)})
	}
}

// setClock reads seconds, as "600", "600.0" or "300+3". Anything else leaves the clock as it is.
func (d *draft) setClock(text string) {
	const secondsInMinute = 60
	seconds, increment, _ := strings.Cut(text, "+")
	if seconds == "" {
		return
	}

	minutes := toDecimal(seconds) / secondsInMinute
	_ = d.clock.UnmarshalText(fmt.Appendf(nil, "%f+%g", minutes, toDecimal(increment)))
}
