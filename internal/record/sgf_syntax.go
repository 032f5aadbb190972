package record

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"
)

const (
	maxNesting = 2000
	sgfSpace   = " \t\n"
)

// sgfStart matches a game's bracket and its first node or property, or a file that is cut short before those.
var sgfStart = pattern(`\(\s*(;|[A-Za-z]{1,2}\[)|\A\([\s(]*(\z|;)`)

var errCutShort = errors.New("the SGF is cut short: a closing bracket is missing")

// property is a value, with where it stands.
type property struct {
	name, value string
	node, line  int
}

// sgfVisitor is told what a game holds. Its first bracket is a branch too.
type sgfVisitor interface {
	openBranch()
	closeBranch()
	endNode()
	visit(property)
}

// sgfScanner walks a file once, without recursion and without keeping it.
type sgfScanner struct {
	text string
	// isUTF8 is set if no character of the text has a byte that looks like ASCII.
	isUTF8 bool
	// hadNULs is set if any byte, even with only ASCII before it, may be half of a character.
	hadNULs bool

	at, line int
	// depth counts open brackets, games counts games, and node counts nodes.
	depth, games, node int
	// name is the property whose values come next, if any.
	name string
}

func newSGFScanner(file *source) *sgfScanner {
	return &sgfScanner{text: file.raw, isUTF8: utf8.ValidString(file.raw), hadNULs: file.hadNULs, line: 1}
}

// findGame skips whatever is written round the games, and reports whether it has come to one.
func (s *sgfScanner) findGame() (bool, error) {
	for s.at < len(s.text) {
		c := s.next()
		if c == ';' && s.games > 0 {
			return false, atLine(s.line, errors.New("moves go on after the game's last closing bracket"))
		}
		if c == '(' && s.opensGame() {
			s.games++
			return true, nil
		}
	}
	return false, nil
}

// scanGame reads the game whose first bracket has just been passed.
func (s *sgfScanner) scanGame(visitor sgfVisitor) error {
	err := s.openBranch(visitor)
	for err == nil && s.depth > 0 {
		if s.at == len(s.text) {
			return atLine(s.line, errCutShort)
		}
		err = s.stepInGame(visitor)
	}

	if err != nil {
		return atLine(s.line, err)
	}
	return nil
}

// opensGame tells a game's first bracket from one in a title.
func (s *sgfScanner) opensGame() bool {
	ahead := s.ahead()
	if ahead == "" || ahead[0] == ';' || ahead[0] == '(' {
		return true
	}
	return strings.Contains(clip(ahead, len("GM[")), "[")
}

// stepInGame reads one bracket, semicolon, name or value.
func (s *sgfScanner) stepInGame(visitor sgfVisitor) error {
	before := s.text[:s.at]
	c := s.next()

	switch {
	case c == '(':
		return s.openBranch(visitor)
	case c == ')':
		s.depth--
		s.name = ""
		visitor.closeBranch()
	case c == ';':
		s.node++
		s.name = ""
		visitor.endNode()
	case c == '[' && s.name != "":
		return s.readProperty(visitor)
	case inName(c):
		return s.readName()
	case !s.isUTF8 && endsWideSpace(before, c): // skipped, as any space is
	case c > ' ' && c < utf8.RuneSelf:
		return fmt.Errorf("%q has no place in SGF", c)
	}
	return nil
}

// next returns the next byte, and moves past it.
func (s *sgfScanner) next() byte {
	c := s.text[s.at]
	s.at++
	if c == '\n' && s.at < len(s.text) {
		s.line++
	}
	return c
}

// ahead returns what is still to be read, from its first byte that is no space.
func (s *sgfScanner) ahead() string { return strings.TrimLeft(s.text[s.at:], sgfSpace) }

func (s *sgfScanner) openBranch(visitor sgfVisitor) error {
	visitor.openBranch()
	s.name = ""
	s.node++
	s.depth++
	if s.depth > maxNesting {
		return fmt.Errorf("the SGF is nested over %d deep", maxNesting)
	}
	return nil
}

// readName reads a property's name, whose first byte has been passed.
func (s *sgfScanner) readName() error {
	start := s.at - 1
	s.at = span(s.text, s.at, inName)
	word := s.text[start:s.at]

	ahead := s.ahead()
	if ahead == "" {
		return errCutShort
	}
	if ahead[0] != '[' {
		return fmt.Errorf("the property %s has no value in square brackets", excerpt(word))
	}

	s.name = standardName(word)
	return nil
}

func inName(c byte) bool { return isLetter(c) || isDigit(c) }

// standardName returns a property's name in capitals. Old files write B
// as "Black", and some write everything in lower case.
func standardName(word string) string {
	const usualLength = 2
	if len(word) <= usualLength || word == strings.ToLower(word) {
		return strings.ToUpper(word)
	}

	dropLowerCase := func(r rune) rune {
		if r >= 'a' {
			return -1
		}
		return r
	}
	return strings.Map(dropLowerCase, word)
}

// readProperty reads a value, whose opening bracket has been passed.
func (s *sgfScanner) readProperty(visitor sgfVisitor) error {
	start := s.at
	line := s.line
	if err := s.skipValue(); err != nil {
		return err
	}

	visitor.visit(property{name: s.name, value: s.text[start : s.at-1], node: s.node, line: line})
	return nil
}
