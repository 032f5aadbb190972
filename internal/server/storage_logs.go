package server

import (
	"cmp"
	"context"

	"tictactoe/internal/store"
)

// namedLog is one of the server's logs of rows, whatever those are.
type namedLog struct {
	name string
	file interface {
		Flush(ctx context.Context) error
		Close() error
	}
	// failing is what was last said of it.
	failing bool
}

// openLog opens a log that the storage then watches and closes.
func openLog[Row any](s *storage, name string) (*store.Log[Row], []Row) {
	file, rows, problem := store.OpenLog[Row](s.dir, name)
	if problem != nil {
		s.log.Warn("a file cannot be read whole", "reason", problem)
	}

	s.logs = append(s.logs, namedLog{name: name, file: file})
	return file, rows
}

// checkLogs returns why one is not being written, if one is not. They try again by themselves.
func (s *storage) checkLogs() error {
	var failure error
	for i := range s.logs {
		l := &s.logs[i]
		err := l.file.Flush(context.Background())
		s.logChange(&l.failing, err, "changes to "+l.name)
		failure = cmp.Or(failure, err)
	}
	return failure
}

func (s *storage) closeLogs() {
	for _, l := range s.logs {
		if err := l.file.Close(); err != nil {
			s.log.Warn("changes to "+l.name+" were not saved", "reason", store.Cause(err))
		}
	}
}
