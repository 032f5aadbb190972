package engine

import (
	"slices"
	"testing"

	"tictactoe/internal/gametest"
	"tictactoe/rules"
)

func replayOf(game rules.Game) *Replay {
	replay := new(Replay)
	replay.Reset(game.Variant())
	for _, move := range game.Moves() {
		replay.Play(move)
	}
	return replay
}

// eachUnforcedPosition gives a replay and a thread that are set to the same position, for several positions.
func eachUnforcedPosition(t *testing.T, check func(*Replay, *thread)) {
	for _, set := range rules.RuleSets() {
		for _, moves := range []string{"h8 h7 j6 i7 h5", "h8 h7 j6 i7 h5 j7"} {
			game := gametest.GameUnder(t, "15", set, moves)
			check(replayOf(game), threadAt(t, game))
		}
	}
}

func TestRowCountsAddUpToTheEvaluatorsSums(t *testing.T) {
	eachUnforcedPosition(t, func(replay *Replay, searcher *thread) {
		turn := searcher.board.turn
		for role, s := range [roles]side{Mover: turn, Waiter: turn.other()} {
			var sum laneValues
			for row, count := range replay.RowCounts(Role(role)) {
				for lane, weight := range weights.Rows[row][role] {
					sum[lane] += count * weight
				}
			}
			want := searcher.evaluator.sums[0][s][role]
			if sum != want {
				t.Errorf("role %d: got %v, want %v", role, sum, want)
			}
		}
	})
}

func TestMoveFeaturesAddUpToTheSearchsPriorities(t *testing.T) {
	eachUnforcedPosition(t, func(replay *Replay, searcher *thread) {
		var got, want moveList
		searcher.board.listCandidates(&want, searcher.board.danger())
		for square, f := range replay.Candidates() {
			priority := weights.Priority[f.Classes[Mover]][Mover] +
				weights.Priority[f.Classes[Waiter]][Waiter] +
				weights.ThreatPair[f.Danger][f.Threats[Mover]][f.Threats[Waiter]] +
				weights.Nearness[f.Nearness[0]][f.Nearness[1]]
			got.add(newMove(pointOf(square), int(priority)))
		}
		if got != want {
			t.Errorf("got %v, want %v", got.all(), want.all())
		}
	})
}

func TestPolicyRowsAddUpToTheSearchsCorrections(t *testing.T) {
	eachUnforcedPosition(t, func(replay *Replay, searcher *thread) {
		b := &searcher.board
		var first moveList
		b.listCandidates(&first, b.danger())
		corrected := slices.Clone(first.all())
		b.applyPolicy(corrected, b.danger().level, ShortlistMargin)
		least := slices.Max(first.all()).priority() - ShortlistMargin

		i := 0
		for square, features := range replay.Candidates() {
			want := 0
			if first.moves[i].priority() >= least {
				want = policyByLane(replay.PolicyRows(nil, square, features))
			}
			if got := corrected[i].priority() - first.moves[i].priority(); got != want {
				t.Errorf("%v: got %d, want %d", square, got, want)
			}
			i++
		}
	})
}

// policyByLane defines the policy's arithmetic, a number at a time.
func policyByLane(rows []uint16) int {
	var sums [policyLanes]int
	for _, row := range rows {
		for lane, weight := range weights.Policy[row].Lanes() {
			sums[lane] += int(weight)
		}
	}

	output := sums[0] * WeightUnit
	for lane, sum := range sums {
		output += max(sum, 0) * int(weights.PolicyOutput[lane])
	}
	return output * PriorityPerLogit / (WeightUnit * LaneUnit)
}

func TestAPositionIsForcedByAWinOrAFour(t *testing.T) {
	for moves, want := range map[string]bool{
		"h8 a1 i8 a15 j8":       false,
		"h8 a1 i8 a15 j8 o1":    true,
		"h8 g8 i8 a15 j8 o1 k8": true,
	} {
		if replayOf(gametest.Game(t, "15", moves)).Forced() != want {
			t.Errorf("%s: want %v", moves, want)
		}
	}
}

func TestOnlyAPairOfThreatsIsMirrored(t *testing.T) {
	got, ok := MirroredRow(int(threatPairRow(MakesFour, MakesTwos)))
	if !ok || got != int(threatPairRow(MakesTwos, MakesFour)) {
		t.Errorf("got %d, %v", got, ok)
	}
	if _, ok := MirroredRow(int(allClasses) - 1); ok {
		t.Error("the last class is mirrored")
	}
}
