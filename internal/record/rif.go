package record

import (
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"tictactoe/rules"
)

var (
	rifStart       = pattern(`(?is)^<.*<game\s`)
	xmlDeclaration = pattern(`(?i)^<\?xml[^>]*\sencoding\s*=\s*["']([^"']*)`)
)

// xmlCharset returns the name of the charset that some XML declares, if any.
func xmlCharset(text string) string {
	declaration := xmlDeclaration().FindStringSubmatch(text)
	if declaration == nil {
		return ""
	}
	return declaration[1]
}

// rifReader reads RenjuNet's XML, whose games name their rules and players by number.
type rifReader struct {
	*draft
	// open has the names of the elements that are open, the innermost last.
	open []string
	// game has the attributes of the wanted game.
	game map[string]string
	// ruleNames and playerNames are by number.
	ruleNames, playerNames map[string]string
	// fault is the first bad move. The rest is still read, to count the games.
	fault error
}

func (d *draft) readRIF(file *source) error {
	const deepest = 18
	r := &rifReader{draft: d, ruleNames: map[string]string{}, playerNames: map[string]string{}}
	d.games = 0

	in := newXMLDecoder(file)
	for len(r.open) <= deepest {
		token, err := in.RawToken()
		line, _ := in.InputPos()
		if errors.Is(err, io.EOF) {
			return r.finish()
		}
		if err != nil {
			return atLine(line, err)
		}
		r.take(token, line)
	}
	return errNoGame
}

// newXMLDecoder returns a lenient decoder of a file's text.
func newXMLDecoder(file *source) *xml.Decoder {
	// The decoder refuses bytes that are not UTF-8, and control codes, which may be halves of UTF-16 letters.
	legible := strings.Map(func(r rune) rune {
		if file.hadNULs && isControl(r) {
			return utf8.RuneError
		}
		return r
	}, file.text())

	in := xml.NewDecoder(strings.NewReader(legible))
	in.Strict = false
	in.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	return in
}

func (r *rifReader) take(token xml.Token, line int) {
	switch token := token.(type) {
	case xml.StartElement:
		r.openElement(token)
	case xml.EndElement:
		if len(r.open) > 0 {
			r.open = r.open[:len(r.open)-1]
		}
	case xml.CharData:
		inMoves := len(r.open) > 0 && r.open[len(r.open)-1] == "move"
		if inMoves && r.games == r.wanted && r.fault == nil {
			r.fault = r.takeMoves(string(token), line)
		}
	}
}

func (r *rifReader) openElement(element xml.StartElement) {
	name := strings.ToLower(element.Name.Local)
	r.open = append(r.open, name)

	switch name {
	case "rule":
		addName(r.ruleNames, attributes(element))
	case "player":
		addName(r.playerNames, attributes(element))
	case "game":
		r.games++
		if r.games == r.wanted {
			r.game = attributes(element)
		}
	}
}

// attributes returns an element's attributes, by their names in lower case.
func attributes(element xml.StartElement) map[string]string {
	values := map[string]string{}
	for _, attribute := range element.Attr {
		values[strings.ToLower(attribute.Name.Local)] = attribute.Value
	}
	return values
}

func addName(names, attributes map[string]string) {
	names[attributes["id"]] = strings.TrimSpace(attributes["name"] + " " + attributes["surname"])
}

func (r *rifReader) takeMoves(text string, line int) error {
	found := scanMoves(strings.ReplaceAll(text, "\n", " "))
	if found.rest != "" {
		return fmt.Errorf("line %d: %s is no move", line, excerpt(found.stuck))
	}

	for _, square := range found.moves {
		r.addMove(square, line)
	}
	return nil
}

// finish describes the wanted game, once the whole file has been read.
func (r *rifReader) finish() error {
	if len(r.open) > 0 {
		return cmp.Or(r.fault, errors.New("the XML is cut short: a closing tag is missing"))
	}

	r.variant = new(rules.Standard())
	r.players = [2]string{r.playerNames[r.game["black"]], r.playerNames[r.game["white"]]}
	r.result = rifResult(r.game["bresult"])

	// RenjuNet's rules are Renju's openings, and a few that say that they are gomoku.
	rule := r.game["rule"]
	ruleName := strings.ToLower(r.ruleNames[rule])
	if strings.Contains(ruleName, "gomoku") {
		r.findRules(ruleName + " exact")
	} else if rule != "" {
		r.ruleSet = new(rules.Renju)
	}
	return r.fault
}

// rifResult reads Black's score.
func rifResult(score string) result {
	switch score {
	case "1":
		return findResult("1-0")
	case "0":
		return findResult("0-1")
	case "0.5":
		return findResult("draw")
	default:
		return result{}
	}
}
