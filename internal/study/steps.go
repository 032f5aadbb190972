package study

import (
	"iter"
	"slices"
	"strings"

	"tictactoe/rules"
)

// Step is a move of a tree, as a file lists it: a whole line before the variations that leave it.
type Step struct {
	// Number counts from 1, so the move follows the latest step whose number is one less.
	// The step of number 0 has no move, and holds the comment on the start.
	Number  int
	Move    rules.Square
	Comment string
}

// Steps yields all of a tree, the start first.
func (t Tree) Steps() iter.Seq[Step] {
	return func(yield func(Step) bool) { t.start().walk(0, yield) }
}

func (n *node) walk(number int, yield func(Step) bool) bool {
	if !yield(Step{Number: number, Move: n.move, Comment: n.comment}) {
		return false
	}
	for _, next := range n.next {
		if !next.walk(number+1, yield) {
			return false
		}
	}
	return true
}

// Losses is what [Build] has left out.
type Losses struct {
	// Illegal is set if a line was cut at a move that cannot be played, and Excess if something was over a bound.
	Illegal, Excess bool
}

// Build returns the tree of a game with some steps, which may come from anywhere.
// Steps that repeat a move are one move, with the comments of both.
func Build(game rules.Game, steps []Step) (Tree, Losses) {
	b := builder{size: size{moves: game.Len()}}
	root := New(game).start()
	b.path = []place{{node: root, line: game.Rewind(0)}}

	for _, step := range steps {
		if b.reach(step) {
			b.comment(step.Comment)
		}
	}
	return Tree{game: game, root: root}, b.losses
}

type builder struct {
	// path leads to the latest step, or as far towards it as could be played.
	path   []place
	size   size
	losses Losses
}

type place struct {
	node *node
	line rules.Game
}

// reach makes the path end in a step, and reports whether it could.
func (b *builder) reach(step Step) bool {
	if step.Number < 0 || step.Number > len(b.path) {
		b.losses.Illegal = b.losses.Illegal || !b.losses.Excess
		return false
	}
	b.path = b.path[:max(step.Number, 1)]
	if step.Number == 0 {
		return true
	}

	before := b.path[len(b.path)-1]
	line, err := before.line.PlayOrLose(step.Move)
	i := before.node.indexOf(step.Move)
	switch {
	case err != nil:
		b.losses.Illegal = true
		return false
	case i >= 0:
		b.path = append(b.path, place{node: before.node.next[i], line: line})
	case b.size.moves == MaxMoves:
		b.losses.Excess = true
		return false
	default:
		b.size.moves++
		b.path = append(b.path, place{node: before.node.add(step.Move), line: line})
	}
	return true
}

// comment adds some text to the latest step's, without saying twice what both begin with.
func (b *builder) comment(text string) {
	at := b.path[len(b.path)-1].node
	if len(text) > MaxCommentBytes {
		b.losses.Excess = true
	}
	text = CleanComment(text)
	isSaid := strings.Contains("\n"+at.comment, "\n"+text)
	if isSaid {
		return
	}

	both := at.comment + "\n" + text
	extends := strings.HasPrefix(text, at.comment)
	if extends {
		both = text
	}
	total := b.size.textBytes + len(both) - len(at.comment)
	if len(both) > MaxCommentBytes || total > MaxTextBytes {
		b.losses.Excess = true
		return
	}
	at.comment = both
	b.size.textBytes = total
}

// Merged returns a tree with all that another has too, as far as it fits.
func (t Tree) Merged(other Tree) Tree {
	steps := slices.AppendSeq(slices.Collect(t.Steps()), other.Steps())
	merged, _ := Build(t.game, steps)
	return merged
}

// Holds reports whether merging another tree would add nothing.
func (t Tree) Holds(other Tree) bool {
	return slices.Equal(slices.Collect(t.Steps()), slices.Collect(t.Merged(other).Steps()))
}

// WithMainLineAsGame returns the same moves, as the tree of a game that went to the end of the main line.
func (t Tree) WithMainLineAsGame() Tree { return Tree{game: t.End(t.game), root: t.root} }
