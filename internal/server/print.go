package server

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"tictactoe/internal/coach"
	"tictactoe/internal/learn"
	"tictactoe/internal/report"
	"tictactoe/internal/store"
	"tictactoe/rules"
)

var (
	errGuestHasNoGames = errors.New("you have no saved games; they are kept for visitors who come with a key")
	errNoGamesYet      = errors.New("you have no saved games")
)

// printJob is a session that only prints. Its client never arrives among the
// players, so is not counted as online and claims no name.
type printJob struct {
	*session
	args *arguments

	// The printer writes to these, since work that is timed must not wait for a client.
	printer report.Printer
	text    bytes.Buffer
	notes   bytes.Buffer
}

// print sends the client the printout that they have asked for.
func (s *session) print(args *arguments) error {
	job := &printJob{session: s, args: args}
	job.printer = report.Printer{
		Out:       &job.text,
		Notes:     &job.notes,
		JSON:      args.print.json,
		Numbering: args.NumberingOr(rules.FromTop),

		PuzzlesCommand: s.puzzlesCommand(),
	}

	err := job.compose()
	if cause := context.Cause(s.ctx); cause != nil {
		// The games may not all have been read. However normal the cause, a script must see a failure.
		return errors.New(cause.Error())
	}

	notesErr := s.sendPaid(s.stderr(), job.notes.Bytes())
	if err != nil {
		return err
	}
	return errors.Join(notesErr, s.sendPaid(s.out, job.text.Bytes()))
}

// sendPaid sends text in pieces, so that the limit on a write is not one on a long text over a slow line.
func (s *session) sendPaid(sink io.Writer, text []byte) error {
	const pieceBytes = 32 << 10

	out := paidOutput{sink: sink, channel: s.channel}
	for piece := range slices.Chunk(text, pieceBytes) {
		if _, err := out.Write(piece); err != nil {
			return err
		}
	}
	return nil
}

// compose writes the printout into the job's buffers.
func (j *printJob) compose() error {
	switch j.args.print.printout() {
	case historyPrintout:
		return j.withOwnGames(j.history)
	case statsPrintout:
		return j.withOwnGames(j.stats)
	case ladderPrintout:
		return j.ladder()
	case puzzlesPrintout:
		return j.paid(j.puzzles)
	case exportPrintout:
		return j.withOwnGames(j.export)
	default:
		return j.withOwnGames(j.review)
	}
}

// paid charges the client's address for formatting. The store and the engines charge for themselves.
func (j *printJob) paid(format func() error) error {
	var err error
	j.payFor(func() { err = format() })
	return err
}

// withOwnGames does some work with the games of the client's key.
func (j *printJob) withOwnGames(work func(report.Shelf) error) error {
	owner := keyOwner(j.client)
	if !owner.IsKey() {
		return errGuestHasNoGames
	}

	saves := j.server.storage.storeOf(owner, j.conn.address)
	defer j.server.storage.closeStore(saves)

	err := work(report.Shelf{Saves: saves, Notes: &j.notes, ListCommand: j.commandWith("--history")})
	switch {
	case errors.Is(err, report.ErrNoGames):
		return errNoGamesYet
	case store.IsProblem(err):
		return fmt.Errorf("that game cannot be read: %w", err)
	}
	return err
}

func (j *printJob) history(shelf report.Shelf) error {
	games := shelf.All(j.ctx)
	return j.paid(func() error { return j.printer.History(shelf.Saves, games, j.args.print.search) })
}

func (j *printJob) stats(shelf report.Shelf) error {
	games := shelf.All(j.ctx)
	return j.paid(func() error { return j.printer.Stats(games) })
}

func (j *printJob) puzzles() error {
	today := learn.DayOf(time.Now())
	return report.PuzzlesJSON(&j.text, j.args.course.List(today, j.args.RuleSet()))
}

func (j *printJob) export(shelf report.Shelf) error {
	game, err := j.gameToExport(shelf)
	if err != nil {
		return err
	}

	request := j.args.print.export
	r, err := request.Record(j.ctx, shelf, j.engines(), game, j.printer.Numbering)
	if err != nil {
		return err
	}
	return j.paid(func() error { return j.printer.Export(r, request.Format) })
}

func (j *printJob) gameToExport(shelf report.Shelf) (store.Game, error) {
	if j.args.print.id == latestID {
		return shelf.Latest(j.ctx)
	}
	return shelf.Find(j.args.print.id)
}

// review judges the latest game, unless that would help with a live one, and keeps the mistakes in it as puzzles.
func (j *printJob) review(shelf report.Shelf) error {
	game, err := shelf.LatestToReview(j.ctx)
	if err != nil {
		return err
	}

	game = game.Under(j.printer.Numbering)
	review, err := shelf.Review(j.ctx, j.engines(), game)
	if err != nil {
		return err
	}
	return j.paid(func() error { return j.printer.Review(game, review) })
}

// engines are at the client's expense, and give no help with their live games.
func (j *printJob) engines() *coach.Pool {
	visitor := j.server.newVisitor(j.client, j.args.token)
	return j.server.engines.PaidBy(j.server.searchShares.Of(j.conn.address)).For(visitor)
}
