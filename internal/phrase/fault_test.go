package phrase

import (
	"testing"

	"tictactoe/internal/coach"
	"tictactoe/internal/engine"
	"tictactoe/internal/gametest"
	"tictactoe/internal/match"
	"tictactoe/rules"
)

func reviewOf(t *testing.T, round match.Round) coach.Review {
	review, err := coach.NewPool(1).Finish(t.Context(), coach.NewReview(round, match.Both))
	if err != nil {
		t.Fatal(err)
	}
	return review
}

func faultsIn(review coach.Review) []coach.Fault {
	var faults []coach.Fault
	for n := range review.Round().Game.Len() {
		if fault, ok := review.Fault(n); ok {
			faults = append(faults, fault)
		}
	}
	return faults
}

// found is what a search is to have found: a line, and the fields of [engine.Result].
type found struct {
	line                 string
	score, winIn, lossIn int
}

func (f found) in(t *testing.T, position rules.Game) coach.Assessment {
	result := engine.Result{Line: gametest.Squares(t, f.line), Score: f.score, WinIn: f.winIn, LossIn: f.lossIn}
	if f.line != "" {
		result.Move = result.Line[0]
	}

	chance := result.Chance()
	if position.Len()%2 == 1 {
		chance = 1 - chance
	}
	return coach.Assessment{Done: true, Chance: chance, Result: result}
}

// lastFault explains a game's last move, given what was found before it and after it.
func lastFault(t *testing.T, game rules.Game, before, after found) coach.Fault {
	last := game.Len() - 1

	var assessments []coach.Assessment
	for n, move := range game.Moves()[:last] {
		assessments = append(assessments, found{line: move.String()}.in(t, game.Rewind(n)))
	}
	judged := before.in(t, game.Rewind(last))
	judged.OpponentWinIn = after.winIn
	assessments = append(assessments, judged, after.in(t, game))

	fault, ok := coach.NewReview(match.New(game, match.Host).Round, match.Both).With(assessments).Fault(last)
	if !ok {
		t.Fatalf("the last of %v has no verdict", game.Moves())
	}
	return fault
}

func TestAFaultIsExplainedOnTheBoard(t *testing.T) {
	tests := []struct {
		moves         string
		before, after found
		want          string
	}{
		{
			moves:  "h8 a1 i8 a2 j8 a3 k8 g8 o15",
			before: found{line: "l8", winIn: 1},
			after:  found{line: "l8"},
			want:   "O15, missed win: L8 would have won at once, with the line from H8 to L8.",
		},
		{
			moves:  "h8 a1 i8 a3 j8 a5 o15",
			before: found{line: "k8 l8 g8", winIn: 2},
			after:  found{line: "k8"},
			want:   "O15, missed win: K8 would have forced a win in 2: it makes an open four (H8 to K8).",
		},
		{
			moves:  "h8 g8 i8 a1 j8 a3 k9 a5 k10 a7 o15",
			before: found{line: "k8 l8 k7", winIn: 3},
			after:  found{line: "k8"},
			want: "O15, missed win: K8 would have forced a win in 3: it makes a four and an open three. " +
				"If X answers L8, then K7 makes an open four.",
		},
		{
			moves:  "h8 g8 i8 a1 j8 a3 k8 a5",
			before: found{line: "l8"},
			after:  found{line: "l8", winIn: 1},
			want:   "A5, blunder: Now O can win at L8, with the line from H8 to L8. Better was to take L8 first.",
		},
		{
			moves:  "h8 a1 i8 a3 j8 a5",
			before: found{line: "g8"},
			after:  found{line: "k8", winIn: 2},
			want: "A5, blunder: Now O has a forced win in 2: K8 makes an open four (H8 to K8). " +
				"Better was G8: it stops that.",
		},
		{
			moves:  "h8 a1 i8 a3 j8 a5",
			before: found{line: "g8", lossIn: 6},
			after:  found{line: "k8", winIn: 2},
			want: "A5, mistake: Now O has a forced win in 2: K8 makes an open four (H8 to K8). " +
				"The game was already lost, but G8 holds out longer.",
		},
		{
			moves:  "h8 a1 i8 a3",
			before: found{line: "j8"},
			after:  found{line: "h9", score: 300},
			want: "A3, mistake: Now O can play H9, which makes two open twos (H8 to H9 and I8 to H9). " +
				"J8 looks better: it stops O making an open three there.",
		},
		{
			moves:  "h8 a1 i8 a3 j8",
			before: found{line: "h9"},
			after:  found{line: "k8", score: 300},
			want:   "J8, mistake: It makes an open three, but X can block at K8. H9 looks better: it makes two open twos.",
		},
		{
			moves:  "i7 h7 j8 h6 h8 j6 i8 g8 i6 i9 h5",
			before: found{line: "k9"},
			after:  found{line: "k8", score: 300},
			want: "H5, mistake: Now X can play K8, where O would make a four and an open three. " +
				"K9 looks better: it makes a three.",
		},
	}
	for _, test := range tests {
		fault := lastFault(t, gametest.Game(t, "15", test.moves), test.before, test.after)
		expect(t, JudgedMove(fault, match.BySeat[string]{}, onFive), test.want)
		expect(t, falsePart(fault, plainReason(fault)), "")
	}
}

func TestAFaultUnderRenjuNamesWhatIsForbidden(t *testing.T) {
	// At H8, O would make two threes.
	const twoTwos = "f8 d4 g8 e5 h6 f6 h7 a9"

	allowsTrap := gametest.GameUnder(t, "15", rules.Renju, twoTwos+" c3")
	fault := lastFault(t, allowsTrap, found{line: "g7"}, found{line: "g7", winIn: 2})
	expect(t, plainReason(fault),
		"Now X has a forced win in 2: G7 makes a four (D4 to G7), and O may not block at H8. Better was to take G7 first.")
	expect(t, falsePart(fault, plainReason(fault)), "")

	fouled, _ := gametest.GameUnder(t, "15", rules.Renju, twoTwos).PlayOrLose(gametest.Square(t, "h8"))
	fault = lastFault(t, fouled, found{line: "g7"}, found{score: 9000})
	expect(t, plainReason(fault), "This makes two threes, which is forbidden. G7 looks better: it makes an open three.")
}

func TestAFaultAtClassicIsInAChildsWords(t *testing.T) {
	reasons := map[string]string{
		"a1 b2 b1 c1 a2": "Oops! Now O can win at A3, in line with C1 and B2. That was the square to block.",
		"a1 b2 c3 c1": "Oops! Now X can win with A3. It makes two ways to win: at B3 or at A2. " +
			"A safe square was B1.",
		"b2 b1":             "Oops! Now X can win with A1. If O then takes C3, next comes A2. A safe square was A1.",
		"a1 b2 b1 c1 a2 b3": "Missed win: O could have won at A3, in line with C1 and B2.",
	}
	for moves, want := range reasons {
		faults := faultsIn(reviewOf(t, roundOn(t, "3", moves)))
		expect(t, JudgedMove(faults[len(faults)-1], match.BySeat[string]{}, rules.Square.String), want)
	}
}

func TestALopsidedOpeningNamesWhoPlacedIt(t *testing.T) {
	fault := coach.Fault{Position: rules.New(standard), By: match.Guest, ChanceAfter: 0.2}
	fault.OnBalance = true
	expect(t, Reason(fault, match.BySeat[string]{you, "Bo"}, onFive),
		"The marks placed by Bo leave X ahead, at about 80%, and you may choose that side.")
}
