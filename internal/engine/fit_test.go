//go:build train

package engine

import (
	"encoding/binary"
	"encoding/gob"
	"flag"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"tictactoe/rules"
)

var (
	epochs = flag.Float64("epochs", 13, "passes over the positions")
	output = flag.String("out", "weights.bin", "the file to write")
)

// TestFit fits new weights to the folder of games, from nothing.
func TestFit(t *testing.T) {
	prepare()
	positions, choices := readExamples(t)
	t.Logf("%d positions, %d choices", len(positions), len(choices))
	var fitted learned
	fitEvaluation(t, positions, &fitted)
	fitOrdering(t, choices, &fitted)
	content, err := binary.Append(nil, binary.LittleEndian, &fitted)
	if err != nil || os.WriteFile(*output, content, 0o600) != nil {
		t.Fatal("cannot write the weights")
	}
}

func readExamples(t *testing.T) (positions []position, choices [][]candidate) {
	files, _ := filepath.Glob(filepath.Join(*gamesDir, "*.gob"))
	var games []playedGame
	for _, name := range files {
		file, err := os.Open(name)
		if err != nil {
			t.Fatal(err)
		}
		for in, g := gob.NewDecoder(file), (playedGame{}); in.Decode(&g) == nil; g = (playedGame{}) {
			games = append(games, g)
		}
		_ = file.Close()
	}
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(games), func(i, j int) { games[i], games[j] = games[j], games[i] })
	b := new(board)
	for _, g := range games {
		var counts rowCounts
		play := func(square rules.Square) {
			b.play(pointOf(square))
			counts.add(&b.history[0])
			b.ply = 0
		}
		b.clear(g.variant())
		for _, square := range g.Opening {
			play(square)
		}
		for i, target := range targets(g.Steps) {
			if s := g.Steps[i]; b.immediateScore() == 0 && !b.has(b.turn.other(), MakesFive) {
				positions = append(positions, position{counts.features(b.turn), b.situation(), target})
				if choice := candidatesOf(b, pointOf(s.Best)); len(choice) > 1 && score(s.Score) > -proven {
					choices = append(choices, choice)
				}
			}
			play(g.Steps[i].Played)
		}
	}
	return positions, choices
}

func logistic(x float32) float32 { return float32(1 / (1 + math.Exp(-float64(x)))) }

// targets blends each search's verdict with those after it, as far as the best moves were played.
func targets(steps []step) []float32 {
	const later = 0.6
	all := make([]float32, len(steps))
	for i, s := range slices.Backward(steps) {
		if all[i] = logistic(float32(s.Score) / scorePerLogit); i+1 < len(steps) && s.Played == s.Best && !score(s.Score).decided() {
			all[i] += later * (1 - all[i+1] - all[i])
		}
	}
	return all
}

// position is an example for the evaluation.
type position struct {
	features  []feature
	situation int
	target    float32
}

// feature is a row of the first layer in a role, and how many more squares have it than on the empty board.
type feature struct {
	row   uint16
	count int16
}

type rowCounts [2][rowCount]int16

func (c *rowCounts) add(r *record) {
	for i, changed := range [...]*changes{&r.cells[sideO], &r.cells[sideX], &r.threatPairs} {
		for _, ch := range changed.list[:changed.count] {
			c[i%2][ch.from]--
			c[i%2][ch.to]++
		}
	}
}

// mirrored returns a pair of threats as the other side sees it.
func mirrored(row int) int {
	return 2*int(classCount) + (row-2*int(classCount))%16*16 + (row-2*int(classCount))/16
}

func (c *rowCounts) features(turn side) (all []feature) {
	for r, s := range [roles]side{turn, turn.other()} {
		for row, count := range &c[s] {
			switch {
			case count == 0:
			case row >= 2*int(classCount) && role(r) == waiter:
				all = append(all, feature{uint16(mirrored(row)), count})
			default:
				all = append(all, feature{uint16(r*rowCount + row), count})
			}
		}
	}
	return slices.Clone(all)
}

// network is the evaluator in floating point.
type network struct{ first, bias, second, last *factored }

func newNetwork(examples []position, random *rand.Rand) network {
	first := newFactored(int(roles)*rowCount, lanes)
	for row := range first.parts {
		if c := class(row % rowCount); c < 2*classCount {
			first.addClassParts(row, c, role(row/rowCount))
		} else {
			first.addPart(row, "pair", row, 0, 0)
		}
	}
	first.allocate()
	seen, counts := make([]bool, len(first.parts)), make([]float32, len(first.scale))
	squares, times := slices.Clone(counts), slices.Clone(counts)
	for i, example := range examples {
		for _, f := range example.features {
			if !seen[f.row] {
				seen[f.row], first.used = true, append(first.used, int(f.row))
			}
			for _, part := range first.parts[f.row] {
				counts[part] += float32(f.count)
			}
		}
		for part := 0; i < 5000 && part < len(counts); part++ {
			if counts[part] != 0 {
				squares[part], times[part], counts[part] = squares[part]+counts[part]*counts[part], times[part]+1, 0
			}
		}
	}
	for part := range first.scale {
		first.scale[part] = float32(math.Sqrt(float64((times[part] + 1) / (squares[part] + 1))))
		for i := 0; times[part] > 100 && i < lanes; i++ {
			first.values[part*lanes+i] = float32(random.NormFloat64() * 0.03)
		}
	}
	// A row of the second layer ends with its bias.
	return network{first, dense(situations, lanes, 0.1, random), dense(hidden, lanes+1, 0.2, random), dense(1, hidden, 0.15, random)}
}

// pass returns an example's squared error, and when learning adds its slopes.
func (n network) pass(example position, learning bool) float32 {
	var sums, slopes [lanes]float32
	var active [lanes + 1]float32
	var units [hidden]float32
	copy(sums[:], n.bias.row(example.situation))
	for _, f := range example.features {
		addScaled(sums[:], n.first.row(int(f.row)), float32(f.count))
	}
	const ceiling = laneCeiling / laneUnit
	for i, sum := range sums {
		active[i] = min(max(sum, 0), ceiling)
	}
	active[lanes] = 1
	logit := sums[0]
	for u := range units {
		var unit float32
		for i, weight := range n.second.row(u) {
			unit += weight * active[i]
		}
		units[u] = max(unit, 0)
		logit += units[u] * n.last.rows[u]
	}
	miss := logistic(logit) - example.target
	if !learning {
		return miss * miss
	}
	addScaled(n.last.slope(0), units[:], miss)
	for u, unit := range units {
		if unit > 0 {
			addScaled(n.second.slope(u), active[:], miss*n.last.rows[u])
			addScaled(slopes[:], n.second.row(u), miss*n.last.rows[u])
		}
	}
	for i, sum := range sums {
		if sum <= 0 || sum >= ceiling {
			slopes[i] = 0
		}
	}
	slopes[0] += miss
	addScaled(n.bias.slope(example.situation), slopes[:], 1)
	for _, f := range example.features {
		addScaled(n.first.slope(int(f.row)), slopes[:], float32(f.count))
	}
	return miss * miss
}

func fitEvaluation(t *testing.T, examples []position, into *learned) {
	const batch, rate, decay = 1024, 0.01, 0.5
	random := rand.New(rand.NewPCG(2, 2))
	heldBack, examples := examples[:len(examples)/25], examples[len(examples)/25:]
	n := newNetwork(examples, random)
	steps := int(*epochs * float64(len(examples)) / batch)
	for step := -1; step < steps; step++ {
		for i := 0; i < batch && step >= 0; i++ {
			n.pass(examples[random.IntN(len(examples))], true)
		}
		for _, layer := range [...]*factored{n.first, n.bias, n.second, n.last} {
			layer.descend(max(step, 0), rate*min(float32(step+1)/30, 1-float32(step)/float32(steps)), decay)
		}
	}
	for name, set := range map[string][]position{"fitted": examples[:len(heldBack)], "held back": heldBack} {
		var sum float32
		for _, example := range set {
			sum += n.pass(example, false)
		}
		t.Logf("evaluation, %s: mean squared error %.5f", name, sum/float32(len(set)))
	}
	n.export(into)
}

func (n network) export(into *learned) {
	for row := range rowCount {
		from := [roles]int{row, rowCount + row}
		if row >= 2*int(classCount) {
			from[waiter] = mirrored(row)
		}
		for r := range roles {
			for i, x := range n.first.sum(from[r]) {
				into.Rows[row][r][i] = quantize(x, laneUnit)
			}
		}
	}
	for i := range lanes {
		for s := range situations {
			into.Bias[s][i] = quantize(n.bias.row(s)[i], laneUnit)
		}
		for u := range hidden {
			into.Hidden[i/2][u][i%2] = quantize(n.second.row(u)[i], weightUnit)
		}
	}
	for u := range hidden {
		into.HiddenBias[u], into.Output[u] = int32(n.second.row(u)[lanes]*laneUnit*weightUnit), int32(n.last.rows[u]*weightUnit)
	}
}
