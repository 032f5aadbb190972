package model

import (
	lru "github.com/hashicorp/golang-lru/v2"

	"tictactoe/internal/coach"
	"tictactoe/rules"
)

// A board is described for every frame, and these change only with the game. What they
// return is shared by all the sessions of a server, and must not be changed.
var (
	threatsIn        = oncePerGame(coach.ThreatsIn)
	forbiddenInRenju = oncePerGame(rules.Game.Forbidden)
)

// forbiddenIn is [rules.Game.Forbidden]. Games that can have no such squares take no room in the cache.
func forbiddenIn(game rules.Game) []rules.Square {
	if game.Variant().Rules() != rules.Renju {
		return nil
	}
	return forbiddenInRenju(game)
}

// cachedGames is about one for each connection of a full server.
const cachedGames = 2048

// oncePerGame returns a function that keeps its results for the games that were asked about last.
func oncePerGame[T any](workOut func(rules.Game) T) func(rules.Game) T {
	results, _ := lru.New[rules.Game, T](cachedGames) // fails only for a size below 1

	return func(game rules.Game) T {
		result, known := results.Get(game)
		if !known {
			result = workOut(game)
			results.Add(game, result)
		}
		return result
	}
}
