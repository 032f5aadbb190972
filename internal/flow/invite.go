package flow

import (
	"context"

	"tictactoe/internal/match"
	"tictactoe/internal/store"
	"tictactoe/internal/work"
)

// Invite starts to listen for a friend on another machine, and waits for them in a room.
type Invite struct {
	work.Blocking
	// Round is the game, unless Resume is set.
	Round match.Round
	// Resume goes on with the saved game of that ID, or with no ID the latest unfinished one.
	Resume bool
	ID     store.ID
}

// Begin implements [work.Effect].
func (e Invite) Begin(r *work.Runner) work.Task {
	invitation, err := e.Open(r.Context(), r.Inviter, r.Store)
	if err != nil {
		return work.Answer(notOpened{cause: err})
	}

	r.Invitation = invitation
	r.Seat = invitation.Seat
	return work.Answer(hosting(invitation))
}

// Open does the effect at once, for a program that is to open on the invitation or not at all.
func (e Invite) Open(ctx context.Context, inviter work.Inviter, saves *store.Store) (*work.Invitation, error) {
	if inviter == nil {
		return nil, store.ErrInvitedGame
	}
	if !e.Resume {
		return inviter.Invite(store.Game{Round: e.Round}, saves)
	}

	game, err := saves.ResumeInvited(ctx, e.ID)
	if err != nil {
		return nil, err
	}

	invitation, err := inviter.Invite(game, saves)
	if err != nil {
		saves.Release(game.ID)
	}
	return invitation, err
}

func hosting(invitation *work.Invitation) entered {
	return entered{room: invitation.Seat.Look(), reach: invitation.Reach}
}

// Hosting reports whether this program listens for an invited friend.
func (s State) Hosting() bool { return s.Reach != nil }

// Invited reports whether the player has come by an invitation, and so has this room and nothing else.
func (s State) Invited() bool { return s.Room.Invited && !s.Hosting() }
