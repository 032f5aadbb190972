package store

import (
	"errors"
	"slices"
	"sync"

	"tictactoe/internal/study"
)

// maxVisitorStudyBytes bounds a study in a store with MaxGames, whose disk is somebody else's.
const maxVisitorStudyBytes = 64 << 10

var errBadVariation = errors.New("a variation cannot be played")

// studies has the file of each game whose variations and comments have been used. Those hold
// steps and no tree, since an unfinished game may go on.
type studies struct {
	mu   sync.Mutex
	byID map[ID]*sharedFile[[]study.Step]
}

// Study returns a game with its variations and comments. With an error, it has none.
func (s *Store) Study(g Game) (study.Tree, error) {
	if !isID(string(g.ID)) {
		return study.New(g.Game), nil
	}

	steps, err := s.studyFile(g).read()
	return g.treeOf(steps), err
}

// ChangeStudy applies a change to a game's variations and comments as they then are, so that what
// another copy of the program has added stays. It never waits, and leaves a damaged file alone.
func (s *Store) ChangeStudy(g Game, change func(study.Tree) study.Tree) {
	if !isID(string(g.ID)) {
		s.folder.refuse(g.ID.studyPath(), ErrBadName)
		return
	}

	s.studyFile(g).edit(func(steps *[]study.Step) { *steps = g.stepsOf(change(g.treeOf(*steps))) })
}

// HasRoomFor reports whether a tree is small enough to be kept here. It does no I/O.
func (s *Store) HasRoomFor(tree study.Tree) bool {
	if s.config.MaxGames == 0 {
		return true // a tree's own bounds see to that
	}
	return len(encode(newStudyFile(slices.Collect(tree.Steps())))) <= maxVisitorStudyBytes
}

// treeOf returns the tree of some stored steps as the game is shown.
func (g Game) treeOf(steps []study.Step) study.Tree {
	tree, _ := study.Build(g.asStored().Game, steps) // decoding has checked them
	if g.turned {
		return tree.Flipped()
	}
	return tree
}

// stepsOf is the reverse of treeOf.
func (g Game) stepsOf(tree study.Tree) []study.Step {
	if tree.IsBare() {
		return nil
	}
	if g.turned {
		tree = tree.Flipped()
	}
	return slices.Collect(tree.Steps())
}

func (s *Store) studyFile(g Game) *sharedFile[[]study.Step] {
	s.studies.mu.Lock()
	defer s.studies.mu.Unlock()

	file := s.studies.byID[g.ID]
	if file == nil {
		codec := studyCodec{name: g.ID.studyPath(), start: g.asStored().Game.Rewind(0), maxBytes: maxFileBytes}
		if s.config.MaxGames > 0 {
			codec.maxBytes = maxVisitorStudyBytes
		}
		file = &sharedFile[[]study.Step]{folder: s.folder, name: codec.name, decode: codec.decode, encode: codec.encode}
		s.studies.byID[g.ID] = file
	}
	return file
}

// removeNotes removes what is kept beside a game.
func (s *Store) removeNotes(id ID) {
	s.studies.mu.Lock()
	defer s.studies.mu.Unlock()

	delete(s.studies.byID, id)
	for _, name := range []string{id.studyPath(), id.reviewPath()} {
		if s.folder.isOnDisk(name) || s.folder.pendingChange(name) != nil {
			s.folder.remove(name, checkVersion)
		}
	}
}

// checkVersion returns why a file is none of this release's to remove or replace.
func checkVersion(content []byte) error { return decode(content, new(header)) }
