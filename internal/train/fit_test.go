package main

import (
	"bytes"
	"encoding/binary"
	"encoding/gob"
	"math"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"

	"tictactoe/internal/engine"
	"tictactoe/internal/gametest"
	"tictactoe/rules"
)

func TestAFitRepeatsAndIsTheSizeOfTheEnginesWeights(t *testing.T) {
	folder, _ := playedFolder(t, "6")
	fitted := func() []byte {
		out := filepath.Join(t.TempDir(), "weights.bin")
		mustRun(t, "fit", "--games", folder, "--out", out, "--epochs", "30", "--policy-epochs", "15")
		return readFile(t, out)
	}

	first := fitted()
	if !bytes.Equal(first, fitted()) {
		t.Error("the same games gave other weights")
	}
	var weights engine.Weights
	if read, err := binary.Decode(first, binary.LittleEndian, &weights); err != nil || read != len(first) {
		t.Fatalf("read %d of %d bytes, with the error %v", read, len(first), err)
	}
	var zero engine.Weights
	if weights.Rows == zero.Rows || weights.Priority == zero.Priority || weights.Policy == zero.Policy {
		t.Error("the evaluation or the order of moves is missing")
	}
}

func TestAFitOfNoStepsKeepsTheWeightsThatItStartsFrom(t *testing.T) {
	const builtIn = "../engine/weights.bin"
	folder, _ := playedFolder(t, "3")
	out := filepath.Join(t.TempDir(), "weights.bin")
	mustRun(t, "fit", "--games", folder, "--from", builtIn, "--out", out, "--epochs", "0.01", "--policy-epochs", "0.01")

	if !bytes.Equal(readFile(t, out), readFile(t, builtIn)) {
		t.Error("the weights have changed")
	}
}

func TestDamagedGamesAreNamed(t *testing.T) {
	folder, file := playedFolder(t, "2")
	whole := readFile(t, file)

	writeFile(t, file, whole[:len(whole)-1])
	var said strings.Builder
	games, err := readGames(folder, newProgress(&said))
	if err != nil || len(games) != 1 || !strings.Contains(said.String(), "cut short after 1") {
		t.Errorf("read %d games, with the error %v and the note %q", len(games), err, said.String())
	}

	out := filepath.Join(t.TempDir(), "weights.bin")
	tests := []struct {
		game playedGame
		want string
	}{
		{playedGame{Size: 99}, "000007.gob, game 1: the size"},
		{playedGame{Size: 15, Rules: 9}, "000007.gob, game 1: the rules"},
		{playedGame{Size: 15, Opening: gametest.Squares(t, "h8 h8")}, "000007.gob, game 1: "},
		{playedGame{Size: 15, Opening: gametest.Squares(t, "h8")}, "too few"},
	}
	for _, test := range tests {
		var encoded bytes.Buffer
		if err := gob.NewEncoder(&encoded).Encode(test.game); err != nil {
			t.Fatal(err)
		}
		writeFile(t, file, encoded.Bytes())
		wantError(t, test.want, "fit", "--games", folder, "--out", out)
	}
}

func TestATargetLearnsFromLaterMovesUpToAStrayOrAProof(t *testing.T) {
	best, stray := rules.Square{Row: 1, Column: 1}, rules.Square{Row: 2, Column: 2}
	steps := []step{
		{Best: best, Played: stray, Score: 0},
		{Best: best, Played: best, Score: 0},
		{Best: best, Played: best, Score: 0},
		{Best: best, Played: best, Score: -engine.ProvenScore},
		{Best: best, Played: best, Score: 0},
	}
	want := []float32{0.5, 0.255, 0.85, 0, 0.5}
	for i, got := range targetsOf(steps) {
		if math.Abs(float64(got-want[i])) > 1e-6 {
			t.Errorf("step %d: got %v, want %v", i, got, want[i])
		}
	}
}

func someGames(t *testing.T) []playedGame {
	player := newSelfPlayer(1, 100)
	games := make([]playedGame, 8)
	for i := range games {
		games[i] = player.playGame(t.Context())
	}
	return games
}

func TestTheNetworkLearnsAndIsExportedAsItIs(t *testing.T) {
	skipArithmeticIfShort(t)
	positions := positionsIn(someGames(t))
	before := newNetwork(positions, rand.New(rand.NewPCG(1, 1))).meanSquaredError(positions)
	n := fitNetwork(positions, 40, nil)
	after := n.meanSquaredError(positions)
	if after > before/2 {
		t.Errorf("the error went from %v to %v", before, after)
	}

	weights := new(engine.Weights)
	n.export(weights)
	for _, p := range positions {
		got := exportedChance(weights, p)
		want := n.activate(p).miss + p.target
		if math.Abs(float64(got-want)) > 0.05 {
			t.Fatalf("the whole numbers give the chance %v, and the network %v", got, want)
		}
	}
}

// exportedChance evaluates a position by the weights' own description.
func exportedChance(w *engine.Weights, p position) float32 {
	var sums [lanes]float32
	for lane := range lanes {
		sum := int(w.Bias[p.situation][lane])
		for _, in := range p.inputs {
			role, row := int(in.row)/rowCount, int(in.row)%rowCount
			sum += int(in.count) * int(w.Rows[row][role][lane])
		}
		sums[lane] = float32(sum) / engine.LaneUnit
	}

	logit := sums[0]
	for u := range hiddenUnits {
		unit := float32(w.HiddenBias[u]) / engine.LaneUnit
		for lane, sum := range sums {
			unit += min(max(sum, 0), laneCeiling) * float32(w.Hidden[lane/2][u][lane%2])
		}
		logit += max(unit, 0) / engine.WeightUnit * float32(w.Output[u]) / engine.WeightUnit
	}
	return logistic(logit)
}

func TestTheOrderingAndThenThePolicyLearnTheChosenMoves(t *testing.T) {
	skipArithmeticIfShort(t)
	const steps = 25
	games := someGames(t)
	o := fitOrdering(games, steps, nil)
	p := fitPolicy(o, games, steps, nil)

	unfitted := crossEntropy(newOrdering(nil), games)
	ordered := crossEntropy(o, games)
	corrected := crossEntropy(p, games)
	if ordered > unfitted*5/6 || corrected > ordered*2/3 {
		t.Errorf("the cross-entropy went from %v to %v, and then to %v", unfitted, ordered, corrected)
	}
}

func TestEachPriorityIsExportedWhereItsFeaturePoints(t *testing.T) {
	f := engine.MoveFeatures{
		Classes:  [roles]int{5, 6},
		Danger:   2,
		Threats:  [roles]engine.Threat{engine.MakesTwos, engine.MakesFour},
		Nearness: [2]int{3, 7},
	}
	o := newOrdering(nil)
	for i, row := range candidateOf(f) {
		o.rows[row].weights[0] = float32(i + 1)
	}

	w := new(engine.Weights)
	o.export(w)
	got := [...]int16{
		w.Priority[5][engine.Mover],
		w.Priority[6][engine.Waiter],
		w.ThreatPair[2][engine.MakesTwos][engine.MakesFour],
		w.Nearness[3][7],
	}
	if got != [...]int16{256, 512, 768, 1024} {
		t.Errorf("got %v", got)
	}
}
