//go:build tune

package engine

import (
	"bytes"
	"context"
	"flag"
	"fmt"
	"go/format"
	"math"
	"math/rand/v2"
	"os"
	"runtime"
	"sync"
	"testing"

	"tictactoe/rules"
)

var (
	tuneGames = flag.Int("games", 2000, "games of self-play")
	tuneNodes = flag.Int("nodes", 5000, "nodes a move")
	tuneSeed  = flag.Uint64("seed", 1, "seed of the openings")
)

// sample is a position of self-play, what the search made of it, and how its game ended.
type sample struct {
	game   rules.Game
	result Result
	// outcome is 1, 0.5 or 0 for the side to move.
	outcome float64
}

// TestTune plays the engine against itself, fits the weights to what it saw, and
// rewrites weights.go. Each run starts from the last one's weights.
func TestTune(t *testing.T) {
	prepare()
	samples := selfPlay()
	t.Logf("%d positions", len(samples))
	var value, ordering model
	var fitting sync.WaitGroup
	fitting.Go(func() { value = fitValue(t, samples) })
	fitting.Go(func() { ordering = fitOrdering(t, samples) })
	fitting.Wait()
	source, err := format.Source(weightsSource(value, ordering))
	if err == nil {
		err = os.WriteFile("weights.go", source, 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
}

func selfPlay() []sample {
	games := make([][]sample, *tuneGames)
	var playing sync.WaitGroup
	for worker := range runtime.NumCPU() {
		playing.Go(func() {
			e := New(1 << 20)
			for i := worker; i < len(games); i += runtime.NumCPU() {
				games[i] = playOut(e, rand.New(rand.NewPCG(*tuneSeed, uint64(i))))
			}
		})
	}
	playing.Wait()
	var all []sample
	for _, game := range games {
		all = append(all, game...)
	}
	return all
}

// playOut plays from a few random stones, anywhere on the board, until a win is forced.
func playOut(e *Engine, random *rand.Rand) (samples []sample) {
	const longest, lopsided = 110, 350
	think := func(game rules.Game) Result {
		return e.Search(context.Background(), positionOf(game), Limits{Nodes: *tuneNodes})
	}
	e.reset()
	game := randomOpening(random)
	for s := think(game).score; s > lopsided || s < -lopsided; s = think(game).score {
		game = randomOpening(random)
	}
	winner := rules.None
	for winner == rules.None && !game.Over() && game.Len() < longest {
		result := think(game)
		samples = append(samples, sample{game: game, result: result, outcome: 0.5})
		if result.WinIn > 0 && result.WinIn <= 4 {
			winner = game.Turn()
		}
		game, _ = game.Play(result.Move)
	}
	for i, s := range samples {
		if winner == s.game.Turn() {
			samples[i].outcome = 1
		} else if winner != rules.None {
			samples[i].outcome = 0
		}
	}
	return samples
}

func randomOpening(random *rand.Rand) rules.Game {
	size := 15 + 5*random.IntN(2)
	variant, _ := rules.FiveInARow(size, size)
	game, row, column := rules.New(variant), 2+random.IntN(size-2), 2+random.IntN(size-2)
	for stones := 3 + random.IntN(6); game.Len() < stones; {
		game, _ = game.Play(rules.Square{Row: row + random.IntN(7) - 3, Column: column + random.IntN(7) - 3})
	}
	return game
}

// A model is a vector of weights in logits: for each role the pairs of shapes,
// then some more features, and at the end a constant.
const (
	pairFeatures = int(shapes) * int(shapes)
	roleFeatures = pairFeatures + 16
	constant     = int(roles) * roleFeatures
)

type model [constant + 1]float64

func pairFeature(r role, a, b shape) int {
	return int(r)*roleFeatures + int(max(a, b))*int(shapes) + int(min(a, b))
}

func extraFeature(r role, n int) int { return int(r)*roleFeatures + pairFeatures + n }

func crossFeatures(r role, c cross, visit func(feature int)) {
	for _, pair := range directionPairs {
		// A full square counts as dead all round, and must be worth nothing.
		if a, b := c.shape(pair[0]), c.shape(pair[1]); max(a, b) > dead {
			visit(pairFeature(r, a, b))
		}
	}
}

// descend minimises a loss by Adam. The function adds an example's gradient and returns its loss.
func descend(t *testing.T, name string, examples, steps int, rate float64, gradient func(w, g *model, example int) float64) model {
	const batch, decay = 256, 1e-4
	var w, mean, variance model
	random, loss := rand.New(rand.NewPCG(1, 1)), 0.0
	for step := range steps {
		var g model
		for range batch {
			loss += (gradient(&w, &g, random.IntN(examples)) - loss) / 20000
		}
		for i := range w {
			slope := g[i]/batch + decay*w[i]
			mean[i] += (slope - mean[i]) / 10
			variance[i] += (slope*slope - variance[i]) / float64(min(step+1, 500))
			w[i] -= rate * (1 - float64(step)/float64(steps)) * mean[i] / (math.Sqrt(variance[i]) + 1e-6)
		}
	}
	t.Logf("%s: %d examples, loss %.4f", name, examples, loss)
	return w
}

func logistic(x float64) float64 { return 1 / (1 + math.Exp(-x)) }

const scorePerLogit, priorityPerLogit = 200, 256

// fitValue fits the evaluation to a blend of the search's score and the game's end.
func fitValue(t *testing.T, samples []sample) model {
	type term struct {
		feature int32
		count   float32
	}
	var examples [][]term
	var targets []float64
	b, empty := new(board), map[rules.Variant]*model{}
	count := func() (counts model) {
		for r := range roles {
			for p := range b.vacant.all() {
				crossFeatures(r, b.cross(p, side(r)), func(f int) { counts[f]++ })
			}
			for kind := makesOpenThree; kind < makesFive; kind++ {
				counts[extraFeature(r, int(kind))] = float64(min(b.counts[r][kind], 1))
			}
		}
		return counts
	}
	for _, s := range samples {
		if v := s.game.Variant(); empty[v] == nil {
			b.setUp(Position{Variant: v})
			empty[v] = new(count())
		}
		if b.setUp(positionOf(s.game)); b.immediateScore() != 0 || b.has(1, makesFive) {
			continue
		}
		terms := []term{{int32(constant), 1}}
		for feature, n := range count() {
			if n -= empty[s.game.Variant()][feature]; n != 0 {
				terms = append(terms, term{int32(feature), float32(n)})
			}
		}
		examples = append(examples, terms)
		targets = append(targets, 0.7*logistic(float64(s.result.score)/scorePerLogit)+0.3*s.outcome)
	}
	return descend(t, "value", len(examples), 30000, 0.003, func(w, g *model, i int) float64 {
		sum := 0.0
		for _, x := range examples[i] {
			sum += w[x.feature] * float64(x.count)
		}
		miss := logistic(sum) - targets[i]
		for _, x := range examples[i] {
			g[x.feature] += miss * float64(x.count)
		}
		return miss * miss
	})
}

// fitOrdering fits the order of moves to the one that the search chose.
func fitOrdering(t *testing.T, samples []sample) model {
	type candidate struct {
		crosses [roles]cross
		near    [roles]uint8
	}
	var examples [][]candidate // the chosen one first
	e := New(0)
	for _, s := range samples {
		b := &e.board
		b.setUp(positionOf(s.game))
		var candidates []candidate
		for _, m := range e.rootMoves(s.game.Variant()) {
			p := m.point()
			candidates = append(candidates, candidate{b.cells[p].crosses, [roles]uint8{nearness(p, b.beforeLast), nearness(p, b.last)}})
			if last := len(candidates) - 1; p.square() == s.result.Move {
				candidates[0], candidates[last] = candidates[last], candidates[0]
			}
		}
		if len(candidates) > 1 && s.result.LossIn == 0 {
			examples = append(examples, candidates)
		}
	}
	features := func(c candidate, visit func(int)) {
		for r := range roles {
			crossFeatures(r, c.crosses[r], visit)
			visit(extraFeature(r, int(c.near[r])))
		}
	}
	odds := make([]float64, points)
	return descend(t, "ordering", len(examples), 2000, 0.03, func(w, g *model, i int) float64 {
		total := 0.0
		for j, c := range examples[i] {
			sum := 0.0
			features(c, func(f int) { sum += w[f] })
			odds[j] = math.Exp(sum)
			total += odds[j]
		}
		for j, c := range examples[i] {
			miss := odds[j] / total
			if j == 0 {
				miss--
			}
			if math.Abs(miss) > 1e-3 {
				features(c, func(f int) { g[f] += miss })
			}
		}
		return -math.Log(odds[0] / total)
	})
}

func weightsSource(value, ordering model) []byte {
	var out bytes.Buffer
	row := func(w []float64, scale float64) {
		out.WriteString("{")
		for _, x := range w {
			fmt.Fprintf(&out, "%d,", int(math.Round(x*scale)))
		}
		out.WriteString("},\n")
	}
	pairs := func(name string, w model, scale float64) {
		fmt.Fprintf(&out, "var %s = [roles]pairWeights{\n", name)
		for r, label := range []string{"mover", "waiter"} {
			out.WriteString(label + ": {\n")
			for a := range five {
				row(w[pairFeature(role(r), a, 0):][:a+1], scale)
			}
			out.WriteString("},\n")
		}
		out.WriteString("}\n\n")
	}
	extras := func(name, size string, n int, w model, scale float64) {
		fmt.Fprintf(&out, "var %s = [roles][%s]int16{\n", name, size)
		for r := range roles {
			row(w[extraFeature(r, 0):][:n], scale)
		}
		out.WriteString("}\n\n")
	}
	out.WriteString("// Code generated by TestTune from the engine's games against itself. DO NOT EDIT.\n\npackage engine\n\n")
	fmt.Fprintf(&out, "const tempo = %.0f\n\n", value[constant]*scorePerLogit)
	pairs("valueWeights", value, scorePerLogit*weightScale)
	extras("presenceWeights", "threats", int(threats), value, scorePerLogit)
	pairs("priorityWeights", ordering, priorityPerLogit)
	extras("nearnessWeights", "nearnesses", nearnesses, ordering, priorityPerLogit)
	return out.Bytes()
}
