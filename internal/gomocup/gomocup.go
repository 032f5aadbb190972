// Package gomocup speaks the protocol by which Gomocup's managers run an engine.
// docs/formats.md lists the commands.
package gomocup

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"strings"
	"time"

	"tictactoe/internal/engine"
	"tictactoe/rules"
)

// brain is the state of one conversation with a manager.
type brain struct {
	ctx      context.Context
	in       input
	out      io.Writer
	version  string
	settings settings
	board    board
	engine   *engine.Engine
	// tableBytes is what the engine was made with.
	tableBytes int
}

// Serve answers commands until END or the end of the input.
func Serve(ctx context.Context, in io.Reader, out io.Writer, version string) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	b := &brain{ctx: ctx, in: readInput(ctx, in), out: out, version: version, settings: defaultSettings()}
	for {
		reply := ""
		line, err := b.in.next()
		if err == nil {
			reply, err = b.obey(line)
		}
		if errors.Is(err, errEnd) {
			return nil
		} else if isLast(err) {
			return fmt.Errorf("cannot read the manager's commands: %w", err)
		}
		if err != nil {
			reply = "ERROR " + err.Error()
		}
		if reply != "" {
			if _, err := fmt.Fprintln(out, reply); err != nil {
				return err
			}
		}
	}
}

func (b *brain) obey(line string) (reply string, err error) {
	command, rest, _ := strings.Cut(strings.Join(strings.Fields(line), " "), " ")
	switch strings.ToUpper(command) {
	case "ABOUT":
		return fmt.Sprintf(`name="tictactoe", version=%q, author="The tictactoe authors"`, b.version), nil
	case "INFO":
		remark := b.settings.set(rest)
		engine.Prepare(ruleSets[b.settings.rule]) // before the clock of a move runs
		return remark, nil
	case "START":
		engine.Prepare(ruleSets[b.settings.rule])
		return "OK", b.board.start(rest + "," + rest)
	case "RECTSTART":
		return "OK", b.board.start(rest)
	case "RESTART":
		return "OK", b.board.clear()
	case "TAKEBACK":
		return "OK", b.board.takeBack(rest)
	case "BEGIN":
		return b.move(b.board)
	case "TURN":
		next, err := b.board.with(rest + ",2")
		if err != nil {
			return "", err
		}
		return b.move(next)
	case "BOARD":
		return b.untilDone(b.answerBoard)
	case "SWAP2BOARD":
		return b.untilDone(b.swap2)
	}
	return fmt.Sprintf("UNKNOWN %+.32q is no command", command), nil
}

// untilDone reads to DONE even past a bad line, so that one command gets one reply.
func (b *brain) untilDone(answer func(lines []string) (string, error)) (string, error) {
	var lines []string
	var fault error
	for {
		line, err := b.in.next()
		switch done := strings.EqualFold(line, "DONE"); {
		case isLast(err):
			return "", err
		case done && fault != nil:
			return "", fault
		case done:
			return answer(lines)
		case len(lines) <= rules.MaxSide*rules.MaxSide: // more are sure to be refused
			lines, fault = append(lines, line), cmp.Or(fault, err)
		}
	}
}

func (b *brain) answerBoard(stones []string) (string, error) {
	next := b.board
	err := next.clear()
	for i := 0; i < len(stones) && err == nil; i++ {
		next, err = next.with(stones[i])
	}
	if err != nil {
		return "", err
	}
	return b.move(next)
}

// ruleSets gives the protocol's number for each rule set.
var ruleSets = map[int]rules.RuleSet{0: rules.Freestyle, 1: rules.Exact, 4: rules.Renju, 9: rules.Caro}

func (b *brain) variant(of board) (rules.Variant, error) {
	set, known := ruleSets[b.settings.rule]
	switch {
	case !of.started:
		return of.variant, errNotStarted
	case !known:
		return of.variant, fmt.Errorf("rule %d is not played here: only 0, 1, 4 and 9", b.settings.rule)
	}
	return of.variant.WithRules(set), nil
}

// move answers a position. Only then does it become the board, so that a refused
// command changes nothing.
func (b *brain) move(next board) (string, error) {
	variant, err := b.variant(next)
	if err != nil {
		return "", err
	}
	began := time.Now()
	if bytes := b.settings.tableBytes(); b.engine == nil || bytes != b.tableBytes {
		b.engine = nil
		debug.FreeOSMemory() // or both tables would count
		b.engine, b.tableBytes = engine.New(bytes), bytes
	}
	ctx, cancel := b.in.untilEnd(b.ctx)
	defer cancel()
	limits := b.settings.limits(next.vacant())
	limits.Time = max(limits.Time-time.Since(began), time.Millisecond)
	reported := began
	limits.Progress = func(r engine.Result) {
		if time.Since(reported) >= reportInterval {
			reported = time.Now()
			b.report(r)
		}
	}
	result := b.engine.Search(ctx, variant, next.position(), limits)
	switch {
	case next.vacant() == 0:
		return "", errors.New("the board is full")
	case !variant.Contains(result.Move):
		return "", errors.New("every empty point is forbidden")
	}
	b.report(result)
	next.own = append(next.own, result.Move)
	b.board = next
	return pointName(result.Move), nil
}

const reportInterval = 100 * time.Millisecond

// report writes a MESSAGE. A failure is met again by the reply that follows.
func (b *brain) report(r engine.Result) {
	score := fmt.Sprintf("%+d", r.Score)
	if r.WinIn > 0 {
		score = fmt.Sprint("win in ", r.WinIn)
	} else if r.LossIn > 0 {
		score = fmt.Sprint("loss in ", r.LossIn)
	}
	var line []string
	for _, move := range r.Line {
		line = append(line, pointName(move))
	}
	_, _ = fmt.Fprintf(b.out, "MESSAGE depth %d, score %s, nodes %d, line %s\n", r.Depth, score, r.Nodes, strings.Join(line, " "))
}
