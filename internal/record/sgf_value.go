package record

import (
	"strings"
	"unicode/utf8"
)

// skipValue moves past a value's closing square bracket. People write brackets in a name without
// escapes, as in PB[Ann[2k]], so after an opening one a closing one counts only if more SGF follows.
func (s *sgfScanner) skipValue() error {
	start := s.at
	if s.hadNULs {
		return s.skipUndecodedValue(start)
	}

	open := 0
	for s.at < len(s.text) {
		c := s.next()
		switch {
		case c >= utf8.RuneSelf && !s.isUTF8:
			return s.skipUndecodedValue(start)
		case c == '\\' && s.at < len(s.text):
			s.next()
		case c == '[':
			open++
		case c == ']':
			if open == 0 || beginsAsSGF(s.ahead()) {
				return nil
			}
			open--
		}
	}
	return errCutShort
}

// beginsAsSGF reports whether some text begins as what follows a value does.
func beginsAsSGF(text string) bool {
	const longestName = 4
	if text == "" || strings.ContainsAny(text[:1], ";()") {
		return true
	}

	nameEnd := span(text, 0, inName)
	return nameEnd <= longestName && strings.HasPrefix(text[nameEnd:], "[")
}

// skipUndecodedValue is skipValue for bytes among which a bracket or a backslash
// may be half of a character. The value began at start.
func (s *sgfScanner) skipUndecodedValue(start int) error {
	hasOpeningBracket := strings.Contains(s.text[start:s.at], "[")

	for s.at < len(s.text) {
		value := s.text[start:s.at]
		switch s.next() {
		case '[':
			hasOpeningBracket = true
		case ']':
			mayBeHalf := s.hadNULs || endsOutsideASCII(value)
			doubtful := mayBeHalf || hasOpeningBracket || strings.HasSuffix(value, `\`)
			if !doubtful || s.moreSGFFollows(value) {
				return nil
			}
		}
	}
	return errCutShort
}

// moreSGFFollows judges a doubtful closing bracket, which has just been passed,
// by the text up to the next square bracket.
func (s *sgfScanner) moreSGFFollows(value string) bool {
	after := s.text[s.at:]
	next := strings.IndexAny(after, "[]")
	if next < 0 {
		return true // it is the file's last, as in C[José])
	}
	if after[next] == ']' {
		return false // a value cannot end twice, so in C[?]?] the first is half of a character
	}

	// The next bracket must open a value, as in C[José];B[, or lie beyond the game's end.
	between := after[:next]
	if !liesBetweenValues(between) && !closesGame(between, s.depth) {
		return false
	}

	// A comment that quotes SGF escapes every closing bracket, as in C[?]; B[aa\] is best].
	// No real move has an escape.
	nextValue, _, _ := strings.Cut(after[next:], "]")
	mayBeEscaped := strings.HasSuffix(value, `\`)
	quotesSGF := endsInEscape(nextValue) && (mayBeEscaped || endsInMoveName(between))
	return !quotesSGF
}

// closesGame reports whether some text begins by closing all the round brackets that are open.
func closesGame(text string, depth int) bool {
	rest := strings.TrimLeft(text, ")"+sgfSpace)
	return strings.Count(text[:len(text)-len(rest)], ")") >= depth
}

// endsInMoveName reports whether the last word of some text is B or W.
func endsInMoveName(text string) bool {
	_, name := cutName(text)
	return name == "B" || name == "W"
}

// cutName parts some text before the property's name, if any, that it ends in.
func cutName(text string) (before, name string) {
	text = strings.TrimRight(text, sgfSpace)
	start := len(text)
	for start > 0 && inName(text[start-1]) {
		start--
	}
	return text[:start], text[start:]
}

// endsInEscape reports whether some text ends in a backslash that cannot be half of a character.
func endsInEscape(text string) bool {
	before, found := strings.CutSuffix(text, `\`)
	return found && !endsOutsideASCII(before) && !strings.HasSuffix(before, `\`)
}

// liesBetweenValues reports whether some text could stand between two values: punctuation
// and then a property's name, perhaps with the end of one game and the title of the next.
func liesBetweenValues(text string) bool {
	if endsOutsideASCII(text) {
		return false // the bracket after it is half of a character
	}

	beforeName, _ := cutName(text)
	inGame, afterGame, _ := strings.Cut(beforeName, ")")
	opensNextGame := strings.Contains(afterGame, "(")
	return isPunctuation(inGame) && (isPunctuation(afterGame) || opensNextGame)
}

// isPunctuation reports whether some text has only what the scanner passes over on its way to a name.
func isPunctuation(text string) bool {
	for i := range len(text) {
		c := text[i]
		isSpace := c <= ' ' || c >= utf8.RuneSelf || endsWideSpace(text[:i], c)
		if !isSpace && c != ';' && c != '(' && c != ')' {
			return false
		}
	}
	return true
}

// endsWideSpace recognises the second byte of a full-width space in Shift-JIS or Big5.
func endsWideSpace(before string, c byte) bool { return c == '@' && endsOutsideASCII(before) }
