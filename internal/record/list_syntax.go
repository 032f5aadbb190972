package record

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"tictactoe/rules"
)

// scanned is the moves at the start of a line.
type scanned struct {
	moves []rules.Square
	// choices has each colour that was named, by the count of moves before it.
	choices map[int]side
	// firstNumber is the number that is written before the first move, if any.
	firstNumber int
	commented   bool
	// rest is what follows the last move, unless that is only decoration, and stuck is
	// the word in it that could not be read.
	rest, stuck string
}

// moveScanner walks along a line.
type moveScanner struct {
	scanned
	line string
	// at is where the scanner stands, and afterMove where the last move ended.
	at, afterMove int
	// A number must have its full stop or a move after it. looseNumber is where one has had neither.
	looseNumber int
}

const noLooseNumber = -1

// scanMoves reads moves between any punctuation, with their numbers and the names of sides.
func scanMoves(line string) scanned {
	s := moveScanner{line: line, looseNumber: noLooseNumber}
	for s.at < len(line) && len(s.moves) <= mostSquares {
		if !s.step() {
			return s.stuckAt(s.at)
		}
	}

	rest := line[s.afterMove:]
	endsInScore := len(rest) > 1 && strings.HasSuffix(rest, "+") // as in B+
	if endsInScore || s.looseNumber != noLooseNumber {
		return s.stuckAt(s.afterMove)
	}
	return s.scanned
}

// stuckAt ends the scan at a word that cannot be read, or at a loose number if there is one.
func (s *moveScanner) stuckAt(at int) scanned {
	const longestWord = 100
	if s.looseNumber != noLooseNumber {
		at = s.looseNumber
	}

	s.rest = strings.TrimSpace(s.line[s.afterMove:])
	s.stuck = "?"
	if words := strings.Fields(clip(s.line[at:], longestWord)); len(words) > 0 {
		s.stuck = words[0]
	}
	return s.scanned
}

// step moves past a word or a sign, and reports whether a list may hold it.
func (s *moveScanner) step() bool {
	lettersEnd := span(s.line, s.at, isLetter)
	end := span(s.line, lettersEnd, isDigit)
	letters := s.line[s.at:lettersEnd]
	digits := s.line[lettersEnd:end]

	var ok bool
	switch {
	case letters != "" && digits != "":
		ok = s.takeMove(letters, digits)
	case digits != "":
		ok = s.takeNumber(digits)
	case letters != "":
		ok = s.takeWord(letters)
	default:
		return s.skipSign()
	}

	if ok {
		s.at = end
	}
	return ok
}

func (s *moveScanner) takeMove(letters, digits string) bool {
	const mostDigits = 2
	column := int(unicode.ToLower(rune(letters[0]))-'a') + 1
	if len(letters) > 1 || len(digits) > mostDigits || column > rules.MaxSide {
		return false
	}

	s.moves = append(s.moves, rules.Square{Row: toNumber(digits), Column: column})
	s.afterMove = s.at + len(letters) + len(digits)
	s.looseNumber = noLooseNumber
	return true
}

// takeNumber takes the number of a move.
func (s *moveScanner) takeNumber(digits string) bool {
	const mostDigits = 3
	if len(digits) > mostDigits || s.looseNumber != noLooseNumber {
		return false
	}

	if len(s.moves) == 0 && s.firstNumber == 0 {
		s.firstNumber = toNumber(digits)
	}

	after := strings.TrimLeft(s.line[s.at+len(digits):], " ")
	hasStop := strings.ContainsAny(clip(after, 1), ".):")
	if !hasStop {
		s.looseNumber = s.at
	}
	return true
}

// takeWord takes a pass, the name of a side, or a word of Swap2.
func (s *moveScanner) takeWord(word string) bool {
	const longest = 8
	word = strings.ToLower(clip(word, longest))

	switch word {
	case "black", "white":
		if s.choices == nil {
			s.choices = map[int]side{}
		}
		s.choices[len(s.moves)] = side(word[:1])
		return true
	case "pass":
		s.moves = append(s.moves, pass)
		s.afterMove = s.at + len(word)
		s.looseNumber = noLooseNumber
		return true
	case "o", "x", "b", "w", "swap":
		return true
	default:
		return false
	}
}

// skipSign moves past a space, a piece of punctuation or a comment, and reports whether there was one.
func (s *moveScanner) skipSign() bool {
	ahead := s.line[s.at:]
	r, size := utf8.DecodeRuneInString(ahead)

	switch {
	case r == '{':
		return s.skipComment()
	case unicode.IsLetter(r), unicode.IsNumber(r), isControl(r):
		return false
	case len(s.moves) == 0 && beginsWithLostWord(ahead):
		return false
	}

	s.at += size
	return true
}

// beginsWithLostWord reports whether some text begins with more than one undecodable byte. Those
// count as punctuation, except that before a line's first move several are a word, as of a title.
func beginsWithLostWord(text string) bool {
	first, size := utf8.DecodeRuneInString(text)
	if first != utf8.RuneError || size == len(text) {
		return false
	}
	if text[0] == 0x81 || text[0] == 0xa1 {
		return false // in the two-byte charsets, these begin the bullets and arrows
	}

	second, _ := utf8.DecodeRuneInString(text[size:])
	isOutsideASCII := second >= utf8.RuneSelf
	return isOutsideASCII && !unicode.IsSpace(second)
}

// skipComment moves past a comment in braces, and reports whether it is closed.
func (s *moveScanner) skipComment() bool {
	const longest = 1000
	ahead := clip(s.line[s.at:], longest)

	for end := range len(ahead) {
		if ahead[end] == '}' && endsComment(ahead[:end], ahead[end+1:]) {
			s.at += end + 1
			s.commented = true
			return true
		}
	}
	return false
}

// endsComment judges a closing brace by the text before and after it. After an
// undecodable byte it is half of a character, if another closing brace comes next.
func endsComment(before, after string) bool {
	if last, _ := utf8.DecodeLastRuneInString(before); last != utf8.RuneError {
		return true
	}

	next := strings.IndexAny(after, "{}")
	return next < 0 || (after[next] == '{' && !endsOutsideASCII(after[:next]))
}
