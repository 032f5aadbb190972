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
	choices     map[int]side
	firstNumber int
	commented   bool
	// rest is what follows the last move, unless that is only decoration, and stuck is
	// the word in it that could not be read.
	rest, stuck string
}

// scanMoves reads moves between any punctuation, with their numbers and the names of sides.
func scanMoves(line string) (s scanned) {
	// A number must have its full stop or a move after it. dangling is where one has had neither.
	afterMove, dangling := 0, -1
	stop := func(at int) scanned {
		if dangling >= 0 {
			at = dangling
		}
		s.rest, s.stuck = strings.TrimSpace(line[afterMove:]), strings.Fields(line[at:min(len(line), at+100)] + " ?")[0]
		return s
	}
	for at := 0; at < len(line) && len(s.moves) <= mostSquares; {
		letters := span(line, at, isLetter)
		end := span(line, letters, isDigit)
		r, size := utf8.DecodeRuneInString(line[at:])
		switch word := strings.ToLower(line[at:min(end, at+8)]); {
		case letters == at+1 && end > letters && end <= letters+2 && word[0] < 'a'+rules.MaxSide:
			s.moves = append(s.moves, rules.Square{Row: toNumber(line[letters:end]), Column: int(word[0]-'a') + 1})
			afterMove, dangling = end, -1
		case letters == at && end > at && end <= at+3 && dangling < 0:
			if len(s.moves) == 0 && s.firstNumber == 0 {
				s.firstNumber = toNumber(word)
			}
			if after := span(line, end, func(c byte) bool { return c == ' ' }); after == len(line) || !strings.ContainsAny(line[after:after+1], ".):") {
				dangling = at
			}
		case word == "black", word == "white":
			if s.choices == nil {
				s.choices = map[int]side{}
			}
			s.choices[len(s.moves)] = side(word[:1])
		case word == "o", word == "x", word == "b", word == "w", word == "swap":
		case r == '{' && strings.Contains(line[at:min(len(line), at+1000)], "}"):
			end, s.commented = at+strings.Index(line[at:], "}"), true
		case end > at, unicode.IsLetter(r), unicode.IsNumber(r), r == '{', r == utf8.RuneError, unicode.IsControl(r) && r != '\t':
			return stop(at)
		default:
			end = at + size
		}
		at = end
	}
	if dangling >= 0 {
		return stop(dangling)
	}
	if rest := line[afterMove:]; strings.HasSuffix(rest, "+") && len(rest) > 1 { // as in B+
		return stop(afterMove)
	}
	return s
}

// span returns where a run of bytes that pass a test ends.
func span(text string, at int, test func(byte) bool) int {
	for at < len(text) && test(text[at]) {
		at++
	}
	return at
}
