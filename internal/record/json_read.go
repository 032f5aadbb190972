package record

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"tictactoe/internal/study"
	"tictactoe/rules"
)

var jsonStart = pattern(`^(\[\s*)?\{\s*"`)

// readJSON reads one game, or a list of them.
func (r *reading) readJSON(text string) error {
	in := json.NewDecoder(strings.NewReader(text))
	if strings.HasPrefix(strings.TrimSpace(text), "[") {
		_, _ = in.Token() // the bracket
	}

	var game json.RawMessage
	for in.More() {
		if err := in.Decode(&game); err != nil {
			return fmt.Errorf("the JSON cannot be read: %w", err)
		}

		d := r.begin()
		if d != nil {
			d.fault = d.readJSONGame(game)
			r.end(d, int(in.InputOffset()), text)
		}
	}
	return nil
}

func (d *draft) readJSONGame(text json.RawMessage) error {
	const largestGame = 256 << 10
	if len(text) > largestGame {
		return errNoGame
	}

	var game JSON
	err := json.Unmarshal(text, &game)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("the JSON's %q has the wrong kind of value", wrong.Field)
	}
	if err != nil {
		return err
	}
	if game.Moves == nil {
		return errNoGame
	}
	return d.takeJSON(game)
}

func (d *draft) takeJSON(game JSON) error {
	d.ruleSet = &game.Rules
	d.opening = game.Opening
	d.clock = game.Clock
	d.tags = study.Tags{Date: game.Date, Event: game.Event, Place: game.Place}
	d.turn = side(strings.ToLower(game.Setup.Turn))

	for _, point := range game.Setup.O {
		d.setUp(sideO, rules.Square(point))
	}
	for _, point := range game.Setup.X {
		d.setUp(sideX, rules.Square(point))
	}
	for _, point := range game.Moves {
		d.addMove(rules.Square(point), 1)
	}

	switch {
	case game.Resigned != "":
		d.result = findResult(game.Resigned + " resigned")
	case game.Forfeited != "":
		d.result = findResult(game.Forfeited + " forfeited")
	default:
		d.result = findResult(cmp.Or(string(game.Recorded), game.Result) + " wins")
	}
	return d.setSize(game.Rows, game.Columns)
}
