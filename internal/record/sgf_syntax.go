package record

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"
)

const maxNesting = 2000

var sgfStart = regexp.MustCompile(`\(\s*(;|[A-Za-z]{1,2}\[)|\A\([\s(]*(\z|;)`)

// property is a value on the main line of a game, with where it stands.
type property struct {
	name, value string
	node, line  int
}

// sgfScanner walks a file once, without recursion and without keeping it.
type sgfScanner struct {
	text string
	at   int
	line int
	// depth counts open brackets, game counts games, and node counts nodes.
	depth, game, node int
	// onMainLine holds until a game's first closing bracket: the main line takes
	// the first branch at every fork.
	onMainLine bool
	// branched is set if the wanted game has variations.
	branched bool
}

// scan checks the whole file, and visits the main line of the wanted game.
func (s *sgfScanner) scan(wanted int, visit func(property)) error {
	name := ""
	for s.line = 1; s.at < len(s.text); {
		c := s.next()
		var err error
		switch {
		case s.depth == 0 && (c != '(' || !s.opensGame()):
			if c == ';' && s.game > 0 {
				err = errors.New("moves go on after the game's last closing bracket")
			}
		case c == '(':
			name, err = "", s.open(wanted)
		case c == ')':
			s.depth--
			name, s.onMainLine = "", false
		case c == ';':
			s.node++
			name = ""
		case c == '[' && name != "":
			p := property{name: name, node: s.node, line: s.line}
			if p.value, err = s.value(); err == nil && s.onMainLine && s.game == wanted {
				visit(p)
			}
		case isLetter(c), isDigit(c):
			name, err = s.name()
		case c > ' ' && c < utf8.RuneSelf:
			err = fmt.Errorf("%q has no place in SGF", c)
		}
		if err != nil {
			return fmt.Errorf("line %d: %w", s.line, err)
		}
	}
	if s.depth > 0 {
		return fmt.Errorf("line %d: %w", s.line, errCutShort)
	}
	return nil
}

var errCutShort = errors.New("the SGF is cut short: a closing bracket is missing")

func (s *sgfScanner) next() byte {
	c := s.text[s.at]
	if s.at++; c == '\n' && s.at < len(s.text) {
		s.line++
	}
	return c
}

func (s *sgfScanner) ahead() string { return strings.TrimLeft(s.text[s.at:], " \t\n") }

// opensGame tells a game's first bracket from one in a title.
func (s *sgfScanner) opensGame() bool {
	ahead := s.ahead()
	return ahead == "" || ahead[0] == ';' || ahead[0] == '(' || strings.Contains(ahead[:min(len(ahead), 3)], "[")
}

func (s *sgfScanner) open(wanted int) error {
	if s.depth == 0 {
		s.game++
		s.onMainLine = true
	}
	s.branched = s.branched || s.game == wanted && !s.onMainLine
	if s.depth++; s.depth > maxNesting {
		return fmt.Errorf("the SGF is nested over %d deep", maxNesting)
	}
	return nil
}

// name reads the rest of a property's name. Old files write B as "Black", and
// some write everything in lower case.
func (s *sgfScanner) name() (string, error) {
	start := s.at - 1
	s.at = span(s.text, s.at, inName)
	word := s.text[start:s.at]
	if ahead := s.ahead(); ahead == "" {
		return "", errCutShort
	} else if ahead[0] != '[' {
		return "", fmt.Errorf("the property %s has no value in square brackets", excerpt(word))
	}
	if word == strings.ToLower(word) || len(word) <= 2 {
		return strings.ToUpper(word), nil
	}
	return strings.Map(func(r rune) rune {
		if r >= 'a' {
			return -1
		}
		return r
	}, word), nil
}

func inName(c byte) bool { return isLetter(c) || isDigit(c) }

// value reads to the closing square bracket, and leaves escapes as they are. People
// write brackets in a name without escapes, as in PB[Ann[2k]], so after an
// opening one a closing one counts only if more SGF follows.
func (s *sgfScanner) value() (string, error) {
	for start, open := s.at, 0; s.at < len(s.text); {
		switch c := s.next(); {
		case c == ']' && (open == 0 || s.goesOn()):
			return s.text[start : s.at-1], nil
		case c == ']':
			open--
		case c == '[':
			open++
		case c == '\\' && s.at < len(s.text):
			s.next()
		}
	}
	return "", errCutShort
}

func (s *sgfScanner) goesOn() bool {
	ahead := s.ahead()
	name := span(ahead, 0, inName)
	return ahead == "" || strings.ContainsAny(ahead[:1], ";()") || name <= 4 && strings.HasPrefix(ahead[name:], "[")
}
