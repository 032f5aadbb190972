package record

import (
	"errors"
	"fmt"

	"tictactoe/internal/study"
	"tictactoe/rules"
)

// record judges the draft. With an error, the record has only the notes on the charset.
func (d *draft) record() (Record, error) {
	if d.fault != nil {
		return Record{Notes: d.file.notes()}, d.fault
	}

	r, err := d.judge()
	r.Notes = append(d.file.notes(), r.Notes...)
	return r, err
}

// judge plays the draft by the rules, and returns its record.
func (d *draft) judge() (Record, error) {
	d.settleSize(d.options.Size)
	if d.options.Rules != nil {
		d.ruleSet = d.options.Rules
	}

	game, err := d.playByItsRules()
	if err != nil {
		return Record{}, err
	}
	d.notePass()

	// The game is turned last, so that a refusal names a square as the file does.
	fromBottom := d.options.Numbering == rules.FromBottom
	if fromBottom && d.naming != byPlace {
		game = study.Flip(game)
	}

	r := Record{
		Game:       game,
		Opening:    d.opening,
		Choices:    d.choices,
		Clock:      d.clock,
		Players:    [2]string{playerName(d.players[0]), playerName(d.players[1])},
		Tags:       d.tags.Clean(),
		Study:      d.buildStudy(game),
		UpsideDown: !fromBottom && d.naming == namedFromBottom,
	}
	if d.result.isGiven() {
		d.result.addEnding(&r)
		if !d.result.fits(game) {
			d.note(ResultNotOnBoard{Winner: d.result.winner(game), Text: excerpt(d.result.text)})
		}
	}
	r.Notes = d.notes
	return r, nil
}

func (d *draft) notePass() {
	switch {
	case d.afterPass > 0:
		d.note(MovesAfterPass{Pass: len(d.moves) + 1, Moves: d.afterPass})
	case d.passed:
		d.note(FinalPassSkipped)
	}
}

// buildStudy returns the zero value if there is no comment or variation.
func (d *draft) buildStudy(game rules.Game) study.Tree {
	if d.steps == nil {
		return study.Tree{}
	}

	tree, losses := study.Build(game, d.steps)
	if losses.Illegal {
		d.note(VariationsCut)
	}
	if losses.Excess {
		d.note(StudyTooLarge)
	}
	return tree
}

// settleSize gives the draft a size: the file's, else the chosen one, which may be nil, else the standard.
func (d *draft) settleSize(chosen *rules.Variant) {
	switch {
	case d.variant == nil && chosen != nil:
		d.variant = chosen
		d.note(SizeFromOptions{Size: *d.variant})
	case d.variant == nil:
		d.variant = new(rules.Standard())
		d.note(SizeAssumed{Size: *d.variant})
	case chosen != nil && *chosen != *d.variant:
		d.note(SizeFromFile{Size: *d.variant})
	}
}

// playByItsRules plays the draft as freestyle if it has no rules, and then says if others fit it better.
func (d *draft) playByItsRules() (rules.Game, error) {
	if d.ruleSet != nil {
		return d.play(*d.ruleSet)
	}

	game, err := d.play(rules.Freestyle)
	if err != nil {
		others := d.otherRules(func(rules.Game) bool { return true })
		if others != nil {
			return game, OtherRulesError{Cause: err, Others: others}
		}
		return game, err
	}

	if d.result.isGiven() { // which a forbidden move may explain
		others := d.otherRules(func(other rules.Game) bool { return other.Outcome().Foul() != rules.NoFoul })
		if others != nil {
			d.note(RulesAssumed{Others: others})
		}
	}
	return game, nil
}

// otherRules returns the rule sets besides freestyle under which the draft is a legal game that passes a test.
func (d *draft) otherRules(test func(rules.Game) bool) []rules.RuleSet {
	var others []rules.RuleSet
	for _, set := range rules.RuleSets() {
		if set == rules.Freestyle {
			continue
		}
		if game, err := d.play(set); err == nil && test(game) {
			others = append(others, set)
		}
	}
	return others
}

func (d *draft) play(set rules.RuleSet) (rules.Game, error) {
	variant := d.variant.WithRules(set)
	game, err := rules.NewFrom(variant, d.startingPosition(variant))
	if err != nil {
		return game, fmt.Errorf("the set-up: %w", err)
	}

	for i, move := range d.moves {
		game, err = playNext(game, move.square)
		if err != nil {
			return game, d.refusal(variant, i+1, move, err)
		}
	}
	return game, nil
}

// refusal says which move cannot be played, and names its square as the file or else the labels would.
func (d *draft) refusal(v rules.Variant, number int, move draftMove, cause error) error {
	if d.naming == byPlace {
		move.square = d.options.Numbering.Convert(v, move.square)
	}
	if taken, ok := errors.AsType[rules.TakenError](cause); ok {
		taken.Square = move.square
		cause = taken
	}
	return fmt.Errorf("move %d (%s, line %d): %w", number, move.square, move.line, cause)
}

// startingPosition returns the set-up. If the file does not say whose turn it is, the count of marks does.
func (d *draft) startingPosition(v rules.Variant) rules.Setup {
	squares := map[rules.Mark][]rules.Square{}
	for _, by := range []side{black, white, sideO, sideX} {
		mark := by.mark(v)
		squares[mark] = append(squares[mark], d.setup[by]...)
	}

	first := v.First()
	second := first.Opponent()
	turn := d.turn.mark(v)
	if turn == rules.None && len(squares[first]) > len(squares[second]) {
		turn = second
	}
	return rules.Setup{X: squares[rules.X], O: squares[rules.O], Turn: turn}
}

// playNext plays a move, which may be a forbidden one that loses. After a win, it says how the game ended.
func playNext(game rules.Game, square rules.Square) (rules.Game, error) {
	outcome := game.Outcome()
	if outcome.Foul() != rules.NoFoul {
		return game, fmt.Errorf("it comes after O has lost by making %s with move %d", outcome.Foul(), game.Len())
	}
	if outcome.Winner() != rules.None {
		return game, fmt.Errorf("it comes after %s has won with move %d", outcome.Winner(), game.Len())
	}
	return game.PlayOrLose(square)
}
