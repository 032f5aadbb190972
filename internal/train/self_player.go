package main

import (
	"context"
	"math"
	"math/rand/v2"

	"tictactoe/internal/engine"
	"tictactoe/rules"
)

// gameKinds lists the boards and rules of self-play, each as often as it is to be drawn.
var gameKinds = [...]playedGame{
	{Size: 20, Rules: rules.Freestyle},
	{Size: 20, Rules: rules.Freestyle},
	{Size: 20, Rules: rules.Freestyle},
	{Size: 15, Rules: rules.Freestyle},
	{Size: 15, Rules: rules.Exact},
	{Size: 15, Rules: rules.Exact},
	{Size: 15, Rules: rules.Renju},
	{Size: 15, Rules: rules.Renju},
	{Size: 15, Rules: rules.Renju},
	{Size: 15, Rules: rules.Caro},
}

// selfPlayer plays both sides of games. Its seed decides them all.
type selfPlayer struct {
	engine  *engine.Engine
	threats engine.ThreatMap
	random  *rand.Rand
	nodes   int
}

func newSelfPlayer(seed uint64, nodes int) *selfPlayer {
	const tableBytes = 512 << 10
	return &selfPlayer{engine: engine.New(tableBytes), random: rand.New(rand.NewPCG(seed, 1)), nodes: nodes}
}

// playGame plays until a win is plain to see, so that the attack which leads to it is learned too.
// Now and then it plays a move that only looks good, since a search mostly meets
// positions that good play would not reach.
func (p *selfPlayer) playGame(ctx context.Context) playedGame {
	const (
		longest     = 130
		strayChance = 0.08
		plainWinIn  = 3
	)
	played := gameKinds[p.random.IntN(len(gameKinds))]
	game := p.balancedOpening(ctx, played.variant())
	played.Opening = game.Moves()

	for !game.Over() && game.Len() < longest {
		result := p.search(ctx, game, p.nodes)
		move := result.Move
		if p.random.Float64() < strayChance {
			if stray, ok := p.likelyMove(game); ok {
				move = stray
			}
		}

		played.Steps = append(played.Steps, step{Best: result.Move, Played: move, Score: result.Score})
		if result.WinIn > 0 && result.WinIn <= plainWinIn {
			break
		}
		game, _ = game.Play(move) // the engine gives only legal moves
	}
	return played
}

func (p *selfPlayer) search(ctx context.Context, game rules.Game, nodes int) engine.Result {
	return p.engine.Search(ctx, game.Variant(), game.Position(), engine.Limits{Nodes: nodes})
}

// likelyMove draws a move in proportion to how good it looks. It reports false if none is near a stone.
func (p *selfPlayer) likelyMove(game rules.Game) (rules.Square, bool) {
	p.threats.SetPosition(game.Variant(), game.Position())

	var drawn rules.Square
	highest := math.Inf(-1)
	for square, logit := range p.threats.Moves(0, 0) {
		// With this noise, each move comes out highest in proportion to its odds.
		noisy := logit - math.Log(p.random.ExpFloat64())
		if noisy > highest {
			drawn = square
			highest = noisy
		}
	}
	return drawn, drawn != rules.Square{}
}

// balancedOpening returns a random opening that a quick search scores near even.
func (p *selfPlayer) balancedOpening(ctx context.Context, v rules.Variant) rules.Game {
	const (
		nodes    = 300
		lopsided = 300
	)
	for {
		game := p.randomOpening(v)
		score := p.search(ctx, game, nodes).Score
		if !game.Over() && score > -lopsided && score < lopsided {
			return game
		}
	}
}

// randomOpening returns a few clusters of random stones, and some likely moves after them.
func (p *selfPlayer) randomOpening(v rules.Variant) rules.Game {
	const mostLikelyMoves = 3
	game := rules.New(v)
	for range p.clusterCount() {
		game = p.addCluster(game)
	}

	for range p.between(0, mostLikelyMoves) {
		if move, ok := p.likelyMove(game); ok {
			game, _ = game.Play(move) // a game that is over stays as it is
		}
	}
	return game
}

// clusterCount is 1 in most games, and anything from 1 to 4 in a third of them.
func (p *selfPlayer) clusterCount() int {
	varied := p.between(1, 6) >= 5
	count := p.between(1, 4)
	if varied {
		return count
	}
	return 1
}

// addCluster plays 2 to 6 stones round a square, which may be anywhere on the board.
func (p *selfPlayer) addCluster(game rules.Game) rules.Game {
	// Giving up at random ends the loop even if the cluster has no room left.
	const giveUpOneIn = 50
	row := p.between(1, game.Variant().Rows())
	column := p.between(1, game.Variant().Columns())
	spread := p.between(2, 4)
	wanted := game.Len() + p.between(2, 6)

	for game.Len() < wanted && !game.Over() {
		square := rules.Square{
			Row:    p.between(row-spread, row+spread),
			Column: p.between(column-spread, column+spread),
		}
		game, _ = game.Play(square) // a refused move leaves the game as it is
		if p.random.IntN(giveUpOneIn) == 0 {
			break
		}
	}
	return game
}

// between draws a number from least to most, both included.
func (p *selfPlayer) between(least, most int) int { return least + p.random.IntN(most-least+1) }
