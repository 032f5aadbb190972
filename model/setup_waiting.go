package model

import (
	"fmt"
	"slices"

	"tictactoe/internal/flow"
	"tictactoe/internal/phrase"
	"tictactoe/internal/room"
	"tictactoe/internal/screenio"
	"tictactoe/internal/store"
	"tictactoe/internal/work"
)

// waiting is the games that the player could go back to. The size screen offers the most
// pressing: a room where it is their turn, else a saved game, else a room where it is not.
type waiting struct {
	// saved is the latest saved game that can be resumed, if any.
	saved *store.Summary
	rooms []room.Listing
}

// receive takes the saved games, and from then on follows the player's rooms.
func (w *waiting) receive(app appState, event work.Event) reply {
	var r reply
	switch event := event.(type) {
	case screenio.GamesLoaded:
		if i := slices.IndexFunc(event.Games, app.canGoOnWith); i >= 0 {
			w.saved = new(*event.Games[i]) // a copy, so that the others can be freed
		}
		r = reportUnreadable(event.Problems)
	case screenio.OwnRoomsListed:
		w.rooms = event.Rooms
	default:
		return reply{}
	}

	if app.online {
		r.effects = []work.Effect{screenio.WatchOwnRooms{Known: w.rooms}}
	}
	return r
}

// canGoOnWith reports whether a saved game can be resumed from the store.
func (app appState) canGoOnWith(saved *store.Summary) bool {
	return saved.Resumable() || (app.canInvite && saved.UnfinishedInvited())
}

// needsInvitation reports whether the game that is offered is one with an invited friend.
func (w *waiting) needsInvitation() bool { return w.saved != nil && w.saved.UnfinishedInvited() }

// room returns the room that is offered, if it is a room.
func (w *waiting) room() (_ room.Listing, ok bool) {
	index := slices.IndexFunc(w.rooms, func(r room.Listing) bool { return r.OwnTurn })
	if index < 0 && w.saved == nil {
		index = slices.IndexFunc(w.rooms, func(r room.Listing) bool { return !r.Waiting && !r.Over })
	}

	if index < 0 {
		return room.Listing{}, false
	}
	return w.rooms[index], true
}

func (w *waiting) exists() bool {
	_, inRoom := w.room()
	return inRoom || w.saved != nil
}

func (w *waiting) resume() reply {
	if listing, ok := w.room(); ok {
		return startEffect(flow.JoinListed{Room: listing})
	}
	if w.needsInvitation() {
		return startEffect(flow.Invite{Resume: true})
	}
	return startEffect(flow.Resume{})
}

// wordings says what is offered, the fullest wording first.
func (w *waiting) wordings() []string {
	if listing, ok := w.room(); ok {
		return roomWordings(listing)
	}

	title := phrase.Title(w.saved.Variant())
	moves := phrase.Count(w.saved.Moves.Len(), "move")
	return []string{
		fmt.Sprintf("Unfinished: %s, %s, %s.", title, phrase.Opponent(w.saved.Opponent), moves),
		fmt.Sprintf("Unfinished: %s, %s.", title, moves),
		fmt.Sprintf("Unfinished: %s.", w.saved.Variant()),
	}
}

func roomWordings(listing room.Listing) []string {
	state := "Unfinished"
	if listing.OwnTurn {
		state = "Your turn"
	}

	players := playersIn(listing)
	return []string{
		fmt.Sprintf("%s: %s, %s.", state, players, phrase.Terms(listing.Terms)),
		fmt.Sprintf("%s: %s.", state, players),
		state + " online.",
	}
}
