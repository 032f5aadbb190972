package store

import (
	"errors"
	"strings"

	"tictactoe/internal/movelist"
	"tictactoe/internal/study"
	"tictactoe/rules"
)

var errStudyTooLarge = errors.New("it has more variations and comments than are kept here")

// studyFile is a game's variations and comments as they are stored.
type studyFile struct {
	header
	Lines []lineFields `json:"lines"`
}

// lineFields is a run of moves, which goes on from the first so many of the line before it.
type lineFields struct {
	After int    `json:"after"`
	Moves string `json:"moves,omitempty"`
	// Comment is on the last move. With no moves at all, it is on the start.
	Comment string `json:"comment,omitempty"`
}

func newStudyFile(steps []study.Step) studyFile {
	f := studyFile{header: header{Version: version3}, Lines: []lineFields{}}

	// A run ends at a comment, and where the next step leaves it.
	from := 0
	for i, step := range steps {
		goesOn := i+1 < len(steps) && steps[i+1].Number == step.Number+1
		if goesOn && step.Comment == "" {
			continue
		}
		f.Lines = append(f.Lines, newLineFields(steps[from:i+1]))
		from = i + 1
	}
	return f
}

func newLineFields(run []study.Step) lineFields {
	var names []string
	for _, step := range run {
		if step.Number > 0 {
			names = append(names, step.Move.String())
		}
	}

	last := run[len(run)-1]
	return lineFields{After: last.Number - len(names), Moves: strings.Join(names, " "), Comment: last.Comment}
}

func (f studyFile) steps() ([]study.Step, error) {
	var steps []study.Step
	for _, line := range f.Lines {
		moves, err := movelist.Parse(line.Moves)
		if err != nil || line.After < 0 || (len(moves) == 0 && line.After > 0) {
			return nil, damaged(errBadVariation)
		}

		if len(moves) == 0 {
			steps = append(steps, study.Step{})
		}
		for i, move := range moves {
			steps = append(steps, study.Step{Number: line.After + i + 1, Move: move})
		}
		steps[len(steps)-1].Comment = line.Comment
	}
	return steps, nil
}

// studyCodec reads and writes one game's file.
type studyCodec struct {
	name string
	// start is the position before the game's first move.
	start    rules.Game
	maxBytes int
}

func (c studyCodec) decode(content []byte) ([]study.Step, error) {
	var f studyFile
	if err := decode(content, &f); err != nil {
		return nil, Problem{Name: c.name, Err: err}
	}

	steps, err := f.steps()
	if err != nil {
		return nil, Problem{Name: c.name, Err: err}
	}
	if _, losses := study.Build(c.start, steps); losses.Illegal {
		return nil, Problem{Name: c.name, Err: damaged(errBadVariation)}
	}
	return steps, nil
}

func (c studyCodec) encode(steps []study.Step, old []byte) ([]byte, error) {
	var understood studyFile
	_ = decode(old, &understood) // the writer has read it already, if there is one

	content := encodeOver(old, understood, newStudyFile(steps))
	if len(content) > c.maxBytes {
		return nil, errStudyTooLarge
	}
	return content, nil
}
