// Package study is what is kept beside a game's own moves: the variations and
// comments of a [Tree], and the [Tags] that a file gives.
//
// A place in a tree is named by a line, which is the game of the moves that lead to it.
package study

import (
	"iter"
	"slices"

	"tictactoe/rules"
)

// Tree is a game, and the variations and comments that have been added to it. The game's own
// moves are always its main line. It is a value: a change returns a new tree.
type Tree struct {
	game rules.Game
	// root is the position before the first move. It is nil until something is added.
	root *node
}

// node is a move. Trees share nodes, so none is changed once it is in a tree.
type node struct {
	move    rules.Square
	comment string
	// next has the main line first.
	next []*node
}

// New returns the tree of a game to which nothing has been added.
func New(game rules.Game) Tree { return Tree{game: game} }

// Game returns the game that is studied.
func (t Tree) Game() rules.Game { return t.game }

// IsBare reports whether the tree holds nothing but the game's own moves.
func (t Tree) IsBare() bool { return t.root == nil || t.size() == size{moves: t.game.Len()} }

// Has reports whether a line is in the tree.
func (t Tree) Has(line rules.Game) bool { return t.find(line) != nil }

// Comment returns what is said of a line's last move, or of the start if it has none.
func (t Tree) Comment(line rules.Game) string {
	found := t.find(line)
	if found == nil {
		return ""
	}
	return found.comment
}

// Comments returns what is said of each move of a line.
func (t Tree) Comments(line rules.Game) []string {
	comments := make([]string, line.Len())
	for n, at := range t.along(line) {
		if n > 0 {
			comments[n-1] = at.comment
		}
	}
	return comments
}

// Forks yields, for each position of a line, how many moves lead to it and the moves that follow it.
func (t Tree) Forks(line rules.Game) iter.Seq2[int, []rules.Square] {
	return func(yield func(int, []rules.Square) bool) {
		for n, at := range t.along(line) {
			if !yield(n, at.nextMoves()) {
				return
			}
		}
	}
}

// Next returns the moves that follow a line, the main one first.
func (t Tree) Next(line rules.Game) []rules.Square {
	found := t.find(line)
	if found == nil {
		return nil
	}
	return found.nextMoves()
}

// End follows a line by its main moves as far as they go. The game's own line ends with the game.
func (t Tree) End(line rules.Game) rules.Game {
	if t.IsOwn(line) && line.Len() < t.game.Len() {
		return t.game
	}

	for at := t.find(line); at != nil && len(at.next) > 0; at = at.next[0] {
		line, _ = line.PlayOrLose(at.next[0].move) // a tree has only legal moves
	}
	return line
}

// IsOwn reports whether a line keeps to the game's own moves.
func (t Tree) IsOwn(line rules.Game) bool { return t.game.Rewind(line.Len()) == line }

// Shared counts the moves of a line before it leaves the game.
func (t Tree) Shared(line rules.Game) int {
	own := t.game.Moves()
	for n, move := range line.Moves() {
		if n == len(own) || move != own[n] {
			return n
		}
	}
	return line.Len()
}

// start returns the root, which for a bare tree is made on demand, since most are never looked into.
func (t Tree) start() *node {
	if t.root != nil {
		return t.root
	}

	root := &node{}
	last := root
	for _, move := range t.game.Moves() {
		last = last.add(move)
	}
	return root
}

// find returns the last node of a line, or nil if the tree lacks it.
func (t Tree) find(line rules.Game) *node {
	path := t.along(line)
	if len(path) <= line.Len() {
		return nil
	}
	return path[line.Len()]
}

// along returns the nodes of a line, the root first, as far as the tree has them.
func (t Tree) along(line rules.Game) []*node {
	path := []*node{t.start()}
	for n, move := range line.Moves() {
		i := path[n].indexOf(move)
		if i < 0 {
			break
		}
		path = append(path, path[n].next[i])
	}
	return path
}

func (n *node) nextMoves() []rules.Square {
	moves := make([]rules.Square, len(n.next))
	for i, next := range n.next {
		moves[i] = next.move
	}
	return moves
}

func (n *node) indexOf(move rules.Square) int {
	return slices.IndexFunc(n.next, func(next *node) bool { return next.move == move })
}

// add gives a node that is in no tree yet one more move, and returns that.
func (n *node) add(move rules.Square) *node {
	added := &node{move: move}
	n.next = append(n.next, added)
	return added
}
