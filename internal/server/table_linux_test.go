package server

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"tictactoe/internal/match"
	"tictactoe/internal/store"
	"tictactoe/rules"
)

// table is a room of a benchmark: a seeded game of five in a row, and the bots that play it.
type table struct {
	number int
	random *rand.Rand
	// state has the moves that were played. Its clock is right only until the server starts.
	state match.State
	bots  match.BySeat[*bot]
}

// newTable returns a game that is some way in. The time left is random to the
// millisecond, which spreads the ticks of many rooms over the second.
func newTable(number int) *table {
	const fewestMoves, mostMoves, longestThought = 6, 60, 20 * time.Second
	terms := match.Terms{Variant: rules.Standard(), Clock: match.Clock{Base: 45 * time.Minute}}
	t := &table{
		number: number,
		random: rand.New(rand.NewPCG(uint64(number), 0)),
		state:  match.State{Round: terms.Begin(match.Host)},
	}

	now := time.Unix(0, 0)
	for range fewestMoves + t.random.IntN(mostMoves-fewestMoves) {
		now = now.Add(time.Duration(t.random.Int64N(int64(longestThought))))
		t.advance(now)
	}
	t.state.Round = t.state.Paused(now)
	return t
}

// advance makes a move near an earlier one that does not end the game, and returns its square.
func (t *table) advance(now time.Time) rules.Square {
	const reach = 2
	nudge := func(n int) int { return n - reach + t.random.IntN(2*reach+1) }
	anchors := append(t.state.Game.Moves(), rules.Square{Row: 8, Column: 8})

	for {
		anchor := anchors[t.random.IntN(len(anchors))]
		square := rules.Square{Row: nudge(anchor.Row), Column: nudge(anchor.Column)}

		next, err := t.state.Apply(t.state.Actor().Sides(), match.Request{Kind: match.Move, Square: square, At: now})
		if err == nil && !next.Over() {
			t.state = next
			return square
		}
	}
}

func (t *table) name() string { return fmt.Sprint("room", t.number) }

func (t *table) persona(seat match.Seat) persona { return persona(2*t.number + int(seat)) }

func (t *table) stored() store.Room {
	kept := store.Room{
		ID:     store.ID(t.name()),
		Name:   t.name(),
		Origin: t.persona(match.Host).address().String(),
		Round:  t.state.Round,
	}
	for _, seat := range match.Seats {
		who := t.persona(seat)
		kept.Seats[seat] = store.RoomSeat{
			Identity: string(identityOf(who.name())),
			Name:     who.name(),
			Address:  who.address().String(),
		}
	}
	return kept
}

// sit brings a player to their seat. The opponent's name shows that it is the room that was kept.
func (t *table) sit(server string, seat match.Seat, size windowSize) error {
	b, err := newBot(server, t.persona(seat), size, t.name())
	if err != nil {
		return err
	}

	t.bots[seat] = b
	return b.expect(t.persona(seat.Other()).name())
}

// keyInterval is the time between two keys of a move.
const keyInterval = 120 * time.Millisecond

// typeMove has the player to move type a square, key by key, and then Enter. Each
// of the viewers watches for the move. It returns when Enter was pressed.
func (t *table) typeMove(viewers ...*bot) time.Time {
	mover := t.bots[t.state.Actor()]
	square := t.advance(time.Time{}).String()

	// This line is below the board and the clocks, so it is the last of what a move changes.
	for _, viewer := range viewers {
		viewer.watchFor("played " + square + ".")
	}

	for _, key := range strings.ToLower(square) {
		mover.press(string(key))
		time.Sleep(keyInterval)
	}

	entered := time.Now()
	mover.press("\r")
	return entered
}

// waiter returns the player who is not to move.
func (t *table) waiter() *bot { return t.bots[t.state.Actor().Other()] }

// startWithTables starts a server whose rooms are all in play, and seats their players.
// The games come from disk, as after a restart, since playing them would take minutes.
func startWithTables(tb testing.TB, count int, size windowSize) (loaded, []*table) {
	dir := tb.TempDir()
	tables := make([]*table, count)
	rooms := store.OpenRooms(dir)
	for i := range tables {
		tables[i] = newTable(i)
		rooms.Save(tables[i].stored())
	}
	check(tb, rooms.Close())

	l := startLoadedIn(tb, dir)
	tb.Cleanup(func() { leaveAll(botsAt(tables)) })
	check(tb, inParallel(2*count, func(i int) error { return tables[i/2].sit(l.address, match.Seat(i%2), size) }))
	l.order(orderFlush)
	return l, tables
}

func botsAt(tables []*table) []*bot {
	var bots []*bot
	for _, t := range tables {
		bots = append(bots, t.bots[:]...)
	}
	return bots
}

// leaveAll passes over those who never came.
func leaveAll(bots []*bot) {
	for _, b := range bots {
		if b != nil {
			b.leave()
		}
	}
}

// inParallel does a job for each number below a count, many at a time, until one fails.
func inParallel(count int, job func(i int) error) error {
	const workers = 64
	var (
		taken   atomic.Int64
		failure atomic.Pointer[error]
		working sync.WaitGroup
	)

	for range workers {
		working.Go(func() {
			for failure.Load() == nil {
				i := int(taken.Add(1)) - 1
				if i >= count {
					return
				}
				if err := job(i); err != nil {
					failure.Store(&err)
				}
			}
		})
	}
	working.Wait()

	if err := failure.Load(); err != nil {
		return *err
	}
	return nil
}
