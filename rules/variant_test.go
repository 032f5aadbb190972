package rules_test

import (
	"slices"
	"testing"

	"tictactoe/rules"
)

func TestVariants(t *testing.T) {
	for _, test := range []struct {
		variant       rules.Variant
		rows, columns int
		centre        string
		first         rules.Mark
	}{
		{rules.Classic(), 3, 3, "b2", rules.X},
		{rules.Standard(), 15, 15, "h8", rules.O},
		{variantOf(t, "6x20"), 6, 20, "j3", rules.O},
	} {
		v := test.variant
		if v.Rows() != test.rows || v.Columns() != test.columns {
			t.Errorf("%v has %d rows and %d columns", v, v.Rows(), v.Columns())
		}
		if v.Center() != squareOf(t, test.centre) || v.First() != test.first {
			t.Errorf("%v has its centre on %v, and %v starts", v, v.Center(), v.First())
		}
	}
}

func TestSquaresComeInReadingOrder(t *testing.T) {
	expectSquares(t, "3x3", slices.Collect(rules.Classic().Squares()), "a1 b1 c1 a2 b2 c2 a3 b3 c3")
}

func TestWithRules(t *testing.T) {
	for _, set := range rules.RuleSets() {
		if got := rules.Standard().WithRules(set).Rules(); got != set {
			t.Errorf("asked for %v, got %v", set, got)
		}
		if !rules.Classic().WithRules(set).IsClassic() {
			t.Errorf("%v changes classic", set)
		}
	}

	exact := rules.Standard().WithRules(rules.Exact)
	if exact.WithRules(rules.Caro+1) != exact {
		t.Error("an unknown rule set is accepted")
	}
}
