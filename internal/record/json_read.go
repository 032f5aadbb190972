package record

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"tictactoe/rules"
)

var jsonStart = pattern(`^(\[\s*)?\{\s*"`)

// readJSON reads one game, or a list of them.
func (d *draft) readJSON(text string) error {
	const largestGame = 256 << 10
	wanted, err := d.findJSONGame(text)
	if err != nil {
		return err
	}
	if d.wanted > d.games {
		return nil // the caller says that there is no such game
	}
	if len(wanted) > largestGame {
		return errNoGame
	}

	var game JSON
	err = json.Unmarshal(wanted, &game)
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

// findJSONGame counts the games, and returns the text of the wanted one.
func (d *draft) findJSONGame(text string) (json.RawMessage, error) {
	in := json.NewDecoder(strings.NewReader(text))
	if strings.HasPrefix(strings.TrimSpace(text), "[") {
		_, _ = in.Token() // the bracket
	}

	var wanted json.RawMessage
	d.games = 0
	for in.More() {
		var game json.RawMessage
		if err := in.Decode(&game); err != nil {
			return nil, fmt.Errorf("the JSON cannot be read: %w", err)
		}

		d.games++
		if d.games == d.wanted {
			wanted = game
		}
	}
	return wanted, nil
}

func (d *draft) takeJSON(game JSON) error {
	d.ruleSet = &game.Rules
	d.opening = game.Opening
	d.clock = game.Clock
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
		d.result = findResult(game.Result + " wins")
	}
	return d.setSize(game.Rows, game.Columns)
}
