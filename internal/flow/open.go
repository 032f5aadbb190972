package flow

import (
	"time"

	"tictactoe/internal/match"
	"tictactoe/internal/store"
	"tictactoe/internal/work"
)

// Started opens a game at this keyboard. The game has no ID unless it was resumed.
type Started struct {
	work.IsEvent
	Game store.Game
}

// Left closes the game.
type Left struct{ work.IsEvent }

// notOpened says why a saved game or a room could not be had.
type notOpened struct {
	work.IsEvent
	cause error
}

// NewGame starts a game that has not been saved.
func NewGame(round match.Round, opponent store.Opponent) Started {
	opponent.Computer.Level = opponent.Computer.Level.On(round.Game.Variant())
	return Started{Game: store.Game{Round: round, Opponent: opponent}}
}

// Resume opens a saved game, or with no ID the latest unfinished one.
type Resume struct {
	work.Blocking
	ID store.ID
}

// Begin implements [work.Effect].
func (e Resume) Begin(r *work.Runner) work.Task {
	game, err := r.Store.Resume(r.Context(), e.ID)
	if err != nil {
		return work.Answer(notOpened{cause: err})
	}
	return work.Answer(Started{Game: game})
}

// start opens a local game in place of any other.
func (s State) start(game store.Game, now time.Time) (State, []work.Effect) {
	game.Round = game.Resumed(now)

	s = s.closed()
	s.Open = true
	s.Round = game.Round
	s.Computer = game.Opponent.Computer
	s.Friends = game.Opponent.Friends

	s.Sides = match.Both
	if s.AgainstComputer() {
		s.Sides = match.Host.Sides()
	}

	effects := []work.Effect{closeGame{}, openGame{game: game}}
	return s, append(effects, s.awaited(now)...)
}

// closed has no game, and takes no answer that was meant for the last one.
func (s State) closed() State {
	return State{Serial: s.Serial + 1, search: s.search + 1, Unsaved: s.Unsaved}
}

type openGame struct{ game store.Game }

func (e openGame) Begin(r *work.Runner) work.Task {
	r.Journal = r.Store.Journal(e.game)
	return nil
}

type closeGame struct{}

func (closeGame) Begin(r *work.Runner) work.Task {
	r.LeaveGame()
	return nil
}
