package match

import (
	"slices"
	"testing"

	"tictactoe/internal/gametest"
	"tictactoe/rules"
)

func TestSwap2(t *testing.T) {
	type position struct {
		marks int
		stage Stage
		host  rules.Mark
		actor Seat
		begun bool
	}

	for script, want := range map[string]position{
		"h8 h9":                                   {2, PlacingThree, rules.O, Host, false},
		three:                                     {3, FirstChoice, rules.O, Guest, false},
		three + "guest:x":                         {3, Playing, rules.O, Guest, true},
		three + "guest:o":                         {3, Playing, rules.X, Host, true},
		three + "guest:more guest:a1":             {4, PlacingTwo, rules.O, Guest, true},
		three + "guest:more guest:a1 guest:a2":    {5, LastChoice, rules.O, Host, true},
		three + "more a1 a2 host:x":               {5, Playing, rules.X, Host, true},
		three + "more a1 a2 host:o":               {5, Playing, rules.O, Guest, true},
		three + "more a1 a2 host:x undo":          {5, LastChoice, rules.O, Host, true},
		three + "more undo":                       {3, FirstChoice, rules.O, Guest, false},
		three + "more a1 undo":                    {3, PlacingTwo, rules.O, Guest, true},
		three + "guest:o undo":                    {3, FirstChoice, rules.O, Guest, false},
		three + "guest:o host:a1 guest:undo":      {3, FirstChoice, rules.O, Guest, false},
		three + "more a1 undo undo undo":          {2, PlacingThree, rules.O, Host, false},
		three + "guest:o restart":                 {0, PlacingThree, rules.O, Host, false},
		three + "guest:o host:resign rematch":     {0, PlacingThree, rules.X, Guest, false},
		three + "guest:o a1 undo undo x redo":     {4, Playing, rules.O, Host, true},
		three + "o restart undo host:a1 guest:a2": {5, Playing, rules.X, Host, true},
	} {
		at := local(swap2).play(t, script)
		got := position{at.Game.Len(), at.Stage(), at.Mark(Host), at.Actor(), at.Begun()}
		if got != want || !at.OpeningHolds() {
			t.Errorf("%s: got %+v, want %+v", script, got, want)
		}
	}
}

func TestSwap2Refusals(t *testing.T) {
	checkRefusals(t, local(swap2), map[string]error{
		"host:h8 guest:h9":            ErrNotYourTurn,
		"h8 x":                        ErrNoChoice,
		three + "guest:a1":            ErrChooseFirst,
		three + "host:x":              ErrNotYourTurn,
		three + "more a1 a2 more":     ErrNoChoice,
		three + "x a1 undo undo redo": ErrNothingToRedo,
	})
}

func TestWhoPlacedEachMark(t *testing.T) {
	for script, want := range map[string][]Seat{
		three + "x a1 a2":            {Host, Host, Host, Guest, Host},
		three + "o a1 a2":            {Host, Host, Host, Host, Guest},
		three + "more a1 a2 o b1 b2": {Host, Host, Host, Guest, Guest, Guest, Host},
		three + "more a1 a2 x b1 b2": {Host, Host, Host, Guest, Guest, Host, Guest},
	} {
		if got := placers(local(swap2).play(t, script).Round); !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", script, got, want)
		}
	}

	inTurn := local(Terms{}).play(t, hostWins+"rematch a1 b2 c3")
	if got := placers(inTurn.Round); !slices.Equal(got, []Seat{Guest, Host, Guest}) {
		t.Errorf("without an opening: got %v", got)
	}
}

func placers(r Round) []Seat {
	var seats []Seat
	for n := range r.Game.Len() {
		seats = append(seats, r.PlacedBy(n))
	}
	return seats
}

func TestAnOpeningThatPlayCannotReachDoesNotHold(t *testing.T) {
	afterMoves := func(moves string) rules.Game { return gametest.Game(t, "15", moves) }
	setUp, err := rules.NewFrom(rules.Standard(), afterMoves("h8 h9").Position())
	if err != nil {
		t.Fatal(err)
	}

	for name, round := range map[string]Round{
		"an unknown opening":     {Game: afterMoves(""), Opening: "pro"},
		"choices without Swap2":  {Game: afterMoves("a1 a2 a3"), Choices: Choices{Made: true}},
		"classic":                {Opening: Swap2},
		"a set-up":               {Game: setUp, Opening: Swap2},
		"sides after two marks":  {Game: afterMoves("a1 a2"), Opening: Swap2, Choices: Choices{Made: true}},
		"more after two marks":   {Game: afterMoves("a1 a2"), Opening: Swap2, Choices: Choices{More: true}},
		"four without a choice":  {Game: afterMoves("a1 a2 a3 a4"), Opening: Swap2},
		"swapped without choice": {Game: afterMoves("a1 a2 a3"), Opening: Swap2, Choices: Choices{Swapped: true}},
	} {
		if round.OpeningHolds() {
			t.Errorf("%s holds", name)
		}
	}

	if !local(swap2).play(t, three+"more").OpeningHolds() || !local(Terms{}).OpeningHolds() {
		t.Error("a played opening does not hold")
	}
}
