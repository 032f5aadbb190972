package rules_test

import (
	"errors"
	"testing"

	"tictactoe/rules"
)

func TestParseVariant(t *testing.T) {
	for text, want := range map[string]string{
		"3": "3x3", "3x3": "3x3", "5": "5x5", "15": "15x15", "12x20": "12x20", "12X20": "12x20",
		"12×20": "12x20", " 20 x 5 ": "20x5", "15*15": "15x15", "15,15": "15x15", "12 20": "12x20",
		"１５": "15x15", "１２ｘ２０": "12x20", "１２＊２０": "12x20", "12，20": "12x20", "\u300012\u300020": "12x20", "(12, 20)": "12x20",
	} {
		if got, err := rules.ParseVariant(text); err != nil || got.String() != want {
			t.Errorf("ParseVariant(%q) = %v, %v; want %s", text, got, err, want)
		}
	}
	for _, text := range []string{"", "0", "4", "21", "-5", "3x5", "5x3", "5x21", "x", "5x", "5x5x5", "1e1", "5xx5", "5 5 5", "5-5", "5.5", "x5", "99999999999999999999"} {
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
	for _, text := range []string{
		"h9", "H9", "h 9", "h,9", "h-9", "9 h", "9h", "9-H", "(h9)", "h09", "9;8", "9\t8", "(9,8)", "[9, 8]", "( 9 8 )",
		"（9，8）", "【9，8】", "9，8", "9、8", "９\u3000８", "ｈ９", "Ｈ－９", "\u3000９ｈ\n",
	} {
		if got, err := rules.ParseSquare(text); err != nil || got != (rules.Square{Row: 9, Column: 8}) {
			t.Errorf("ParseSquare(%q) = %v, %v; want H9", text, got, err)
		}
	}
	for _, text := range []string{
		"", "7", "89", "８９", "(8)", "h", "hh", "h h", "1 2 3", "1,2,3", "1,,2", "1,", ",1", "-1 2", "1 -2", "+1 2", "1.5", "1．5", "3x3",
		"é8", "×8", "\xff8", "h8 i9", "h8i9", "h8,9", "8h8", "(1,2) (3,4)", "(1,2", "1,2)", "(1,2]", "()", "1 99999999999",
	} {
		if _, err := rules.ParseSquare(text); !errors.Is(err, rules.ErrNotation) {
			t.Errorf("ParseSquare(%q) gave %v, want ErrNotation", text, err)
		}
	}
}

func TestParseNumber(t *testing.T) {
	for text, want := range map[string]int{"0": 0, "8": 8, " 015\r\n": 15, "１５": 15, "\u3000２0": 20} {
		if got, ok := rules.ParseNumber(text); !ok || got != want {
			t.Errorf("ParseNumber(%q) = %d, %v; want %d", text, got, ok, want)
		}
	}
	for _, text := range []string{"", " ", "-1", "+1", "1.5", "1 2", "1_0", "0x8", "h8", "99999999999"} {
		if got, ok := rules.ParseNumber(text); ok || got != 0 {
			t.Errorf("ParseNumber(%q) = %d, %v", text, got, ok)
		}
	}
}

// Saved games hold thousands of squares.
func TestASavedSquareIsReadWithoutAllocating(t *testing.T) {
	if n := testing.AllocsPerRun(10, func() { _, _ = rules.ParseSquare("H12") }); n != 0 {
		t.Errorf("%v allocations", n)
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
