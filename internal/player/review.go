package player

import (
	"context"

	"tictactoe/internal/coach"
	"tictactoe/internal/store"
)

// Review assesses a game, and adds the player's own blunders in it to their puzzles.
func Review(ctx context.Context, engines *coach.Pool, saves *store.Store, game store.Game) ([]coach.Assessment, error) {
	review := engines.Review(ctx, game.Game)
	if ctx.Err() == nil && game.Owned() != nil {
		saves.ChangeProgress(func(p *coach.Progress) { p.Collect(game.Game, review, game.Owned()...) })
	}
	return review, context.Cause(ctx)
}
