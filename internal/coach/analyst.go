package coach

import (
	"cmp"
	"context"
	"iter"
	"slices"
	"sync"
	"time"

	"tictactoe/internal/engine"
	"tictactoe/rules"
)

// AnalysedLines is how many of the best moves an analysis follows.
const AnalysedLines = 3

const (
	// The table of an analysis, for a player's own machine and for a visitor.
	ownTableBytes     = 96 << 20
	visitorTableBytes = 2 << 20

	// sliceNodes is how much a visitor's analysis does before others have their turn.
	sliceNodes = 10_000
	// nodesAfterWin is how long the other lines are still searched once the best is proved to win.
	nodesAfterWin = 2_000_000
	// longestGuess bounds a line that proves nothing, whose last moves mean little.
	longestGuess = 12
)

// Analyst keeps what the engine has learned from one position for the next. The zero value is ready.
type Analyst struct {
	// mu is held by the analysis that has the engine.
	mu     sync.Mutex
	engine *engine.Engine
}

// Inquiry is what [Pool.Analyse] is asked for.
type Inquiry struct {
	Position rules.Game
	// Nodes, if set, bounds the search. It then has one thread and an empty table, so that it repeats exactly.
	Nodes int
	// Report, if set, gets the lines of each depth.
	Report func([]Assessment)
}

// AnalysingUpTo returns the same engines, with no analysis longer than so many nodes.
func (p *Pool) AnalysingUpTo(nodes int) *Pool {
	bounded := *p
	bounded.analysisNodes = nodes
	return &bounded
}

// Analyse returns the best lines of a game that is not over, the best first. It deepens
// them until the context ends or nothing is left to learn. Its only error is [ErrWithheld].
func (p *Pool) Analyse(ctx context.Context, a *Analyst, in Inquiry) ([]Assessment, error) {
	if p.Withholds(in.Position) {
		return nil, ErrWithheld
	}
	if in.Position.Variant().IsClassic() {
		return p.classicLines(ctx, in.Position), nil
	}

	a.mu.Lock()
	defer a.mu.Unlock()

	var lines []Assessment
	for results := range p.deepen(ctx, a, in) {
		if p.Withholds(in.Position) { // a live game may have come to this position meanwhile
			return nil, ErrWithheld
		}

		lines = p.assessLines(ctx, in.Position, results, lines)
		if in.Report != nil {
			in.Report(lines)
		}
	}
	return lines, nil
}

// deepen yields the engine's lines as they deepen. The search is a coroutine, so that
// a visitor's can give up its place among the server's engines, and go on later.
func (p *Pool) deepen(ctx context.Context, a *Analyst, in Inquiry) iter.Seq[[]engine.Result] {
	return func(yield func([]engine.Result) bool) {
		next, stop := iter.Pull(p.searchInSlices(ctx, a, in))
		defer stop()

		for more := true; more; {
			var results []engine.Result
			more = false // unless the slice runs
			p.runSlice(ctx, func() { results, more = next() })

			if results != nil && !yield(results) {
				return
			}
		}
	}
}

// runSlice gives a visitor's analysis its turn, at their expense. A player's own needs none.
func (p *Pool) runSlice(ctx context.Context, slice func()) {
	if p.analysisThreads > 0 {
		slice()
		return
	}
	p.withWorker(ctx, func(*worker, load) { slice() })
}

// searchInSlices yields after each slice of a search: the lines of a new depth, or else nil.
func (p *Pool) searchInSlices(ctx context.Context, a *Analyst, in Inquiry) iter.Seq[[]engine.Result] {
	return func(yield func([]engine.Result) bool) {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()

		var latest []engine.Result
		sliceEnd := sliceNodes
		wonAt := 0

		analysis := engine.Analysis{Limits: p.analysisLimits(in), Lines: AnalysedLines}
		analysis.Report = func(results []engine.Result) {
			latest = results
			if results[0].WinIn > 0 {
				wonAt = cmp.Or(wonAt, results[0].Nodes)
			}
		}
		analysis.Pause = func(nodes int) {
			if nodes < sliceEnd || ctx.Err() != nil {
				return
			}
			sliceEnd = nodes + sliceNodes

			enough := wonAt > 0 && nodes > wonAt+nodesAfterWin
			if !yield(latest) {
				cancel()
			}
			latest = nil
			if enough {
				cancel()
			}
		}

		if analysis.Limits.Nodes > 0 {
			p.engineOf(a).Forget()
		}
		p.engineOf(a).Analyse(ctx, in.Position.Variant(), in.Position.Position(), analysis)
		if latest != nil {
			yield(latest)
		}
	}
}

func (p *Pool) analysisLimits(in Inquiry) engine.Limits {
	limits := engine.Limits{Nodes: cmp.Or(p.analysisNodes, in.Nodes), Yield: true}
	if limits.Nodes == 0 {
		limits.Threads = p.analysisThreads
	}
	return limits
}

func (p *Pool) engineOf(a *Analyst) *engine.Engine {
	if a.engine != nil {
		return a.engine
	}

	tableBytes := visitorTableBytes
	if p.analysisThreads > 0 && p.analysisNodes == 0 {
		tableBytes = ownTableBytes
	}
	a.engine = engine.New(tableBytes)
	return a.engine
}

// assessLines takes a proved line on to its five, unless the lines before have it so already.
func (p *Pool) assessLines(
	ctx context.Context, position rules.Game, results []engine.Result, before []Assessment,
) []Assessment {
	lines := make([]Assessment, len(results))
	for i, result := range results {
		sameProof := func(a Assessment) bool { return a.Move == result.Move && a.Score == result.Score }
		known := slices.IndexFunc(before, sameProof)

		switch {
		case provedWinner(position, result) == rules.None:
			result.Line = result.Line[:min(len(result.Line), longestGuess)]
		case known >= 0:
			result.Line = before[known].Line
		default:
			result = p.withWholeLine(ctx, position, result)
		}
		lines[i] = newAssessment(position, result)
	}
	return lines
}

// classicLines solves a position of 3x3, to the end of the game.
func (p *Pool) classicLines(ctx context.Context, position rules.Game) []Assessment {
	var lines []Assessment
	var found []rules.Square
	solve := func() {
		for len(lines) < AnalysedLines {
			result := solveClassic(position, found)
			if result.Move == (rules.Square{}) {
				return
			}
			result.Depth = classicSquares - len(position.Position().O) - len(position.Position().X)
			lines = append(lines, newAssessment(position, result))
			found = append(found, result.Move)
		}
	}

	p.paid(ctx, func() time.Duration { return timed(solve) })
	return lines
}
