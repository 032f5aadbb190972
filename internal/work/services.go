package work

import (
	"runtime"
	"time"

	"tictactoe/internal/awake"
	"tictactoe/internal/coach"
	"tictactoe/internal/room"
	"tictactoe/internal/store"
)

// Services is what effects work with. Each may be left out.
type Services struct {
	// Engines may be shared between players. If nil, this player gets their own.
	Engines *coach.Pool
	// Store keeps games and settings. If nil, they are kept in memory.
	Store *store.Store
	// Visitor is the way into a server's rooms.
	Visitor *room.Visitor
	// Inviter lets a friend come to this machine.
	Inviter Inviter
	// Clock is the time for which the program has run, if anything else goes by it.
	Clock *awake.Clock
	// Now tells the time for clocks. If nil, it is the time for which the program has run.
	Now func() time.Time
}

func (s Services) withDefaults() Services {
	if s.Engines == nil {
		s.Engines = coach.NewOwnPool(runtime.GOMAXPROCS(0))
	}
	if s.Store == nil {
		s.Store = store.Open(store.Config{})
	}
	return s
}
