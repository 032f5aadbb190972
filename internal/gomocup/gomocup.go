// Package gomocup speaks the protocol by which Gomocup's managers run an engine.
// docs/formats.md lists the commands.
package gomocup

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"strings"

	"tictactoe/internal/engine"
)

// brain is the state of one conversation with a manager.
type brain struct {
	ctx      context.Context
	in       input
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
	b := &brain{ctx: ctx, in: readInput(ctx, in), version: version, settings: defaultSettings()}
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
		return b.settings.set(rest), nil
	case "START":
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
		return b.readBoard()
	}
	return fmt.Sprintf("UNKNOWN %+.32q is no command", command), nil
}

// readBoard reads to DONE even past a bad line, so that one command gets one reply.
func (b *brain) readBoard() (string, error) {
	next := b.board
	fault := next.clear()
	for {
		line, err := b.in.next()
		switch {
		case isLast(err):
			return "", err
		case strings.EqualFold(line, "DONE") && fault != nil:
			return "", fault
		case strings.EqualFold(line, "DONE"):
			return b.move(next)
		case fault == nil && err != nil:
			fault = err
		case fault == nil && line != "":
			next, fault = next.with(line)
		}
	}
}

// move answers a position. Only then does it become the board, so that a refused
// command changes nothing.
func (b *brain) move(next board) (string, error) {
	if !next.started {
		return "", errNotStarted
	}
	if b.settings.rule != freestyle {
		return "", fmt.Errorf("rule %d is not played here: only rule 0, five or more in a row", b.settings.rule)
	}
	if bytes := b.settings.tableBytes(); b.engine == nil || bytes != b.tableBytes {
		b.engine = nil
		debug.FreeOSMemory() // or both tables would count
		b.engine, b.tableBytes = engine.New(bytes), bytes
	}
	ctx, cancel := b.in.untilEnd(b.ctx)
	defer cancel()
	move := b.engine.Search(ctx, next.Position, b.settings.limits(next.vacant())).Move
	if !next.Variant.Contains(move) {
		return "", errors.New("the board is full")
	}
	next.Own = append(next.Own, move)
	b.board = next
	return fmt.Sprintf("%d,%d", move.Column-1, move.Row-1), nil
}
