package main

import (
	"iter"
	"math"
	"math/rand/v2"
	"slices"

	"tictactoe/internal/engine"
	"tictactoe/rules"
)

// heldBackOneIn is the share of the games that is kept out of the fit, to judge it.
const heldBackOneIn = 25

// examples is the games that the weights are fitted to, and those that they are judged by.
type examples struct{ fitted, heldBack []playedGame }

// examplesOf shuffles the games, so that any part of the examples is a fair sample.
func examplesOf(games []playedGame) examples {
	random := rand.New(rand.NewPCG(1, 1))
	random.Shuffle(len(games), func(i, j int) { games[i], games[j] = games[j], games[i] })

	heldBack := (len(games) + heldBackOneIn - 1) / heldBackOneIn
	return examples{fitted: games[heldBack:], heldBack: games[:heldBack]}
}

// moment is a position of a game, and what came of it. The replay holds until the next moment.
type moment struct {
	replay *engine.Replay
	step   step
	// target is the mover's chance, from 0 to 1.
	target float32
}

// momentsIn yields the positions of the games, but for those in which the engine needs no weights.
func momentsIn(games []playedGame) iter.Seq[moment] {
	return func(yield func(moment) bool) {
		replay := new(engine.Replay)
		for _, game := range games {
			replay.Reset(game.variant())
			for _, square := range game.Opening {
				replay.Play(square)
			}

			targets := targetsOf(game.Steps)
			for i, s := range game.Steps {
				if !replay.Forced() && !yield(moment{replay: replay, step: s, target: targets[i]}) {
					return
				}
				replay.Play(s.Played)
			}
		}
	}
}

// targetsOf blends each search's chance with those after it, as far as the best moves were played.
func targetsOf(steps []step) []float32 {
	const shareOfLater = 0.7
	targets := make([]float32, len(steps))
	for i, s := range slices.Backward(steps) {
		targets[i] = logistic(float32(s.Score) / engine.ScorePerLogit)

		proved := s.Score >= engine.ProvenScore || s.Score <= -engine.ProvenScore
		followed := i+1 < len(steps) && s.Played == s.Best
		if followed && !proved {
			later := 1 - targets[i+1] // that one is the opponent's
			targets[i] += shareOfLater * (later - targets[i])
		}
	}
	return targets
}

func logistic(logit float32) float32 { return float32(1 / (1 + math.Exp(-float64(logit)))) }

// position is an example for the evaluation.
type position struct {
	inputs    []input
	situation int
	target    float32
}

// input is a row of the network's first layer, and how many more squares have it than on the empty board.
type input struct {
	row   uint16
	count int16
}

func positionsIn(games []playedGame) []position {
	var positions []position
	for m := range momentsIn(games) {
		positions = append(positions, position{
			inputs:    inputsOf(m.replay),
			situation: m.replay.Situation(),
			target:    m.target,
		})
	}
	return positions
}

func inputsOf(replay *engine.Replay) []input {
	const usualInputs = 400 // so many need no allocation
	inputs := make([]input, 0, usualInputs)
	for _, role := range bothRoles {
		for row, count := range replay.RowCounts(role) {
			if count != 0 {
				inputs = append(inputs, input{row: uint16(firstLayerRow(row, role)), count: count})
			}
		}
	}
	return slices.Clone(inputs) // millions are kept, so spare capacity counts
}

// choice is an example for the order of moves. It holds until the next one.
type choice struct {
	replay *engine.Replay
	// moves is all that the search would list, and first the one that it chose.
	moves []listedMove
}

type listedMove struct {
	square   rules.Square
	features engine.MoveFeatures
}

// choicesIn yields the positions in which a search chose among several moves.
// They are too large to keep, so each pass over them replays the games.
func choicesIn(games []playedGame) iter.Seq[choice] {
	return func(yield func(choice) bool) {
		var moves []listedMove
		for m := range momentsIn(games) {
			if m.step.Score <= -engine.ProvenScore {
				continue // every move loses, so none is to be learned
			}

			moves = moves[:0]
			for square, features := range m.replay.Candidates() {
				moves = append(moves, listedMove{square: square, features: features})
			}
			chosen := slices.IndexFunc(moves, func(move listedMove) bool { return move.square == m.step.Best })
			if chosen < 0 || len(moves) == 1 {
				continue
			}

			moves[0], moves[chosen] = moves[chosen], moves[0]
			if !yield(choice{replay: m.replay, moves: moves}) {
				return
			}
		}
	}
}

func countChoices(games []playedGame) int {
	count := 0
	for range choicesIn(games) {
		count++
	}
	return count
}
