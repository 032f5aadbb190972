package screenio

import (
	"context"

	"tictactoe/internal/room"
	"tictactoe/internal/work"
)

// WatchInbox answers once the visitor's challenge differs from the one that is known. It outlasts a change of screen.
type WatchInbox struct {
	work.Background
	Known room.Challenge
}

// InboxChanged answers WatchInbox.
type InboxChanged struct {
	work.IsEvent
	Challenge room.Challenge
}

// Begin implements [work.Effect].
func (e WatchInbox) Begin(r *work.Runner) work.Task {
	return r.In(work.InboxSlot, func(ctx context.Context) work.Event {
		for ctx.Err() == nil {
			challenge, stale := r.Visitor.Inbox()
			if challenge != e.Known {
				return InboxChanged{Challenge: challenge}
			}
			work.WaitFor(ctx, stale)
		}
		return nil
	})
}

// IgnoreInbox ends that wait, which a player at a game in a room has no use for.
type IgnoreInbox struct{}

// Begin implements [work.Effect].
func (IgnoreInbox) Begin(r *work.Runner) work.Task {
	r.Stop(work.InboxSlot)
	return nil
}

// DeclineChallenge refuses one.
type DeclineChallenge struct{ Challenge room.Challenge }

// Begin implements [work.Effect].
func (e DeclineChallenge) Begin(r *work.Runner) work.Task {
	r.Visitor.Decline(e.Challenge)
	return nil
}

// AllowChallenges tells the server whether the visitor wants any.
type AllowChallenges bool

// Begin implements [work.Effect].
func (allowed AllowChallenges) Begin(r *work.Runner) work.Task {
	r.Visitor.AllowChallenges(bool(allowed))
	return nil
}

// CheckChallenge asks whether somebody can be challenged, before the player has chosen terms in vain.
type CheckChallenge struct {
	work.Blocking
	Whom room.Person
}

// ChallengeChecked answers CheckChallenge.
type ChallengeChecked struct {
	work.IsEvent
	Whom    room.Person
	Refusal error
}

// Begin implements [work.Effect].
func (e CheckChallenge) Begin(r *work.Runner) work.Task {
	return work.Answer(ChallengeChecked{Whom: e.Whom, Refusal: r.Visitor.MayChallenge(e.Whom)})
}
