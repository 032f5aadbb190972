package study

import (
	"errors"
	"slices"

	"tictactoe/rules"
)

// Why a change is refused.
var (
	ErrFull    = errors.New("this game has as many variations and comments as can be kept")
	ErrOwnMove = errors.New("the game's own moves never change")
	ErrIsFirst = errors.New("this line comes first already")
)

// With adds those moves of a line that the tree lacks.
func (t Tree) With(line rules.Game) (Tree, error) {
	if t.Has(line) {
		return t, nil
	}

	grown, _ := t.opened(line)
	return t.replacedBy(grown)
}

// WithComment replaces the comment on a line's last move, and adds the line if need be.
func (t Tree) WithComment(line rules.Game, text string) (Tree, error) {
	changed, path := t.opened(line)
	path[line.Len()].comment = CleanComment(text)
	return t.replacedBy(changed)
}

// Without removes a line's last move, and all that follows it.
func (t Tree) Without(line rules.Game) (Tree, error) {
	if t.IsOwn(line) {
		return t, ErrOwnMove
	}

	changed, path := t.opened(line)
	before := path[line.Len()-1]
	i := before.indexOf(line.Last())
	before.next = slices.Delete(before.next, i, i+1)
	return changed, nil
}

// Promoted puts a line first at every fork on its way. Only the game's own moves stay before it.
func (t Tree) Promoted(line rules.Game) (Tree, error) {
	changed, path := t.opened(line)
	shared := t.Shared(line)

	moved := false
	for n := shared; n < line.Len(); n++ {
		rivals := path[n].next
		if n == shared && n < t.game.Len() {
			rivals = rivals[1:]
		}

		i := slices.Index(rivals, path[n+1])
		copy(rivals[1:i+1], rivals[:i])
		rivals[0] = path[n+1]
		moved = moved || i > 0
	}

	if !moved {
		return t, ErrIsFirst
	}
	return changed, nil
}

// opened returns a tree that has a line, and its nodes along that line, the root first.
// No other tree shares those, so they may be changed.
func (t Tree) opened(line rules.Game) (Tree, []*node) {
	at := t.start().clone()
	path := []*node{at}

	for _, move := range line.Moves() {
		i := at.indexOf(move)
		if i < 0 {
			at = at.add(move)
		} else {
			at.next[i] = at.next[i].clone()
			at = at.next[i]
		}
		path = append(path, at)
	}
	return Tree{game: t.game, root: path[0]}, path
}

func (n *node) clone() *node {
	return &node{move: n.move, comment: n.comment, next: slices.Clone(n.next)}
}

// replacedBy returns a changed tree, unless that is too large.
func (t Tree) replacedBy(changed Tree) (Tree, error) {
	if !changed.size().fits() {
		return t, ErrFull
	}
	return changed, nil
}
