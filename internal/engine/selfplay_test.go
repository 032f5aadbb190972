//go:build train

package engine

import (
	"context"
	"encoding/gob"
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"
	"time"

	"tictactoe/rules"
)

var (
	gamesDir = flag.String("games", "", "the folder of self-play games")
	playFor  = flag.Duration("for", 10*time.Minute, "how long to play")
	nodes    = flag.Int("nodes", 3000, "nodes a move")
	seed     = flag.Uint64("seed", 1, "seed of the openings, and name of the file")
)

// playedGame is a game of self-play. Its steps follow the opening.
type playedGame struct {
	Size    int
	Rules   rules.RuleSet
	Opening []rules.Square
	Steps   []step
}

// step is what the search made of a position, and what was played, which may be another move.
type step struct {
	Best, Played rules.Square
	Score        int
}

func (g playedGame) variant() rules.Variant {
	v, _ := rules.FiveInARow(g.Size, g.Size)
	return v.WithRules(g.Rules)
}

// TestSelfPlay adds a file of games to the folder. It uses one core, so run one for each, with different seeds.
func TestSelfPlay(t *testing.T) {
	file, err := os.Create(filepath.Join(*gamesDir, fmt.Sprintf("%06d.gob", *seed)))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	e, survey, out, random, positions := New(1<<19), new(Survey), gob.NewEncoder(file), rand.New(rand.NewPCG(*seed, 1)), 0
	for began := time.Now(); time.Since(began) < *playFor; {
		game := playOut(e, survey, random)
		if positions += len(game.Steps); out.Encode(game) != nil {
			t.Fatal("cannot write the games")
		}
	}
	t.Logf("%d positions", positions)
}

func think(e *Engine, game rules.Game, nodes int) Result {
	return e.Search(context.Background(), game.Variant(), game.Position(), Limits{Nodes: nodes})
}

// playOut plays until a win is forced. Now and then it plays a move that only looks good,
// since a search mostly meets positions that good play would not reach.
func playOut(e *Engine, survey *Survey, random *rand.Rand) playedGame {
	const longest, strayChance = 130, 0.08
	kind := []playedGame{
		{Size: 20}, {Size: 20}, {Size: 20}, {Size: 15}, {Size: 15, Rules: rules.Exact}, {Size: 15, Rules: rules.Exact},
		{Size: 15, Rules: rules.Renju}, {Size: 15, Rules: rules.Renju}, {Size: 15, Rules: rules.Renju}, {Size: 15, Rules: rules.Caro},
	}[random.IntN(10)]
	game := balancedOpening(e, survey, kind.variant(), random, 300, 300)
	kind.Opening = game.Moves()
	for decided := false; !decided && !game.Over() && game.Len() < longest; {
		result := think(e, game, *nodes)
		played := result.Move
		if decided = result.WinIn > 0; random.Float64() < strayChance {
			played = likelyMove(survey, game, random)
		}
		kind.Steps = append(kind.Steps, step{result.Move, played, result.Score})
		game, _ = game.Play(played)
	}
	return kind
}

func likelyMove(survey *Survey, game rules.Game, random *rand.Rand) (best rules.Square) {
	survey.Look(game.Variant(), game.Position())
	top := math.Inf(-1)
	for square, logit := range survey.Moves(0, 0) {
		if logit -= math.Log(random.ExpFloat64()); logit > top {
			best, top = square, logit
		}
	}
	return best
}

// balancedOpening returns a few clusters of random stones, anywhere on the board, and
// some likely moves after them, such that a search scores the position near even.
func balancedOpening(e *Engine, survey *Survey, v rules.Variant, random *rand.Rand, nodes, lopsided int) rules.Game {
	for {
		game := rules.New(v)
		for range 1 + random.IntN(6)/4*random.IntN(4) {
			row, column, spread := 1+random.IntN(v.Rows()), 1+random.IntN(v.Columns()), 2+random.IntN(3)
			for stones := game.Len() + 2 + random.IntN(5); game.Len() < stones && !game.Over(); {
				if game, _ = game.Play(rules.Square{Row: row + random.IntN(2*spread+1) - spread, Column: column + random.IntN(2*spread+1) - spread}); random.IntN(50) == 0 {
					break
				}
			}
		}
		for n := random.IntN(4); n > 0 && game.Len() > 0; n-- {
			game, _ = game.Play(likelyMove(survey, game, random))
		}
		if s := think(e, game, nodes).Score; !game.Over() && s > -lopsided && s < lopsided {
			return game
		}
	}
}
