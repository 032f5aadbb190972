package store

import (
	"errors"

	"tictactoe/internal/coach"
	"tictactoe/internal/learn"
)

// learningPath is a file of its own, since older releases drop unknown fields when they write the progress.
const learningPath = "learning" + extension

// learningFile is a [learn.Log] as it is stored.
type learningFile struct {
	header
	Rated   int                  `json:"rated,omitempty"`
	Tries   []ratedTryFields     `json:"tries,omitempty"`
	Returns map[string]learn.Day `json:"returns,omitempty"`
	Streak  streakFields         `json:"streak,omitzero"`
	Hinted  []string             `json:"hinted,omitempty"`
}

type ratedTryFields struct {
	Theme   coach.Theme   `json:"theme"`
	Outcome learn.Outcome `json:"outcome"`
	Rating  int           `json:"rating"`
}

type streakFields struct {
	Days int       `json:"days"`
	Last learn.Day `json:"last"`
	Best int       `json:"best"`
}

var errImpossibleNumber = errors.New("a rating or a count is out of range")

// Learner reads how the player stands with the puzzles today. That can be used even with
// an error: what could not be read is a newcomer's.
func (s *Store) Learner() (learn.Learner, error) {
	progress, progressErr := s.Progress()
	log, logErr := s.learning.read()

	learner := learn.Learner{Progress: progress, Log: log.Clone(), Today: s.config.Today()}
	if progressErr != nil {
		return learner, progressErr
	}
	return learner, logErr
}

// NoteTry records how a try at a puzzle went.
func (s *Store) NoteTry(puzzle coach.Puzzle, outcome learn.Outcome) {
	learner, _ := s.Learner() // a problem was reported when the puzzle was chosen
	try, counts := learner.TryAt(puzzle, outcome)
	if !counts {
		return
	}

	s.ChangeProgress(func(progress *coach.Progress) { progress.Note(puzzle.ID, outcome.Solves()) })
	s.changeLog(func(log *learn.Log) { log.Note(try) })
}

// NoteHint records that the puzzle of an ID has had a hint.
func (s *Store) NoteHint(id string) {
	s.changeLog(func(log *learn.Log) { log.NoteHint(id) })
}

// NoteDaily records that the puzzle of a day was solved.
func (s *Store) NoteDaily(day learn.Day) {
	s.changeLog(func(log *learn.Log) { log.Streak.Extend(day) })
}

// changeLog is to the log what [Store.ChangeProgress] is to the progress.
func (s *Store) changeLog(change func(*learn.Log)) {
	if _, err := s.learning.read(); err != nil {
		return
	}

	s.learning.edit(func(log *learn.Log) {
		*log = log.Clone()
		change(log)
	})
}

func decodeLearning(content []byte) (learn.Log, error) {
	var f learningFile
	if err := decode(content, &f); err != nil {
		return learn.Log{}, Problem{Name: learningPath, Err: err}
	}
	if !f.inRange() {
		return learn.Log{}, Problem{Name: learningPath, Err: damaged(errImpossibleNumber)}
	}

	log := learn.Log{Rated: f.Rated, Returns: f.Returns, Streak: learn.Streak(f.Streak), Hinted: f.Hinted}
	for _, try := range f.Tries {
		log.Tries = append(log.Tries, learn.RatedTry(try))
	}
	return log, nil
}

func (f learningFile) inRange() bool {
	const highestRating = 9999

	for _, try := range f.Tries {
		if try.Rating < 1 || try.Rating > highestRating {
			return false
		}
	}
	return min(f.Rated, f.Streak.Days, f.Streak.Best) >= 0
}

func encodeLearning(log learn.Log, old []byte) ([]byte, error) {
	var previous learningFile
	_ = decode(old, &previous) // it fails only if there is no file

	f := learningFile{
		header:  header{Version: version3},
		Rated:   log.Rated,
		Returns: log.Returns,
		Streak:  streakFields(log.Streak),
		Hinted:  log.Hinted,
	}
	for _, try := range log.Tries {
		f.Tries = append(f.Tries, ratedTryFields(try))
	}
	return encodeOver(old, previous, f), nil
}
