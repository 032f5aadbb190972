// Package gomocup speaks the protocol by which Gomocup's managers run an engine.
// docs/formats.md lists the commands.
package gomocup

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"tictactoe/internal/engine"
	"tictactoe/rules"
)

// session is the state of one conversation with a manager.
type session struct {
	in      input
	out     io.Writer
	version string

	settings settings
	board    board
	// asked is when the latest command was complete, from which the manager times its answer.
	asked time.Time

	engine *engine.Engine
	// tableBytes is what the engine was made with.
	tableBytes int
}

// Serve answers commands until END or the end of the input.
func Serve(ctx context.Context, in io.Reader, out io.Writer, version string) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	s := &session{in: readInput(ctx, in), out: out, version: version, settings: defaultSettings()}

	for {
		reply, err := s.answerNext(ctx)
		switch {
		case errors.Is(err, errEnd):
			return nil
		case errors.Is(err, errUnreadable):
			return err
		case err != nil:
			reply = "ERROR " + err.Error()
		}

		if reply == "" {
			continue
		}
		if _, err := fmt.Fprintln(out, reply); err != nil {
			return err
		}
	}
}

// answerNext reads one command and obeys it. The reply is empty if none is due, and
// means nothing if there is an error.
func (s *session) answerNext(ctx context.Context) (string, error) {
	line, err := s.in.next()
	if err != nil {
		return "", err
	}
	s.asked = time.Now()

	singleSpaced := strings.Join(strings.Fields(line), " ")
	command, argument, _ := strings.Cut(singleSpaced, " ")

	switch strings.ToUpper(command) {
	case "ABOUT":
		return fmt.Sprintf(`name="tictactoe", version=%q, author="The tictactoe authors"`, s.version), nil
	case "INFO":
		remark := s.settings.set(argument)
		s.prepareEngine()
		return remark, nil
	case "START":
		s.prepareEngine()
		return "OK", s.startSquare(argument)
	case "RECTSTART":
		return "OK", s.startRectangle(argument)
	case "RESTART":
		return "OK", s.board.clear()
	case "TAKEBACK":
		return "OK", s.takeBack(argument)
	case "BEGIN":
		return s.move(ctx, s.board)
	case "TURN":
		return s.answerTurn(ctx, argument)
	case "BOARD":
		return s.answerBoard(ctx)
	case "SWAP2BOARD":
		return s.answerSwap2(ctx)
	default:
		return fmt.Sprintf("UNKNOWN %s is no command", quote(command)), nil
	}
}

// startSquare takes the length of a side.
func (s *session) startSquare(argument string) error {
	side, err := parseNumbers(argument, 1)
	if err != nil {
		return err
	}
	return s.board.start(side[0], side[0])
}

// startRectangle takes "width,height".
func (s *session) startRectangle(argument string) error {
	size, err := parseNumbers(argument, 2)
	if err != nil {
		return err
	}
	return s.board.start(size[0], size[1])
}

func (s *session) takeBack(point string) error {
	square, err := parsePoint(point)
	if err != nil {
		return err
	}
	return s.board.remove(square)
}

// answerTurn replies to the opponent's move.
func (s *session) answerTurn(ctx context.Context, point string) (string, error) {
	square, err := parsePoint(point)
	if err != nil {
		return "", err
	}
	next := s.board
	if err := next.add(square, opponentsStone); err != nil {
		return "", err
	}
	return s.move(ctx, next)
}

// answerBoard reads a whole position, and moves in it.
func (s *session) answerBoard(ctx context.Context) (string, error) {
	stones, err := s.readUntilDone()
	if err != nil {
		return "", err
	}

	next := s.board
	if err := next.clear(); err != nil {
		return "", err
	}
	for _, stone := range stones {
		square, owner, err := parseStone(stone)
		if err != nil {
			return "", err
		}
		if err := next.add(square, owner); err != nil {
			return "", err
		}
	}
	return s.move(ctx, next)
}

// readUntilDone reads the rest of a command of many lines.
func (s *session) readUntilDone() ([]string, error) {
	lines, err := s.in.untilDone()
	s.asked = time.Now()
	return lines, err
}

// variant returns the board's size together with the rules that INFO has set.
func (s *session) variant() (rules.Variant, error) {
	if !s.board.started {
		return rules.Variant{}, errNotStarted
	}
	set, known := ruleSets[s.settings.rule]
	if !known {
		return rules.Variant{}, fmt.Errorf("rule %d is not played here: only 0, 1, 4 and 9", s.settings.rule)
	}
	return s.board.variant.WithRules(set), nil
}
