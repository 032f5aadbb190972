package report

import (
	"context"
	"errors"
	"io"
	"time"

	"tictactoe/internal/coach"
	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/internal/record"
	"tictactoe/internal/store"
	"tictactoe/internal/study"
	"tictactoe/rules"
)

// Export is how a game is to be written.
type Export struct {
	Format record.Format
	// Review adds the verdicts.
	Review bool
}

// Check refuses what does not go together.
func (e Export) Check() error {
	if e.Review && e.Format != record.SGF {
		return errors.New("only sgf can hold the comments and variations of --review")
	}
	return nil
}

// Record returns all that a file is to have of a saved game.
func (e Export) Record(
	ctx context.Context, shelf Shelf, engines *coach.Pool, game store.Game, numbering rules.Numbering,
) (record.Record, error) {
	game = game.Under(numbering)
	tree := shelf.Study(game)
	names := phrase.Names(game.Opponent)

	// An analysis board has no game, so its main line stands in for one.
	if game.Analysis {
		tree = tree.WithMainLineAsGame()
		game.Round = match.New(tree.Game(), match.Host).Round
		names = match.BySeat[string]{}
	}

	if e.Review {
		review, err := shelf.Review(ctx, engines, game)
		if err != nil {
			return record.Record{}, err
		}
		tree = withVerdicts(tree, review, names, numbering)
	}

	r := record.Of(game.Round, names)
	r.Tags = game.Tags
	r.Study = tree
	if !game.Opponent.Imported && e.Format == record.SGF {
		r.Date = game.Updated.Local().Format(time.DateOnly)
	}
	return r, nil
}

// Export writes a game as a file, with notes of anything that the format cannot hold.
func (p Printer) Export(r record.Record, format record.Format) error {
	text, notes, err := record.Write(r, format, p.Numbering)
	if err != nil {
		return err
	}
	for _, note := range notes {
		Remark(p.Notes, phrase.FileNote(note))
	}
	_, err = io.WriteString(p.Out, text)
	return err
}

// withVerdicts returns a tree with each verdict of a finished review as a comment, and its better move as a variation.
func withVerdicts(
	tree study.Tree, review coach.Review, names match.BySeat[string], numbering rules.Numbering,
) study.Tree {
	game := tree.Game()
	name := phrase.On(game.Variant(), numbering)

	var steps []study.Step
	for n, move := range game.Moves() {
		own := study.Step{Number: n + 1, Move: move}

		if fault, ok := review.Fault(n); ok {
			for i, better := range betterLine(fault) {
				steps = append(steps, study.Step{Number: n + 1 + i, Move: better})
			}
			own.Comment = phrase.Judgement(fault, names, name)
		}
		steps = append(steps, own)
	}

	verdicts, _ := study.Build(game, steps) // a review's moves are legal, and few
	return tree.Merged(verdicts)
}

// betterLine returns all of a line that is proved, and of any other only the first move.
func betterLine(fault coach.Fault) []rules.Square {
	switch {
	case fault.OnBalance:
		return nil
	case fault.WinIn > 0 && len(fault.Line) > 0:
		return fault.Line
	}
	return []rules.Square{fault.Move}
}
