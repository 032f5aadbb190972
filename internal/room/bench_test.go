package room

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"tictactoe/internal/match"
	"tictactoe/internal/store"
	"tictactoe/rules"
)

const (
	manyRooms = 5000
	// movesPerGame is how long a game lasts before it is resigned.
	movesPerGame = 60
)

var oneHour = match.Terms{Variant: rules.Standard(), Clock: match.Clock{Base: time.Hour}}

// diskKeeper keeps rooms as a server does, but has no log and no archive.
type diskKeeper struct{ *store.Rooms }

func (diskKeeper) Finished(store.Room)                  {}
func (diskKeeper) Archive(Identity, string, store.Game) {}

// crowd is a hub whose rooms are all listed, with a game under way in each.
type crowd struct {
	*Hub
	b      *testing.B
	random *rand.Rand
	tables []match.BySeat[*Seat]
	// saved is nil if nothing is kept on disk.
	saved *store.Rooms
}

// newCrowd saves in a folder, unless that is "".
func newCrowd(b *testing.B, rooms int, dir string) *crowd {
	c := &crowd{Hub: NewHub(rooms+1, time.Now), b: b, random: rand.New(rand.NewPCG(1, 2))}
	if dir != "" {
		c.saved = store.OpenRooms(dir)
		c.saved.Claim()
		c.Restore(diskKeeper{c.saved}, nil)
		b.Cleanup(func() { _ = c.saved.Close() })
	}
	b.Cleanup(c.Close)

	for i := range rooms {
		host, hostErr := c.player(fmt.Sprint("host", i), dir).Create(oneHour, true)
		guest, guestErr := c.player(fmt.Sprint("guest", i), dir).Join(host.Look().Name, false)
		c.check(errors.Join(hostErr, guestErr))
		c.tables = append(c.tables, match.BySeat[*Seat]{host, guest})

		for range 2 + i%(movesPerGame-2) {
			c.move(i)
		}
		c.flush(i)
	}
	return c
}

func (c *crowd) check(err error) {
	if err != nil {
		c.b.Fatal(err)
	}
}

func (c *crowd) player(name, dir string) *Visitor {
	v := &Visitor{Hub: c.Hub, ID: Identity(name), Name: name, Address: name}
	if dir != "" {
		v.History = store.Open(store.Config{Dir: filepath.Join(dir, name), MaxGames: 1000})
		c.b.Cleanup(func() { _ = v.History.Close() })
	}
	return v
}

// move makes a move at a table, in a new game if need be. It returns how long the room took.
func (c *crowd) move(table int) time.Duration {
	seats := c.tables[table]
	state := seats[match.Host].Look().State
	if state.Over() || state.Game.Len() == movesPerGame {
		_ = seats[match.Host].Submit(match.Request{Kind: match.Resign})
		c.check(seats[match.Host].Submit(match.Request{Kind: match.Rematch}))
		c.check(seats[match.Guest].Submit(match.Request{Kind: match.Accept}))
		return c.move(table)
	}

	for {
		square := rules.Square{Row: 1 + c.random.IntN(15), Column: 1 + c.random.IntN(15)}
		if state.Game.At(square) == rules.None {
			began := time.Now()
			c.check(seats[state.Actor()].Submit(match.Request{Kind: match.Move, Square: square}))
			return time.Since(began)
		}
	}
}

// flush waits until a table's three files are on disk.
func (c *crowd) flush(table int) {
	if c.saved == nil {
		return
	}

	c.check(c.saved.Flush(c.b.Context()))
	for _, seat := range c.tables[table] {
		c.check(seat.visitor.History.Flush(c.b.Context()))
	}
}

// BenchmarkSavedMove is a move, until the room and both histories are on disk.
func BenchmarkSavedMove(b *testing.B) {
	const rooms = 58
	c := newCrowd(b, rooms, b.TempDir())
	b.ReportAllocs()

	var locked time.Duration
	for i := 0; b.Loop(); i++ {
		locked += c.move(i % rooms)
		c.flush(i % rooms)
	}
	b.ReportMetric(float64(locked.Nanoseconds())/float64(b.N), "locked-ns/op")
}

// BenchmarkSavedBurst gives the most moves a second that the disk keeps up with.
func BenchmarkSavedBurst(b *testing.B) {
	const rooms = 333
	c := newCrowd(b, rooms, b.TempDir())

	for b.Loop() {
		for table := range rooms {
			c.move(table)
		}
		for table := range rooms {
			c.flush(table)
		}
	}
	b.ReportMetric(float64(rooms*b.N)/b.Elapsed().Seconds(), "moves/s")
}

// BenchmarkManyRooms times what visitors do under the hub's lock.
func BenchmarkManyRooms(b *testing.B) {
	c := newCrowd(b, manyRooms, "")
	eve := c.player("eve", "")
	run := func(name string, do func()) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				do()
			}
		})
	}
	playNow := func() {
		seat, err := eve.Meet(classic)
		c.check(err)
		seat.Leave()
	}

	run("move", func() { c.move(c.random.IntN(manyRooms)) })
	run("look", func() { c.tables[0][match.Host].Look() })
	run("heartbeat", func() { c.HasRunningClock() })
	run("play now", playNow)
	run("lobby", func() { eve.List() })
	run("changed lobby, locked", func() {
		playNow()
		eve.readLobby()
	})
	run("changed lobby", func() {
		playNow()
		eve.List()
	})

	c.limit = manyRooms
	run("refusal when full", func() { _, _ = eve.Create(classic, false) })
}

// BenchmarkMemory gives the heap that a room holds, with its players and their open stores.
func BenchmarkMemory(b *testing.B) {
	const rooms = 200
	for b.Loop() {
		before := liveHeap()
		c := newCrowd(b, rooms, b.TempDir())
		b.ReportMetric((liveHeap()-before)/rooms, "B/room")
		runtime.KeepAlive(c)
	}
}

func liveHeap() float64 {
	runtime.GC()
	runtime.GC() // pools are emptied by the second

	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}
