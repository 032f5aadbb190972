package rules

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// What may stand between the two halves of a square, and of a size. Space always may.
const (
	squareSeparators = ",;-"
	sizeSeparators   = "xX×*,"
)

// ParseSquare reads a row and a column ("2 3", "(12,7)"), or a column letter and
// a row in either order ("h8", "H-8", "8 h"), in ASCII or full-width characters.
// It does not know the board, so [Game.Play] may still refuse the square. Any
// other text gives [ErrNotation].
func ParseSquare(text string) (Square, error) {
	if square, ok := parseSavedSquare(text); ok {
		return square, nil
	}

	halves := splitPair(text, squareSeparators)
	rowText, columnText := halves.first, halves.second
	if _, ok := parseLetter(rowText); ok {
		rowText, columnText = columnText, rowText
	}

	row, ok := ParseNumber(rowText)
	if !ok {
		return Square{}, ErrNotation
	}
	if column, ok := parseLetter(columnText); ok {
		return Square{Row: row, Column: column}, nil
	}
	column, ok := ParseNumber(columnText)
	mayBeNegative := halves.separator == "-"
	if !ok || mayBeNegative {
		return Square{}, ErrNotation
	}
	return Square{Row: row, Column: column}, nil
}

// parseSavedSquare reads only the form "H8". It is a fast path, since saved games hold thousands.
func parseSavedSquare(text string) (Square, bool) {
	if text == "" {
		return Square{}, false
	}
	column, ok := parseLetter(text[:1])
	if !ok {
		return Square{}, false
	}
	row, ok := parseDigits(text[1:])
	return Square{Row: row, Column: column}, ok
}

// ParseVariant reads a size: "3", "15", or rows and columns as "12x20", "12*20"
// or "12,20", in ASCII or full-width characters. Any other text gives [ErrSize].
func ParseVariant(text string) (Variant, error) {
	halves := splitPair(text, sizeSeparators)
	rows, ok := ParseNumber(halves.first)
	if !ok {
		return Variant{}, ErrSize
	}
	if halves.separator == "" && halves.second == "" {
		return NewVariant(rows, rows)
	}

	columns, ok := ParseNumber(halves.second)
	if !ok {
		return Variant{}, ErrSize
	}
	return NewVariant(rows, columns)
}

// ParseNumber reads one whole number with no sign, in ASCII or full-width digits.
func ParseNumber(text string) (int, bool) { return parseDigits(normalize(text)) }

// parseDigits reads a number of ASCII digits and nothing else.
func parseDigits(text string) (int, bool) {
	const bits = 31 // so that it fits an int on any platform
	n, err := strconv.ParseUint(text, 10, bits)
	if err != nil {
		return 0, false
	}
	return int(n), true
}

// parseLetter returns the column that a lone letter names, in either case.
func parseLetter(text string) (int, bool) {
	if len(text) != 1 {
		return 0, false
	}
	letter := text[0]
	switch {
	case letter >= 'a' && letter <= 'z':
		return int(letter-'a') + 1, true
	case letter >= 'A' && letter <= 'Z':
		return int(letter-'A') + 1, true
	default:
		return 0, false
	}
}

// pair is a text cut in two. The separator is empty if only space, or nothing, lay between the halves.
type pair struct{ first, separator, second string }

// splitPair drops brackets round the text, and cuts it after its leading number or else its first byte.
func splitPair(text, separators string) pair {
	text = trimBrackets(normalize(text))
	if text == "" {
		return pair{}
	}

	cut := len(text) - len(strings.TrimLeft(text, "0123456789"))
	if cut == 0 {
		cut = 1
	}
	first := text[:cut]
	rest := strings.TrimSpace(text[cut:])

	next, size := utf8.DecodeRuneInString(rest)
	if !strings.ContainsRune(separators, next) {
		return pair{first: first, second: rest}
	}
	return pair{first: first, separator: rest[:size], second: strings.TrimSpace(rest[size:])}
}

// trimBrackets drops one pair of round or square brackets, and the space inside them.
func trimBrackets(text string) string {
	round := strings.HasPrefix(text, "(") && strings.HasSuffix(text, ")")
	square := strings.HasPrefix(text, "[") && strings.HasSuffix(text, "]")
	if !round && !square {
		return text
	}
	return strings.TrimSpace(text[1 : len(text)-1])
}

// normalize trims space, and gives ASCII for what an East Asian input method types.
func normalize(text string) string { return strings.TrimSpace(strings.Map(toASCII, text)) }

func toASCII(r rune) rune {
	switch {
	case r >= '！' && r <= '～': // the full-width forms, which are in ASCII's order
		return r - '！' + '!'
	case r == '、':
		return ','
	case r == '【':
		return '['
	case r == '】':
		return ']'
	default:
		return r
	}
}
