package coach

import (
	"context"
	"time"

	"tictactoe/internal/match"
)

// movePatience is the longest that the computer's move waits for a debt, since the player waits with it.
const movePatience = time.Second

// paid runs a job once the visitor's address is out of debt, and charges the time that
// the job says it took. Waiting comes first, since a wait after it could be cancelled.
func (p *Pool) paid(ctx context.Context, job func() time.Duration) {
	if p.share.Await(ctx) {
		p.finish(job)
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

	if p.share.Await(patient) || p.share.Begin(ctx) {
		inDebt := p.share.Debt() > 0
		p.finish(func() time.Duration { return job(inDebt) })
	}
}

// finish runs a job whose turn has come. The turn is passed on even after a panic.
func (p *Pool) finish(job func() time.Duration) {
	var took time.Duration
	defer func() { p.share.Finish(took) }()

	took = job()
}

// timed returns how long a job took.
func timed(job func()) time.Duration {
	began := time.Now()
	job()
	return time.Since(began)
}
