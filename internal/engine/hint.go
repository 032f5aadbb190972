package engine

import (
	"context"
	"fmt"

	"tictactoe/rules"
)

// Hint is a good move, and the reason for it if there is a plain one.
type Hint struct {
	Move   rules.Square
	Reason string
}

// Hint suggests a move in a game that is not over. The only error is the context's.
func (p *Pool) Hint(ctx context.Context, game rules.Game) (Hint, error) {
	result, err := p.analyse(ctx, game, 1)
	if err != nil {
		return Hint{}, err
	}
	effect := effectOf(game, result.Move)
	hint := Hint{Move: result.Move}
	switch {
	case result.WinIn == 1:
		hint.Reason = "wins"
	case effect.blocks && game.Variant().IsClassic():
		hint.Reason = "blocks a line"
	case effect.blocks:
		hint.Reason = "blocks a four"
	case effect.forks && result.WinIn > 0:
		hint.Reason = fmt.Sprintf("makes two threats, a forced win in %d", result.WinIn)
	case result.WinIn > 0:
		hint.Reason = fmt.Sprintf("forced win in %d", result.WinIn)
	case effect.forks:
		hint.Reason = "makes two threats"
	case effect.stopsThree:
		hint.Reason = "blocks an open three"
	}
	return hint, nil
}

// effect is what a move does that a player can see without reading ahead.
type effect struct{ blocks, forks, stopsThree bool }

func effectOf(game rules.Game, move rules.Square) effect {
	if game.Variant().IsClassic() {
		b, bit := classicBoardOf(game), classicBit(move)
		b.own |= bit
		return effect{blocks: complete(b.other | bit), forks: b.threats(b.own) > 1}
	}
	b, p := new(board), pointOf(move)
	b.setUp(positionOf(game))
	made := b.threat(p, 0)
	return effect{
		blocks:     b.threat(p, 1) == makesFive,
		forks:      made == makesTwoThrees || made >= makesFourThree,
		stopsThree: b.has(1, makesOpenFour) && b.stopsOpenFours(p),
	}
}
