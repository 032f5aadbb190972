package library

import (
	"fmt"

	"tictactoe/internal/match"
	"tictactoe/internal/store"
	"tictactoe/internal/study"
	"tictactoe/rules"
)

// Twins finds the imported game that is the same as a file's: one with its moves, players, date and result.
type Twins struct{ byKey map[twinKey]saved }

type twinKey struct {
	variant rules.Variant
	setup   string
	moves   store.Moves
	names   match.BySeat[string]
	// undated is set for a game from a release that kept neither date nor result.
	undated bool
	date    string
	result  study.Result
}

type saved struct {
	id         store.ID
	upsideDown bool
}

// Twin is the saved game that is the same as a file's.
type Twin struct {
	ID store.ID
	// Flipped is set if it is stored the other way up.
	Flipped bool
	// Undated is set if it is from a release that kept neither date nor result.
	Undated bool
}

// NewTwins knows the imported ones among some games.
func NewTwins(games []*store.Summary) Twins {
	t := Twins{byKey: map[twinKey]saved{}}
	for _, game := range games {
		if game.IsFromAFile() {
			t.add(game)
		}
	}
	return t
}

func (t Twins) add(game *store.Summary) {
	t.byKey[keyOf(game)] = saved{id: game.ID, upsideDown: game.UpsideDown}
}

func keyOf(game *store.Summary) twinKey {
	key := twinKey{variant: game.Variant(), moves: game.Moves, names: store.StoredNames(game.Opponent.Friends)}
	if game.HasSetup() {
		key.setup = fmt.Sprint(game.Setup)
	}
	if !game.Kept {
		return key.withoutDate()
	}

	key.date = game.Date
	key.result = game.Recorded
	if key.result == "" {
		key.result = game.Result
	}
	return key
}

func (k twinKey) withoutDate() twinKey {
	k.undated = true
	k.date = ""
	k.result = ""
	return k
}

// Find returns the twin of a file's game. One that was read under the other numbering counts too.
func (t Twins) Find(game *store.Summary) (Twin, bool) {
	key := keyOf(game)
	if twin, found := t.byKey[key]; found {
		return Twin{ID: twin.id}, true
	}
	if twin, found := t.byKey[key.withoutDate()]; found {
		return Twin{ID: twin.id, Undated: true}, true
	}

	key.moves = flip(game)
	if twin, found := t.byKey[key]; found && twin.upsideDown != game.UpsideDown {
		return Twin{ID: twin.id, Flipped: true}, true
	}

	// The releases did not say which games were upside down. Those of PlayOK and RenjuNet have dates.
	if twin, found := t.byKey[key.withoutDate()]; found && game.Date != "" && !game.UpsideDown {
		return Twin{ID: twin.id, Flipped: true, Undated: true}, true
	}
	return Twin{}, false
}

func flip(game *store.Summary) store.Moves {
	moves := make([]rules.Square, game.Moves.Len())
	for n := range moves {
		moves[n] = game.Moves.At(n)
	}
	return store.PackMoves(study.FlipSquares(game.Variant(), moves))
}
