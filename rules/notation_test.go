package rules_test

import (
	"errors"
	"testing"

	"tictactoe/rules"
)

func TestParseVariant(t *testing.T) {
	for text, want := range map[string]string{
		"3": "3x3", "3x3": "3x3", "5": "5x5", "15": "15x15", "12x20": "12x20", "12X20": "12x20",
		"12×20": "12x20", " 20 x 5 ": "20x5",
	} {
		if got, err := rules.ParseVariant(text); err != nil || got.String() != want {
			t.Errorf("ParseVariant(%q) = %v, %v; want %s", text, got, err, want)
		}
	}
	for _, text := range []string{"", "0", "4", "21", "-5", "3x5", "5x3", "5x21", "x", "5x", "5x5x5", "1e1", "99999999999999999999"} {
		if _, err := rules.ParseVariant(text); !errors.Is(err, rules.ErrSize) {
			t.Errorf("ParseVariant(%q) gave %v, want ErrSize", text, err)
		}
	}
}

func TestParseSquare(t *testing.T) {
	for text, want := range map[string]rules.Square{
		"2 3": {Row: 2, Column: 3}, "12,7": {Row: 12, Column: 7}, " 12 , 7 ": {Row: 12, Column: 7},
		"h8": {Row: 8, Column: 8}, "I9": {Row: 9, Column: 9}, "t 20": {Row: 20, Column: 20},
	} {
		if got, err := rules.ParseSquare(text); err != nil || got != want {
			t.Errorf("ParseSquare(%q) = %v, %v; want %v", text, got, err, want)
		}
	}
	for _, text := range []string{"", "7", "h", "8h", "1 2 3", "-1 2", "é8"} {
		if _, err := rules.ParseSquare(text); !errors.Is(err, rules.ErrNotation) {
			t.Errorf("ParseSquare(%q) gave %v, want ErrNotation", text, err)
		}
	}
}

func FuzzSquareRoundTrip(f *testing.F) {
	f.Add("h8")
	f.Add("0,31")
	f.Fuzz(func(t *testing.T, text string) {
		square, err := rules.ParseSquare(text)
		if err != nil {
			return
		}
		if again, err := rules.ParseSquare(square.String()); err != nil || again != square {
			t.Errorf("%q read as %v, and that as %v, %v", text, square, again, err)
		}
	})
}
