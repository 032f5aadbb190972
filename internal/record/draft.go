package record

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"tictactoe/internal/match"
	"tictactoe/rules"
)

// mostSquares is the size of the largest board. One move or mark more is enough
// for the rules to refuse a game, so a draft keeps no further ones.
const mostSquares = rules.MaxSide * rules.MaxSide

// draft is what a reader found, before the rules have seen it.
type draft struct {
	// wanted is which of the file's games this is, from 1, and games counts them.
	wanted, games int

	// variant and ruleSet are nil unless the file gives them.
	variant *rules.Variant
	ruleSet *rules.RuleSet
	opening match.Opening
	clock   match.Clock
	// setup has the marks of each side, and turn is who moves first.
	setup   map[side][]rules.Square
	turn    side
	moves   []draftMove
	players [2]string
	result  result
	notes   []Note
}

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

func (d *draft) addMove(square rules.Square, line int) {
	if len(d.moves) <= mostSquares {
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
	{set: rules.Renju, number: "4", words: []string{"renju", "rif", "连珠", "連珠", "有禁"}},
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

// setClock reads seconds, as "600" or "300+3". Anything else leaves the clock as it is.
func (d *draft) setClock(text string) {
	const secondsInMinute = 60
	seconds, increment, _ := strings.Cut(text, "+")
	if increment == "" {
		increment = "0"
	}

	minutes := float64(toNumber(seconds)) / secondsInMinute
	_ = d.clock.UnmarshalText(fmt.Appendf(nil, "%f+%s", minutes, increment))
}
