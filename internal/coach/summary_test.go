package coach

import (
	"fmt"
	"slices"
	"testing"

	"tictactoe/internal/engine"
	"tictactoe/internal/gametest"
	"tictactoe/internal/match"
	"tictactoe/rules"
)

// reviewWithChances returns the kept review of a game that has O's given chances in each position,
// the start first. No move is the engine's own, and each was stored as a blunder.
func reviewWithChances(t *testing.T, round match.Round, own match.Sides, chances ...float64) Review {
	moves := gametest.Squares(t, "h8 a1 c1 e1 g1 i1 k1 m1")
	round.Game = gametest.Play(t, rules.New(rules.Standard()), moves[:len(chances)-1]...)

	var assessments []Assessment
	for _, chance := range chances {
		best := engine.Result{Move: gametest.Square(t, "o15")}
		assessments = append(assessments, Assessment{Done: true, Chance: chance, Result: best, Verdict: Blunder})
	}
	return NewReview(round, own).With(assessments)
}

func accuracies(summary Summary) string {
	host, _ := summary.Scores[match.Host].Accuracy()
	guest, _ := summary.Scores[match.Guest].Accuracy()
	return fmt.Sprintf("%.2f %.2f", host, guest)
}

func TestAccuracyLeavesOutMovesInALostGame(t *testing.T) {
	// O loses 10 points, and then none. X makes a blunder, and then has nothing left to lose.
	summary := reviewWithChances(t, match.Round{}, match.Both, 0.5, 0.4, 0.99, 0.99, 0.99).Summary(rules.O)
	if got := accuracies(summary); got != "0.95 0.00" {
		t.Errorf("got %s", got)
	}

	_, known := reviewWithChances(t, match.Round{}, match.Both, 0.5, 0.5).Summary(rules.None).Scores[match.Guest].Accuracy()
	if known {
		t.Error("a player who has not moved has an accuracy")
	}
}

func TestTheDecidingMove(t *testing.T) {
	tests := []struct {
		name    string
		chances []float64
		winner  rules.Mark
		want    int
	}{
		{name: "the loser's last fault", chances: []float64{0.2, 0.2, 0.7, 0.7, 0.99}, winner: rules.O, want: 4},
		{name: "none that was made good", chances: []float64{0.5, 0.5, 0.9, 0.4, 0.6, 0.6, 0.79}, winner: rules.O, want: 4},
		{name: "a slide's largest step", chances: []float64{0.7, 0.7, 0.9, 0.9, 0.99}, winner: rules.O, want: 2},
		{name: "a slide in small steps", chances: []float64{0.9, 0.9, 0.93, 0.93, 0.96}, winner: rules.O},
		{name: "a loss off the board", chances: []float64{0.2, 0.2, 0.7}, winner: rules.O},
		{name: "no winner", chances: []float64{0.5, 0.2, 0.8, 0.5}, want: 2},
		{name: "no winner, and a last fault that cost less", chances: []float64{0.9, 0.3, 0.6}, want: 1},
		{name: "no winner and no fault", chances: []float64{0.5, 0.4, 0.5}},
	}
	for _, test := range tests {
		got := reviewWithChances(t, match.Round{}, match.Both, test.chances...).Summary(test.winner).Decider
		if got != test.want {
			t.Errorf("%s: got move %d", test.name, got)
		}
	}
}

func TestTheIdeaIsThePlayersOwnOrElseTheLosers(t *testing.T) {
	// X, the host, fails to block. O then fails to win.
	game := gametest.Game(t, "3", twoErrors)
	tests := []struct {
		own    match.Sides
		winner rules.Mark
		want   Theme
	}{
		{own: match.Host.Sides(), winner: rules.X, want: BlockFour},
		{own: match.Guest.Sides(), winner: rules.O, want: MakeFive},
		{own: match.Both, winner: rules.O, want: BlockFour},
		{own: match.Neither, winner: rules.X, want: MakeFive},
	}
	for _, test := range tests {
		if got := reviewOf(t, NewPool(1), game, test.own).Summary(test.winner).Idea; got != test.want {
			t.Errorf("%+v: got %q", test, got)
		}
	}

	faultless := reviewOf(t, NewPool(1), gametest.Game(t, "3", "b2 b1 a1 c3 a3 c1 a2"), match.Host.Sides())
	if got := faultless.Summary(rules.X).Idea; got != "" {
		t.Errorf("a player without a fault is to practise %q", got)
	}
}

func TestAnOpeningOfSwap2IsJudgedOnBalance(t *testing.T) {
	three := match.Round{Opening: match.Swap2, Choices: match.Choices{Made: true}}
	five := match.Round{Opening: match.Swap2, Choices: match.Choices{Made: true, More: true}}

	tests := []struct {
		round   match.Round
		chances []float64
		want    []string
	}{
		{round: three, chances: []float64{0.9, 0.1, 0.9, 0.54}},
		{round: three, chances: []float64{0.9, 0.9, 0.9, 0.74}},
		{round: three, chances: []float64{0.9, 0.9, 0.9, 0.75}, want: []string{"3 mistake"}},
		{round: three, chances: []float64{0.9, 0.9, 0.9, 0.04}, want: []string{"3 blunder"}},
		{round: three, chances: []float64{0.9, 0.9, 0.9, 0.5, 0.8, 0.8}, want: []string{"4 mistake"}},
		{round: five, chances: []float64{0.9, 0.9, 0.9, 0.5, 0.99, 0.5}},
		{round: five, chances: []float64{0.9, 0.9, 0.9, 0.2, 0.8, 0.8}, want: []string{"3 mistake", "5 mistake"}},
	}
	for _, test := range tests {
		got := verdictsIn(t, reviewWithChances(t, test.round, match.Both, test.chances...))
		if !slices.Equal(got, test.want) {
			t.Errorf("%v: got %q", test.chances, got)
		}
	}
}

func TestAnOpeningBelongsToWhoeverPlacedItAndMakesNoPuzzle(t *testing.T) {
	// The guest places the fifth mark, which is an O, and the host takes O.
	round := match.Round{Opening: match.Swap2, Choices: match.Choices{Made: true, More: true}}
	review := reviewWithChances(t, round, match.Guest.Sides(), 0.9, 0.9, 0.9, 0.6, 0.9, 1)

	summary := review.Summary(rules.O)
	if accuracies(summary) != "0.90 0.00" || summary.Decider != 5 || summary.Idea != "" {
		t.Errorf("got %+v", summary)
	}

	if thrownAway := review.Summary(rules.X); thrownAway.ChoseBadly {
		t.Errorf("got %+v", thrownAway)
	}

	// Had the host taken X, that choice would have lost the game.
	round.First = match.Guest
	round.Choices.Swapped = true
	summary = reviewWithChances(t, round, match.Both, 0.9, 0.9, 0.9, 0.6, 0.9, 1).Summary(rules.O)
	if summary.Decider != 0 || !summary.ChoseBadly {
		t.Errorf("got %+v", summary)
	}

	proved := Assessment{Done: true, OpponentWinIn: 3}
	if judged := withVerdict(review.round, 4, proved, review.At(5)); judged.Verdict != Blunder || isProvedError(judged) {
		t.Errorf("got %+v", judged)
	}
}

func TestAFairOpeningDecidesNothing(t *testing.T) {
	// The opener leaves O 60%, is given X, and drifts.
	round := match.Round{Opening: match.Swap2, First: match.Guest, Choices: match.Choices{Made: true, Swapped: true}}
	review := reviewWithChances(t, round, match.Both, 0.9, 0.9, 0.9, 0.6, 0.62, 0.9)
	if got := review.Summary(rules.O); got.Decider != 0 || got.ChoseBadly {
		t.Errorf("got %+v", got)
	}
}

func TestAFaultThatMissedOrAllowedAWinWeighsMoreThanAnyOther(t *testing.T) {
	weights := map[float64][]Assessment{
		0.25: {{}},
		1:    {{OpponentWinIn: 1}, {Result: engine.Result{WinIn: 1}}},
	}
	for want, assessments := range weights {
		for _, assessment := range assessments {
			if got := reviewOfOneMove(t, assessment).weightOf(judgedMove{had: 0.75, kept: 0.5}); got != want {
				t.Errorf("%+v weighs %v", assessment, got)
			}
		}
	}
}

func TestAScoreCountsMovesAndFaults(t *testing.T) {
	score := reviewWithChances(t, match.Round{}, match.Both, 0.9, 0.3, 0.3, 0.3).Summary(rules.None).Scores[match.Host]
	if score.Moves != 2 || score.Faults != 1 {
		t.Errorf("got %+v", score)
	}
}
