package model

import (
	"context"

	tea "charm.land/bubbletea/v2"

	"tictactoe/internal/match"
	"tictactoe/internal/room"
	"tictactoe/view"
)

// online is what a game in a room has beyond a local one.
type online struct {
	seat *room.Seat
	// Snapshot is the room as last seen.
	room.Snapshot
	watching job
}

// enter shows a room's game, or why the visitor cannot go in.
func (m *Model) enter(seat *room.Seat, err error) tea.Cmd {
	if err != nil {
		m.refuse(err)
		return nil
	}
	look := seat.Look()
	p := newPlay(m, look.State)
	p.online = &online{seat: seat, Snapshot: look}
	m.show(p)
	m.game = p
	if look.Waiting && look.Sides != match.Neither {
		p.openInvitation()
	}
	return tea.Batch(p.follow(), p.save())
}

// follow catches up with the room, and waits for its next change.
func (p *play) follow() tea.Cmd {
	before, now := p.online.Snapshot, p.online.seat.Look()
	p.online.Snapshot, p.sides = now, now.Sides
	var ring tea.Cmd
	arrived := before.Waiting && !now.Waiting
	game := now.State.Game
	mover := now.State.Seat(game.At(game.Last()))
	moved := game.Len() > before.State.Game.Len() && now.Sides.Has(mover.Other())
	if (arrived || moved) && !p.app.noBell {
		ring = tea.Raw("\a")
	}
	if arrived {
		p.app.withdraw(actCopyInvitation)
	}
	if now.State.Number != before.State.Number || now.State.Over() {
		p.app.withdraw(actReallyResign)
	}
	if before.News() != now.News() {
		p.app.notice = view.Message{}
	}
	var advanced tea.Cmd
	if now.State != p.state {
		advanced = p.advance(now.State)
	}
	return tea.Batch(ring, advanced, p.app.await(&p.online.watching, func(ctx context.Context) continuation {
		waitFor(ctx, now.Stale)
		return p.follow
	}))
}

// depart leaves the room. A game that ended just before, too late to be shown,
// is saved here; one that ends afterwards is archived by the room.
func (p *play) depart(how func(*room.Seat)) {
	p.online.watching.stop()
	how(p.online.seat)
	last := p.online.seat.Look()
	if own, played := p.sides.Only(); played && last.State.Over() && last.State != p.state {
		p.app.store.Save(last.Stored.Game(own))
	}
}

func (p *play) openInvitation() {
	seat := p.online.seat
	d := dialog{
		title:   "Room",
		text:    []string{"Room " + seat.Name(), "", "Send a friend this command:", seat.Invitation()},
		choices: []action{actCopyInvitation, actLeave, actClose},
	}
	if p.online.Waiting {
		d.title = "Waiting for an opponent"
	}
	if rejoin := seat.Rejoin(); rejoin != "" && p.sides != match.Neither {
		d.text = append(d.text, "", "Keep this one private. It takes you back to your seat:", rejoin)
		d.choices = []action{actCopyInvitation, actCopyRejoin, actLeave, actClose}
	}
	p.app.open(d)
}

// offeredOnline returns the actions that have a button in a room.
func (p *play) offeredOnline() []action {
	switch {
	case p.sides == match.Neither, p.online.Waiting:
		return []action{actRoom, actLeave}
	case p.state.Over():
		return []action{actUndo, actRestart, actRoom, actLeave}
	}
	return []action{actUndo, actRestart, actRoom, actLeave, actResign}
}

// answers returns the actions that answer the message.
func (p *play) answers() []action {
	switch {
	case p.online != nil && p.online.Claimable:
		return []action{actClaim}
	case p.state.Awaits(p.sides):
		return []action{actAccept, actDecline}
	}
	return nil
}

func (p *play) handleOnline(a action) tea.Cmd {
	m, seat := p.app, p.online.seat
	switch a {
	case actRoom:
		p.openInvitation()
	case actCopyInvitation:
		return m.copy("The command", seat.Invitation())
	case actCopyRejoin:
		return m.copy("Your private command", seat.Rejoin())
	case actResign:
		m.ask(actReallyResign, "Do you want to resign this game?")
	case actLeave, actReallyLeave:
		if a == actLeave && p.sides != match.Neither && !p.online.Waiting && !p.state.Over() {
			m.ask(actReallyLeave, "Do you want to leave? Your seat is kept, but after", "two minutes your opponent may claim the win.")
			return nil
		}
		return m.openLobby()
	}
	return nil
}

// copy sets the clipboard of the player's own terminal, also over SSH (OSC 52).
func (m *Model) copy(what, text string) tea.Cmd {
	m.say(what + " is on your clipboard, if your terminal allows that.")
	return tea.SetClipboard(text)
}
