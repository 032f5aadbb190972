package store

import (
	"slices"
	"sync"
)

// maxUnwrittenEdits bounds the memory that a file's edits take while it cannot be written.
const maxUnwrittenEdits = 1000

// sharedFile is a file that every copy of the program changes, such as the
// settings. A copy keeps edits, not contents, and the writer applies them to the
// file as it then is. So no copy undoes what another has done meanwhile.
type sharedFile[T any] struct {
	folder *folder
	name   string
	// decode and encode are called with mu held.
	// decode returns what is usable of a file. Only a [Problem] means that nothing is.
	decode func(content []byte) (T, error)
	// encode returns what is to replace the old content, which is nil if there is no file.
	encode func(value T, old []byte) ([]byte, error)

	mu    sync.Mutex
	edits []func(*T)
	// writing is how many of the edits are being written, over the old content.
	// The disk may have them already, so meanwhile reads start from old.
	writing int
	old     []byte
	// memory is the value, in a folder that has no directory.
	memory T
}

// read returns the value with this copy's edits, written yet or not.
func (s *sharedFile[T]) read() (T, error) {
	defer s.folder.chargeSince(s.folder.now())
	s.mu.Lock()
	defer s.mu.Unlock()

	if s.folder.inMemory() {
		return s.memory, nil
	}
	if s.writing > 0 {
		return s.editedLocked(s.old)
	}

	content, err := s.folder.readIfThere(s.name)
	if err != nil {
		var none T
		return none, Problem{Name: s.name, Err: err}
	}
	return s.editedLocked(content)
}

func (s *sharedFile[T]) editedLocked(content []byte) (value T, err error) {
	if content != nil {
		value, err = s.decode(content)
	}
	if IsProblem(err) {
		return value, err
	}

	for _, edit := range s.edits {
		edit(&value)
	}
	return value, err
}

// edit changes the value without waiting for the disk. The function may be
// called again later, and on another goroutine.
func (s *sharedFile[T]) edit(edit func(*T)) {
	s.mu.Lock()
	defer s.mu.Unlock()

	if s.folder.inMemory() {
		edit(&s.memory)
		return
	}
	if len(s.edits) < maxUnwrittenEdits {
		s.edits = append(s.edits, edit)
	}
	s.folder.submit(s.name, &change{revise: s.beginWriting, done: s.endWriting})
}

func (s *sharedFile[T]) beginWriting(old []byte, _ bool) ([]byte, error) {
	s.mu.Lock()
	defer s.mu.Unlock()

	if len(s.edits) == 0 {
		return nil, nil // they went with an earlier write
	}
	s.writing = len(s.edits)
	s.old = old

	value, err := s.editedLocked(old)
	if IsProblem(err) {
		return nil, err
	}
	return s.encode(value, old)
}

// endWriting forgets the edits that were written, or that never can be.
func (s *sharedFile[T]) endWriting(failure error) {
	s.mu.Lock()
	defer s.mu.Unlock()

	if failure == nil || IsProblem(failure) {
		s.edits = slices.Delete(s.edits, 0, s.writing)
	}
	s.writing = 0
	s.old = nil
}
