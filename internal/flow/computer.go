package flow

import (
	"context"
	"time"

	"tictactoe/internal/coach"
	"tictactoe/internal/match"
	"tictactoe/internal/store"
	"tictactoe/internal/work"
	"tictactoe/rules"
)

// nextSearch returns the search that a local game needs now, in place of any other.
func (s State) nextSearch() work.Effect {
	beatComputer := s.AgainstComputer() && s.Winner() == s.Mark(match.Host) && !s.Helped

	switch {
	case s.Thinking():
		return findMove{search: s.search, round: s.Round, opponent: s.Computer}
	case beatComputer:
		return checkLevel{search: s.search, variant: s.Game.Variant(), level: s.Computer.Level}
	}
	return stopSearch{}
}

type stopSearch struct{}

func (stopSearch) Begin(r *work.Runner) work.Task {
	r.Stop(work.SearchSlot)
	return nil
}

// findMove has the computer take its turn.
type findMove struct {
	search   int
	round    match.Round
	opponent coach.Opponent
}

type moveFound struct {
	work.IsEvent
	search  int
	request match.Request
}

func (e findMove) Begin(r *work.Runner) work.Task {
	// Seeming to think must not cost the computer more than its clock allows.
	pause := r.ThinkingTime()
	if e.round.Running() {
		pause = min(pause, coach.Allowance(e.round))
	}

	return r.In(work.SearchSlot, func(ctx context.Context) work.Event {
		paused := time.After(pause)
		request := r.Engines.Act(ctx, e.round, e.opponent)
		if request.Kind == match.Nothing {
			return moveWithheld{search: e.search}
		}

		work.WaitFor(ctx, paused)
		return moveFound{search: e.search, request: request}
	})
}

func (s State) takeMove(found moveFound, now time.Time) (State, []work.Effect) {
	if found.search != s.search {
		return s, nil
	}
	return s.apply(match.Guest.Sides(), found.request, now)
}

// winsForNextLevel is how many wins running, without help, earn the offer of the next level.
const winsForNextLevel = 2

// checkLevel answers if the player has earned the next level. It asks the saved
// games, so that wins count across restarts.
type checkLevel struct {
	search  int
	variant rules.Variant
	level   coach.Level
}

type levelEarned struct {
	work.IsEvent
	search int
	level  coach.Level
}

func (e checkLevel) Begin(r *work.Runner) work.Task {
	return r.In(work.SearchSlot, func(ctx context.Context) work.Event {
		games, _ := r.Store.List(ctx) // a game that cannot be read is no win
		streak := store.Summarise(games).StreakAgainst(e.level, e.variant)
		if streak < winsForNextLevel {
			return nil
		}
		return levelEarned{search: e.search, level: e.level.Next(e.variant)}
	})
}

func (s State) takeLevel(earned levelEarned) State {
	if earned.search == s.search {
		s.NextLevel = earned.level
	}
	return s
}
