package room

import (
	"time"

	"tictactoe/internal/match"
	"tictactoe/internal/names"
	"tictactoe/internal/store"
)

// hostIdentity is that of a player who is in the hub's own process, and so has nothing to prove.
const hostIdentity Identity = "host"

// Hosted is the one room of an invitation, whose host plays in this process.
type Hosted struct {
	// Seat is the host's.
	Seat   *Seat
	keeper *hostKeeper
}

// Host makes a room with a code for a game that is new, or that the store has resumed. It is to
// be the hub's only one. Once a friend has come, its games are saved in the store. Close it.
func (h *Hub) Host(name, command string, game store.Game, saves *store.Store) *Hosted {
	h.mu.Lock()
	defer h.mu.Unlock()

	game.Opponent = store.Opponent{Invited: true}
	keeper := &hostKeeper{journal: saves.Journal(game), now: h.now}
	h.keeper = keeper

	r := h.add(store.Room{ID: h.unusedID(), Name: h.unusedCode(), Round: game.Round})
	r.invited = true

	host := &Visitor{Hub: h, ID: hostIdentity, Name: name, Command: command}
	return &Hosted{Seat: r.admit(host, false), keeper: keeper}
}

// Visitor returns the host.
func (h *Hosted) Visitor() *Visitor { return h.Seat.visitor }

// SinceResult returns how long ago a game of this room last ended, if one has.
func (h *Hosted) SinceResult() (_ time.Duration, ok bool) {
	hub := h.Seat.room.hub
	hub.mu.Lock()
	defer hub.mu.Unlock()

	return hub.now().Sub(h.keeper.finished), !h.keeper.finished.IsZero()
}

// KeepTime saves the game if its clock runs. Doing so each [HeartbeatInterval] bounds what a kill refunds.
func (h *Hosted) KeepTime() {
	r := h.Seat.room
	r.hub.mu.Lock()
	defer r.hub.mu.Unlock()

	if r.state.Running() {
		r.keep()
	}
}

// Close ends the saving, and lets other copies of the program open the games. Close the hub first.
func (h *Hosted) Close() {
	hub := h.Seat.room.hub
	hub.mu.Lock()
	defer hub.mu.Unlock()

	hub.keeper = noKeeper{}
	h.keeper.journal.Close(hub.now())
}

// hostKeeper saves a room's games as those at one keyboard are saved: each is locked
// while it is open, and one that was resumed keeps its file.
type hostKeeper struct {
	noKeeper
	journal *store.Journal
	now     func() time.Time
	// finished is when a game last ended.
	finished time.Time
}

func (k *hostKeeper) Save(kept store.Room) {
	friend := kept.Seats[match.Guest]
	if friend.Identity == "" {
		return // nothing changes until they come
	}

	k.journal.NameOpponent(friend.Name)
	k.journal.Note(kept.Round, k.now())
}

func (k *hostKeeper) Finished(store.Room) { k.finished = k.now() }

// CheckCode returns why [Visitor.Join] would refuse a code, if it would. A wrong one counts as a guess.
func (v *Visitor) CheckCode(text string) error {
	code, _ := parseCode(text) // no room has the empty name

	h := v.Hub
	h.mu.Lock()
	defer h.mu.Unlock()

	_, err := h.lookUp(v, code)
	return err
}

// FriendName returns what to call an invited friend. Two people often have the same login
// on their own machines, and between two a tag would say less than this does.
func FriendName(login, host string) string {
	name := names.Of(login)
	if name.Look() != names.Of(host).Look() {
		return name.String()
	}

	whole := host + "'s friend"
	if names.Of(whole).String() != whole {
		return "friend" // it would be cut
	}
	return whole
}
