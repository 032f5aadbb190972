package main

import (
	"math"
	"math/rand/v2"
	"slices"

	"tictactoe/internal/engine"
	"tictactoe/rules"
)

// examples is what the weights are fitted to.
type examples struct {
	positions []position
	choices   []choice
}

// position is an example for the evaluation.
type position struct {
	inputs    []input
	situation int
	// target is the mover's chance, from 0 to 1.
	target float32
}

// input is a row of the network's first layer, and how many more squares have it than on the empty board.
type input struct {
	row   uint16
	count int16
}

// choice is an example for the order of moves: all that the search would list, and first the one that it chose.
type choice []candidate

// examplesOf shuffles the games, so that any part of the examples is a fair sample.
func examplesOf(games []playedGame) examples {
	random := rand.New(rand.NewPCG(1, 1))
	random.Shuffle(len(games), func(i, j int) { games[i], games[j] = games[j], games[i] })

	var all examples
	replay := new(engine.Replay)
	for _, game := range games {
		replay.Reset(game.variant())
		for _, square := range game.Opening {
			replay.Play(square)
		}

		targets := targetsOf(game.Steps)
		for i, s := range game.Steps {
			all.add(replay, s, targets[i])
			replay.Play(s.Played)
		}
	}
	return all
}

// add takes in the position that a replay has reached, unless the engine needs no weights for it.
func (e *examples) add(replay *engine.Replay, s step, target float32) {
	if replay.Forced() {
		return
	}
	e.positions = append(e.positions, position{inputs: inputsOf(replay), situation: replay.Situation(), target: target})

	if s.Score <= -engine.ProvenScore {
		return // every move loses, so none is to be learned
	}
	c := choiceOf(replay, s.Best)
	if len(c) > 1 {
		e.choices = append(e.choices, c)
	}
}

// targetsOf blends each search's chance with those after it, as far as the best moves were played.
func targetsOf(steps []step) []float32 {
	const shareOfLater = 0.6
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

func inputsOf(replay *engine.Replay) []input {
	var inputs []input
	for _, role := range bothRoles {
		for row, count := range replay.RowCounts(role) {
			if count != 0 {
				inputs = append(inputs, input{row: uint16(firstLayerRow(row, role)), count: count})
			}
		}
	}
	return slices.Clone(inputs) // millions are kept, so spare capacity counts
}

// choiceOf returns nil if the search would not list the move that it chose.
func choiceOf(replay *engine.Replay, chosen rules.Square) choice {
	var c choice
	at := -1
	for square, features := range replay.Candidates() {
		if square == chosen {
			at = len(c)
		}
		c = append(c, candidateOf(features))
	}
	if at < 0 {
		return nil
	}

	c[0], c[at] = c[at], c[0]
	return slices.Clone(c)
}
