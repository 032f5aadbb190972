package player

import (
	"context"

	"tictactoe/internal/flow"
	"tictactoe/internal/match"
	"tictactoe/rules"
)

// Invite takes the place of Prepare for a host. It starts to listen, for the game that the flags
// ask for. If they give no size, the board is the usual one. End the parts' invitation.
func (p *Player) Invite(ctx context.Context, usual rules.Variant) error {
	opener := match.Host
	if p.Second {
		opener = match.Guest
	}

	invite := flow.Invite{Round: p.Terms(usual).Begin(opener), Resume: p.Resume}
	invitation, err := invite.Open(ctx, p.Parts.Inviter, p.Parts.Store)
	if err != nil {
		return err
	}

	p.Parts.Invitation = invitation
	p.Parts.Seat = invitation.Seat
	p.Parts.Opponent.Seed = p.opponent().Seed // for a game with the computer afterwards
	return nil
}
