package rules

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// ParseSquare reads a row and a column ("2 3", "(12,7)"), or a column letter and
// a row in either order ("h8", "H-8", "8 h"), in ASCII or full-width characters.
// It does not know the board, so [Game.Play] may still refuse the square. Any
// other text gives [ErrNotation].
func ParseSquare(text string) (Square, error) {
	// Saved games hold thousands of the form "H8".
	if text != "" && letterColumn(text[:1]) != 0 {
		if row, err := strconv.ParseUint(text[1:], 10, 31); err == nil {
			return Square{Row: int(row), Column: letterColumn(text[:1])}, nil
		}
	}
	first, separator, second := splitPair(text, ",;-")
	if letterColumn(first) != 0 {
		first, second = second, first
	}
	column, ok := letterColumn(second), true
	if column == 0 {
		column, ok = ParseNumber(second)
		ok = ok && separator != "-" // before a number it may be a sign
	}
	if row, isRow := ParseNumber(first); ok && isRow {
		return Square{Row: row, Column: column}, nil
	}
	return Square{}, ErrNotation
}

// ParseVariant reads a size: "3", "15", or rows and columns as "12x20", "12*20"
// or "12,20", in ASCII or full-width characters. Any other text gives [ErrSize].
func ParseVariant(text string) (Variant, error) {
	first, separator, second := splitPair(text, "xX×*,")
	if separator == "" && second == "" {
		second = first
	}
	rows, _ := ParseNumber(first) // 0 is no size
	columns, _ := ParseNumber(second)
	return NewVariant(rows, columns)
}

// ParseNumber reads one whole number with no sign, in ASCII or full-width digits.
func ParseNumber(text string) (int, bool) {
	n, err := strconv.ParseUint(normalize(text), 10, 31)
	if err != nil {
		return 0, false
	}
	return int(n), true
}

// letterColumn returns the column that a lone letter names, or 0.
func letterColumn(text string) int {
	if len(text) != 1 || text[0]|0x20 < 'a' || text[0]|0x20 > 'z' { // in either case
		return 0
	}
	return int(text[0]|0x20) - 'a' + 1
}

// splitPair drops brackets round the text, and cuts it after its leading number
// or first character. The separator is the one that follows the cut, if any.
func splitPair(text, separators string) (first, separator, second string) {
	text = normalize(text)
	if n := len(text) - 1; n > 0 && (text[0] == '(' && text[n] == ')' || text[0] == '[' && text[n] == ']') {
		text = strings.TrimSpace(text[1:n])
	}
	end := min(1, len(text))
	for end < len(text) && isDigit(text[0]) && isDigit(text[end]) {
		end++
	}
	first, second = text[:end], strings.TrimSpace(text[end:])
	if r, size := utf8.DecodeRuneInString(second); strings.ContainsRune(separators, r) {
		separator, second = second[:size], strings.TrimSpace(second[size:])
	}
	return first, separator, second
}

func isDigit(b byte) bool { return b >= '0' && b <= '9' }

// normalize trims space, and gives ASCII for what an East Asian input method types.
func normalize(text string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case r >= '！' && r <= '～':
			return r - '！' + '!'
		case r == '、':
			return ','
		case r == '【':
			return '['
		case r == '】':
			return ']'
		}
		return r
	}, text))
}
