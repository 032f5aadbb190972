package ladder

import (
	"maps"
	"slices"

	"tictactoe/internal/match"
	"tictactoe/internal/store"
)

// A room's file and the ladder's are written apart, so a crash can leave either one behind.
// A room may then come back with a game to finish that has been counted already. So the
// ladder remembers the latest game that it has counted in each room.

// closedRoomsKept is for how many closed rooms it goes on remembering. A room's file is
// removed a little after it closes, or much later if the disk is failing.
const closedRoomsKept = 4000

// countedGame is a rated game, as its room's host has it.
type countedGame struct {
	Room    store.ID          `json:"room"`
	Round   int               `json:"round"`
	Result  result            `json:"result"`
	Ratings match.BySeat[int] `json:"ratings"`
	Change  int               `json:"change"`
	Limited bool              `json:"limited,omitempty"`
}

func (c *countedGame) outcome() Outcome {
	return Outcome{
		Verdict: Rated,
		Ratings: c.Ratings,
		Changes: match.BySeat[int]{c.Change, -c.Change},
		Limited: c.Limited,
	}
}

// outcomeFor answers a game that is not to be counted again. If it has ended just as it
// did the first time, the players may not have seen what that changed.
func (c *countedGame) outcomeFor(game Game) Outcome {
	sameEnd := game.verdict() == Rated && game.hostsResult() == c.Result
	if sameEnd && game.Round.Number == c.Round {
		return c.outcome()
	}
	return Outcome{Verdict: CountedBefore}
}

// countedGames has the latest rated game of each room.
type countedGames struct {
	latest map[store.ID]*countedGame
	// closed is the rooms among those that are gone, the longest gone first.
	closed []store.ID
}

// covering returns the counted game that is this one or a later one of its room, or nil.
func (c *countedGames) covering(game Game) *countedGame {
	latest := c.latest[game.Room]
	if latest == nil || latest.Round < game.Round.Number {
		return nil
	}
	return latest
}

func (c *countedGames) close(room store.ID) {
	if c.latest[room] == nil {
		return
	}

	c.closed = append(c.closed, room)
	if len(c.closed) > closedRoomsKept {
		delete(c.latest, c.closed[0])
		c.closed = c.closed[1:]
	}
}

// RoomClosed lets the ladder forget, in time, which game it last counted in a room.
func (l *Ladder) RoomClosed(room store.ID) {
	l.mu.Lock()
	defer l.mu.Unlock()

	l.counted.close(room)
}

// KeepOnlyRooms closes all rooms but those that a server has restored.
func (l *Ladder) KeepOnlyRooms(isOpen func(store.ID) bool) {
	l.mu.Lock()
	defer l.mu.Unlock()

	// An ID begins with the time at which its room was made.
	for _, room := range slices.Sorted(maps.Keys(l.counted.latest)) {
		if !isOpen(room) {
			l.counted.close(room)
		}
	}
}
