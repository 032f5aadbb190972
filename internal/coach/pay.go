package coach

import (
	"context"
	"time"

	"tictactoe/internal/match"
	"tictactoe/internal/pace"
)

// movePatience is the longest that the computer's move waits for a debt, since the player waits with it.
const movePatience = time.Second

// paid runs a job once the visitor's address is out of debt, and charges the time that
// the job says it took. Waiting comes first, since a wait after it could be cancelled.
func (p *Pool) paid(ctx context.Context, job func() time.Duration) {
	if turn, ok := p.share.Await(ctx); ok {
		runTurn(turn, job)
	}
}

// paidMove is [Pool.paid] for the computer's move. If a debt outlasts its patience,
// the job runs all the same, and is told to do as little as it can.
func (p *Pool) paidMove(ctx context.Context, round match.Round, job func(inDebt bool) time.Duration) {
	patience := movePatience
	if round.Running() {
		patience = min(patience, Allowance(round)/2)
	}
	patient, cancel := context.WithTimeout(ctx, patience)
	defer cancel()

	turn, ok := p.share.Await(patient)
	if !ok {
		turn, ok = p.share.Begin(ctx)
	}
	if !ok {
		return
	}

	inDebt := p.share.Repay() > 0
	runTurn(turn, func() time.Duration { return job(inDebt) })
}

// runTurn runs a job whose turn has come. The turn is passed on even after a panic.
func runTurn(turn pace.Turn, job func() time.Duration) {
	var took time.Duration
	defer func() { turn.Finish(took) }()

	took = job()
}

// timed returns how long a job took by the wall's clock, since nobody else can have its engine meanwhile.
func timed(job func()) time.Duration {
	began := time.Now()
	job()
	return time.Since(began)
}
