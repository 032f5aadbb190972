package record

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tictactoe/internal/match"
	"tictactoe/rules"
)

// draft is what a reader found, before the rules have seen it.
type draft struct {
	// wanted is which of the file's games this is.
	wanted, games int

	variant *rules.Variant
	set     *rules.RuleSet
	opening match.Opening
	clock   match.Clock
	// setup has the marks of each side, and turn is who moves first.
	setup   map[side][]rules.Square
	turn    side
	moves   []draftMove
	players [2]string
	result  result
	notes   []string
}

type draftMove struct {
	square rules.Square
	line   int
}

// side is a player as a file names them: by mark, or by a colour, of which Black moves first.
type side string

func (s side) mark(v rules.Variant) rules.Mark {
	return map[side]rules.Mark{"x": rules.X, "o": rules.O, "b": v.First(), "w": v.First().Opponent()}[s]
}

// overfull reports more moves than any board holds. That is enough for the rules
// to refuse the game, so no further ones are kept.
func (d *draft) overfull() bool { return len(d.moves) > mostSquares }

const mostSquares = rules.MaxSide * rules.MaxSide

func (d *draft) add(square rules.Square, line int) {
	if !d.overfull() {
		d.moves = append(d.moves, draftMove{square, line})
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

func (d *draft) note(format string, values ...any) {
	const mostNotes = 20
	if note := fmt.Sprintf(format, values...); len(d.notes) < mostNotes && !slices.Contains(d.notes, note) {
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

// ruleWords has the words and the protocol's numbers by which files name a rule set.
var ruleWords = [...][]string{
	rules.Freestyle: {"0", "free", "fastgame"}, rules.Exact: {"1", "exact", "standard"},
	rules.Renju: {"4", "renju", "rif", "连珠", "連珠", "有禁"}, rules.Caro: {"9", "caro"},
}

// nameRules reads free text that may name a rule set and an opening. "Gomoku" means
// freestyle to some and exactly five to others, so it names none.
func (d *draft) nameRules(text string) (known bool) {
	text = strings.ToLower(text)
	if strings.Contains(strings.ReplaceAll(text, " ", ""), string(match.Swap2)) {
		d.opening = match.Swap2
	}
	for set, words := range ruleWords {
		if text == words[0] || slices.ContainsFunc(words[1:], func(word string) bool { return strings.Contains(text, word) }) {
			d.set = new(rules.RuleSet(set))
		}
	}
	return d.set != nil || d.opening != "" || text == "" || text == "gomoku"
}

func (d *draft) setRules(text string) {
	if !d.nameRules(text) {
		d.note("the rules %s are not known here; --rules sets them", excerpt(text))
	}
}

// setClock reads seconds, as "600" or "300+3".
func (d *draft) setClock(text string) {
	base, increment, _ := strings.Cut(text, "+")
	_ = d.clock.UnmarshalText(fmt.Appendf(nil, "%f+%s", float64(toNumber(base))/60, cmp.Or(increment, "0"))) // anything else is no clock
}

func (d *draft) judge(options Options) (Record, error) {
	switch {
	case d.variant == nil && options.Size != nil:
		d.variant = options.Size
		d.note("the file gives no size, so it is read as %s, from --size", d.variant)
	case d.variant == nil:
		d.variant = new(rules.Standard())
		d.note("the file gives no size, so it is read as %s; --size sets another", d.variant)
	case options.Size != nil && *options.Size != *d.variant:
		d.note("the file gives its size as %s, so --size is not used", d.variant)
	}
	set := cmp.Or(options.Rules, d.set)
	game, err := d.play(*cmp.Or(set, new(rules.Freestyle)))
	if others := d.otherReadings(err != nil); set == nil && others != "" && err != nil {
		err = fmt.Errorf("%w; the file names no rules, and %s would read it", err, others)
	} else if set == nil && others != "" {
		d.note("the file names no rules, so it is read as freestyle; %s would give another result", others)
	}
	if err != nil {
		return Record{Games: d.games}, err
	}
	r := Record{Game: game, Opening: d.opening, Clock: d.clock, Players: d.players, Games: d.games}
	if note := d.result.record(&r); note != "" {
		d.note("%s", note)
	}
	r.Notes = d.notes
	return r, nil
}

// otherReadings names the rule sets that would read a game which freestyle has refused, or
// would explain its recorded result by a forbidden move.
func (d *draft) otherReadings(refused bool) string {
	var flags []string
	for _, set := range rules.RuleSets()[1:] {
		game, err := d.play(set)
		if err == nil && (refused || game.Outcome().Foul() != rules.NoFoul && d.result.text != "") {
			flags = append(flags, "--rules "+set.String())
		}
	}
	return strings.Join(flags, " or ")
}

func (d *draft) play(set rules.RuleSet) (rules.Game, error) {
	v := d.variant.WithRules(set)
	marks := map[rules.Mark][]rules.Square{}
	for _, by := range [...]side{"b", "w", "o", "x"} {
		marks[by.mark(v)] = append(marks[by.mark(v)], d.setup[by]...)
	}
	turn := d.turn.mark(v)
	if turn == rules.None && len(marks[v.First()]) > len(marks[v.First().Opponent()]) {
		turn = v.First().Opponent()
	}
	game, err := rules.NewFrom(v, rules.Setup{X: marks[rules.X], O: marks[rules.O], Turn: turn})
	if err != nil {
		return game, fmt.Errorf("the set-up: %w", err)
	}
	for i, move := range d.moves {
		next, err := game.PlayOrLose(move.square)
		if outcome := game.Outcome(); outcome.Foul() != rules.NoFoul {
			err = fmt.Errorf("it comes after O has lost by making %s with move %d", outcome.Foul(), i)
		} else if outcome.Winner() != rules.None {
			err = fmt.Errorf("it comes after %s has won with move %d", outcome.Winner(), i)
		}
		if err != nil {
			return game, fmt.Errorf("move %d (%s, line %d): %w", i+1, move.square, move.line, err)
		}
		game = next
	}
	return game, nil
}
