package rules_test

import (
	"errors"
	"testing"

	"tictactoe/rules"
)

func TestParseVariant(t *testing.T) {
	spellings := map[string][]string{
		"3x3":   {"3", "3x3"},
		"5x5":   {"5"},
		"15x15": {"15", "15*15", "15,15", "１５"},
		"20x5":  {" 20 x 5 "},
		"12x20": {
			"12x20", "12X20", "12×20", "12 20", "(12, 20)",
			"１２ｘ２０", "１２＊２０", "12，20", "\u300012\u300020",
		},
	}
	for want, texts := range spellings {
		for _, text := range texts {
			if got, err := rules.ParseVariant(text); err != nil || got.String() != want {
				t.Errorf("ParseVariant(%q) = %v, %v; want %s", text, got, err, want)
			}
		}
	}
}

func TestParseVariantRefuses(t *testing.T) {
	for _, text := range []string{
		"0", "4", "21", "-5", "3x5", "5x3", "5x21", "21x5", "99999999999999999999",
		"", "x", "5x", "x5", "5x5x5", "1e1", "5xx5", "5 5 5", "5-5", "5.5",
	} {
		if _, err := rules.ParseVariant(text); !errors.Is(err, rules.ErrSize) {
			t.Errorf("ParseVariant(%q) gave %v, want ErrSize", text, err)
		}
	}
}

func TestParseSquare(t *testing.T) {
	spellings := map[rules.Square][]string{
		{Row: 2, Column: 3}:   {"2 3"},
		{Row: 12, Column: 7}:  {"12,7", " 12 , 7 "},
		{Row: 8, Column: 8}:   {"h8"},
		{Row: 9, Column: 9}:   {"I9"},
		{Row: 20, Column: 20}: {"t 20"},
		{Row: 1, Column: 1}:   {"a1", "A1"},
		{Row: 1, Column: 26}:  {"z1", "Z1"},
		{Row: 9, Column: 8}: {
			"h9", "H9", "h 9", "h,9", "h-9", "9 h", "9h", "9-H", "(h9)", "h09",
			"9;8", "9\t8", "(9,8)", "[9, 8]", "( 9 8 )",
			"（9，8）", "【9，8】", "9，8", "9、8", "９\u3000８", "ｈ９", "Ｈ－９", "\u3000９ｈ\n",
		},
	}
	for want, texts := range spellings {
		for _, text := range texts {
			if got, err := rules.ParseSquare(text); err != nil || got != want {
				t.Errorf("ParseSquare(%q) = %v, %v; want %v", text, got, err, want)
			}
		}
	}
}

func TestParseSquareRefuses(t *testing.T) {
	for _, text := range []string{
		"", "7", "89", "８９", "(8)", "h", "hh", "h h", "1,", ",1", // no row and column
		"1 2 3", "1,2,3", "h8 i9", "h8i9", "h8,9", "8h8", "(1,2) (3,4)", // too much
		"-1 2", "1 -2", "+1 2", "1.5", "1．5", "1 99999999999", "h2147483648", // no plain number
		"1,,2", "3x3", // no such separator
		"é8", "×8", "\xff8", "@8", "[8", "`8", "{8", // no letter
		"(1,2", "1,2)", "(1,2]", "[1,2)", "()", "(", // brackets
	} {
		if _, err := rules.ParseSquare(text); !errors.Is(err, rules.ErrNotation) {
			t.Errorf("ParseSquare(%q) gave %v, want ErrNotation", text, err)
		}
	}
}

func TestSquareString(t *testing.T) {
	for want, square := range map[string]rules.Square{
		"A1":      {Row: 1, Column: 1},
		"C12":     {Row: 12, Column: 3},
		"Z0":      {Row: 0, Column: 26},
		"A65535":  {Row: 65535, Column: 1},
		"65536,1": {Row: 65536, Column: 1},
		"-1,2":    {Row: -1, Column: 2},
		"3,0":     {Row: 3, Column: 0},
		"3,27":    {Row: 3, Column: 27},
	} {
		if got := square.String(); got != want {
			t.Errorf("%#v is written %q, want %q", square, got, want)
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
