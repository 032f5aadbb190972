package gomocup

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"time"

	"tictactoe/internal/engine"
	"tictactoe/rules"
)

// reportInterval is the least time between reports of a search's progress.
const reportInterval = 100 * time.Millisecond

// prepareEngine does the engine's one-off work before the clock of a move runs.
func (s *session) prepareEngine() { engine.Prepare(ruleSets[s.settings.rule]) }

// move finds the engine's move in a position. Only then does the position become
// the session's board, so that a refused command changes nothing.
func (s *session) move(ctx context.Context, next board) (string, error) {
	variant, err := s.variant()
	if err != nil {
		return "", err
	}
	if next.vacant() == 0 {
		return "", errors.New("the board is full")
	}

	result := s.search(ctx, variant, next)
	if !variant.Contains(result.Move) {
		return "", errors.New("every empty point is forbidden")
	}
	s.report(result)

	next.own = append(next.own, result.Move)
	s.board = next
	return formatPoint(result.Move), nil
}

// search runs the engine within the manager's limits, and reports its progress.
func (s *session) search(ctx context.Context, variant rules.Variant, b board) engine.Result {
	s.resizeTable()

	limits := s.limitsLeft(b)
	lastReport := time.Now()
	limits.Progress = func(result engine.Result) {
		if time.Since(lastReport) >= reportInterval {
			lastReport = time.Now()
			s.report(result)
		}
	}

	ctx, cancel := s.in.untilEnd(ctx)
	defer cancel()
	return s.engine.Search(ctx, variant, b.position(), limits)
}

// limitsLeft takes off the time that the command has used, as in choosing a side.
func (s *session) limitsLeft(b board) engine.Limits {
	limits := s.settings.limits(b.vacant())
	limits.Time = max(limits.Time-time.Since(s.asked), leastMoveTime)
	return limits
}

// resizeTable makes a new engine, unless there is one whose table suits the settings.
func (s *session) resizeTable() {
	bytes := s.settings.tableBytes()
	if s.engine != nil && bytes == s.tableBytes {
		return
	}

	// The old table goes first, or both would count against the manager's limit on memory.
	s.engine = nil
	debug.FreeOSMemory()

	s.engine = engine.New(bytes)
	s.tableBytes = bytes
}

// report writes a MESSAGE. A failure to write is met again by the reply that follows.
func (s *session) report(r engine.Result) {
	_, _ = fmt.Fprintf(s.out, "MESSAGE depth %d, score %s, nodes %d, line %s\n",
		r.Depth, formatScore(r), r.Nodes, formatPoints(r.Line))
}

func formatScore(r engine.Result) string {
	switch {
	case r.WinIn > 0:
		return fmt.Sprintf("win in %d", r.WinIn)
	case r.LossIn > 0:
		return fmt.Sprintf("loss in %d", r.LossIn)
	default:
		return fmt.Sprintf("%+d", r.Score)
	}
}
