package movelist

import (
	"errors"
	"slices"
	"testing"

	"tictactoe/rules"
)

var (
	h8  = rules.Square{Row: 8, Column: 8}
	t12 = rules.Square{Row: 12, Column: 20}
)

func TestSpell(t *testing.T) {
	for want, squares := range map[string][]rules.Square{
		"":       nil,
		"H8":     {h8},
		"T12 H8": {t12, h8},
	} {
		if got := Spell(squares); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestParse(t *testing.T) {
	for _, test := range []struct {
		text string
		want []rules.Square
		err  error
	}{
		{text: ""},
		{text: " \n"},
		{text: "T12 H8", want: []rules.Square{t12, h8}},
		{text: " h8\n\tt12 ", want: []rules.Square{h8, t12}},
		{text: "H8 pass T12", want: []rules.Square{h8}, err: rules.ErrNotation},
	} {
		got, err := Parse(test.text)
		if !slices.Equal(got, test.want) || !errors.Is(err, test.err) {
			t.Errorf("%q: got %v and %v, want %v and %v", test.text, got, err, test.want, test.err)
		}
	}
}
