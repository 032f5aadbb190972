package analysis

import (
	"errors"
	"fmt"
	"slices"

	"tictactoe/internal/study"
	"tictactoe/internal/work"
	"tictactoe/rules"
)

// Why a request is refused.
var (
	ErrLongComment = fmt.Errorf("a comment has at most %d bytes", study.MaxCommentBytes)
	ErrNoOtherMove = errors.New("no other move has been tried here")
	ErrNoWin       = errors.New("no way to win is known here")
)

// edit is a change to a tree. It is made here, and again to the tree that the store has.
type edit func(study.Tree) (study.Tree, error)

// Play makes a move, which becomes a variation unless the tree has it.
func (b *Board) Play(square rules.Square) ([]work.Effect, error) {
	next, err := b.Position.Play(square)
	if err != nil {
		return nil, err
	}

	saving, err := b.add(next)
	if err != nil {
		return nil, err
	}
	return append(saving, b.GoTo(next)...), nil
}

// Follow adds a line of play from some position, and goes to its first move. Stepping on then shows the rest.
func (b *Board) Follow(from rules.Game, moves []rules.Square) ([]work.Effect, error) {
	end := from
	for _, move := range moves {
		next, err := end.Play(move)
		if err != nil {
			return nil, err
		}
		end = next
	}

	saving, err := b.add(end)
	if err != nil {
		return nil, err
	}
	b.Line = b.Tree.End(end)
	b.lineFrom = from.Len()
	return append(saving, b.Seek(from.Len()+1)...), nil
}

func (b *Board) add(line rules.Game) ([]work.Effect, error) {
	if b.Tree.Has(line) {
		return nil, nil
	}
	return b.change(func(t study.Tree) (study.Tree, error) { return t.With(line) })
}

// SetComment replaces the comment on the move that led to the position.
func (b *Board) SetComment(text string) ([]work.Effect, error) {
	line := b.Position
	switch {
	case len(text) > study.MaxCommentBytes:
		return nil, ErrLongComment
	case study.CleanComment(text) == b.Tree.Comment(line):
		return nil, nil
	}
	return b.change(func(t study.Tree) (study.Tree, error) { return t.WithComment(line, text) })
}

// Promote puts the variation that the position is in before its rivals.
func (b *Board) Promote() ([]work.Effect, error) {
	line := b.Position
	if b.InGame() {
		return nil, study.ErrOwnMove
	}
	return b.change(func(t study.Tree) (study.Tree, error) { return t.Promoted(line) })
}

// Delete removes the move that led to the position, and all that follows it.
func (b *Board) Delete() ([]work.Effect, error) {
	line := b.Position
	saving, err := b.change(func(t study.Tree) (study.Tree, error) { return t.Without(line) })
	if err != nil {
		return nil, err
	}
	return append(saving, b.GoTo(line.Rewind(line.Len()-1))...), nil
}

// OtherMove goes to the next of the moves that were tried in place of the last one, or for -1 to the one before.
func (b *Board) OtherMove(step int) ([]work.Effect, error) {
	before := b.Position.Rewind(b.Position.Len() - 1)
	moves := b.Tree.Next(before)
	if b.Position.Len() == 0 || len(moves) < 2 {
		return nil, ErrNoOtherMove
	}

	other := (slices.Index(moves, b.Position.Last()) + step + len(moves)) % len(moves)
	position, _ := before.PlayOrLose(moves[other]) // a tree has only legal moves
	return b.GoTo(position), nil
}

// change makes an edit, and has it saved.
func (b *Board) change(apply edit) ([]work.Effect, error) {
	before := b.Tree
	after, err := apply(before)
	if err != nil {
		return nil, err
	}
	if !b.fits(after) && b.fits(before) {
		return nil, study.ErrFull
	}

	b.Tree = after
	if !b.loaded {
		b.earlyEdits = append(b.earlyEdits, apply)
	}
	saving := saveEdit{subject: b.subject(), identified: b.loaded, review: b.Review, before: before, apply: apply}
	return []work.Effect{saving}, nil
}

// Variation is a line that leaves another.
type Variation struct {
	// Start is the position after its first move, and End after the last of its main line.
	Start, End rules.Game
}

// Moves returns the variation's own moves.
func (v Variation) Moves() []rules.Square { return v.End.Moves()[v.Start.Len()-1:] }

// Variations returns those that leave the line, in the order of its moves.
func (b *Board) Variations() []Variation {
	moves := b.Line.Moves()

	var variations []Variation
	for n, next := range b.Tree.Forks(b.Line) {
		for _, move := range next {
			if n < len(moves) && move == moves[n] {
				continue
			}
			start, _ := b.Line.Rewind(n).PlayOrLose(move) // a tree has only legal moves
			variations = append(variations, Variation{Start: start, End: b.Tree.End(start)})
		}
	}
	return variations
}
