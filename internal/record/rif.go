package record

import (
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"tictactoe/rules"
)

var rifStart = regexp.MustCompile(`(?is)^<.*<game\s`)

// readRIF reads RenjuNet's XML, whose games name their rules and players by number.
func (d *draft) readRIF(text string) error {
	const deepest = 20
	in := xml.NewDecoder(strings.NewReader(text))
	in.Strict, in.CharsetReader = false, func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	var game map[string]string
	var fault error // the rest is still read, to count the games
	names, open := map[string]string{}, []string{""}
	for d.games = 0; len(open) < deepest; {
		token, err := in.RawToken()
		line, _ := in.InputPos()
		switch token := token.(type) {
		case xml.StartElement:
			name, values := strings.ToLower(token.Name.Local), map[string]string{}
			for _, a := range token.Attr {
				values[strings.ToLower(a.Name.Local)] = a.Value
			}
			if open = append(open, name); name == "rule" || name == "player" {
				names[name+values["id"]] = strings.TrimSpace(values["name"] + " " + values["surname"])
			} else if name == "game" {
				if d.games++; d.games == d.wanted {
					game = values
				}
			}
		case xml.EndElement:
			open = open[:max(len(open)-1, 1)]
		case xml.CharData:
			if open[len(open)-1] == "move" && d.games == d.wanted {
				fault = cmp.Or(fault, d.addAll(string(token), line))
			}
		}
		switch {
		case errors.Is(err, io.EOF) && len(open) == 1:
			d.describeRIF(game, names)
			return fault
		case errors.Is(err, io.EOF):
			return cmp.Or(fault, errors.New("the XML is cut short: a closing tag is missing"))
		case err != nil:
			return fmt.Errorf("line %d: %w", line, err)
		}
	}
	return errNoGame
}

func (d *draft) addAll(moves string, line int) error {
	found := scanMoves(strings.ReplaceAll(moves, "\n", " "))
	for _, square := range found.moves {
		d.add(square, line)
	}
	if found.rest != "" {
		return fmt.Errorf("line %d: %s is no move", line, excerpt(found.stuck))
	}
	return nil
}

func (d *draft) describeRIF(game, names map[string]string) {
	d.variant, d.players = new(rules.Standard()), [2]string{names["player"+game["black"]], names["player"+game["white"]]}
	d.result, _ = readResult(map[string]string{"1": "1-0", "0": "0-1", "0.5": "draw"}[game["bresult"]], true)
	// Its rules are Renju's openings, and a few that say that they are gomoku.
	if name := names["rule"+game["rule"]]; strings.Contains(strings.ToLower(name), "gomoku") {
		d.nameRules(name + " exact")
	} else if game["rule"] != "" {
		d.set = new(rules.Renju)
	}
}
