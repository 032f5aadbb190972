package coach

import (
	"slices"
	"testing"

	"tictactoe/internal/gametest"
	"tictactoe/rules"
)

// gradesInRow returns what the mark written as a capital is part of, in a row that begins at the board's edge.
func gradesInRow(t *testing.T, set rules.RuleSet, row string) []Grade {
	var setup rules.Setup
	var judged rules.Square
	for i, letter := range row {
		square := rules.Square{Row: 8, Column: i + 1}
		switch letter {
		case 'O':
			judged = square
			setup = setup.With(square, rules.O)
		case 'o':
			setup = setup.With(square, rules.O)
		case 'x':
			setup = setup.With(square, rules.X)
		}
	}

	game, err := rules.NewFrom(rules.Standard().WithRules(set), setup)
	if err != nil {
		t.Fatal(err)
	}

	var grades []Grade
	for _, formation := range formationsThrough(game, judged) {
		grades = append(grades, formation.Grade)
	}
	return grades
}

func TestFormationsFollowTheRuleSet(t *testing.T) {
	tests := []struct {
		set  rules.RuleSet
		row  string
		want []Grade
	}{
		{row: "..O"},
		{row: ".O..o", want: []Grade{AnOpenTwo}},
		{row: "Oo"},
		{row: "Ooo", want: []Grade{AThree}},
		{row: "x.Ooo.x", want: []Grade{AThree}},
		{row: "xOoo.x"},
		{row: ".Oo.o", want: []Grade{AnOpenThree}},
		{row: "Oooo", want: []Grade{AFour}},
		{row: ".Oooo", want: []Grade{AnOpenFour}},
		{row: "o.oOo.o", want: []Grade{AFour, AFour}},
		{row: ".Oooo.o", want: []Grade{AnOpenFour}},
		{set: rules.Exact, row: ".Oooo.o", want: []Grade{AFour}},
		{set: rules.Exact, row: "xOooo.o"},
		{set: rules.Caro, row: "xOooo.x"},
		{set: rules.Caro, row: "..Oooo.x", want: []Grade{AFour}},
	}
	for _, test := range tests {
		if got := gradesInRow(t, test.set, test.row); !slices.Equal(got, test.want) {
			t.Errorf("%v %s: got %v", test.set, test.row, got)
		}
	}
}

func TestTheStrongestFormationComesFirst(t *testing.T) {
	game := gametest.Game(t, "15", "g8 a1 h9 a3 h10 a5 h11 a7 h8")
	got := formationsThrough(game, game.Last())
	if len(got) != 2 || got[0].Grade != AnOpenFour || got[1].Grade != AnOpenTwo {
		t.Errorf("got %+v", got)
	}
}

func TestOnlyOIsForbiddenSquaresAndOnlyUnderRenju(t *testing.T) {
	const twoTwos = "f8 a1 g8 a3 h6 a5 h7"
	renju := gametest.GameUnder(t, "15", rules.Renju, twoTwos)

	if got := forbiddenTo(renju, rules.O); !slices.Equal(got, gametest.Squares(t, "h8")) {
		t.Errorf("O is forbidden %v", got)
	}
	if forbiddenTo(renju, rules.X) != nil || forbiddenTo(gametest.Game(t, "15", twoTwos), rules.O) != nil {
		t.Error("another side is forbidden a square")
	}
}

func TestAPlayIsStoppedOnlyIfItLosesWhatCounts(t *testing.T) {
	three := Formation{Grade: AThree}
	openThree := Formation{Grade: AnOpenThree}

	if isWeaker([]Formation{three}, []Formation{three, {Grade: AnOpenTwo}}) {
		t.Error("a three that is still made counts as stopped")
	}
	if !isWeaker([]Formation{openThree}, []Formation{openThree, openThree}) || !isWeaker(nil, []Formation{three}) {
		t.Error("a play that has lost its point does not count as stopped")
	}
}
