package store

import (
	"context"
	"sync"
	"time"
)

// Log is a file of rows that grows at its end, for what is too large to write whole at each
// change. A row must say how things now stand, and not what has changed: it may be read twice.
//
// Only one process may have a log open. The zero value keeps nothing.
type Log[Row any] struct {
	dir, name string

	mu sync.Mutex
	// rows counts those of the file, once what is waiting has been written.
	rows int
	// damaged is set if the file has lines that could not be read, and that compacting would lose.
	damaged bool

	waiting logChange[Row]
	// writerDone is nil unless the writer runs.
	writerDone chan struct{}
	failure    error
	retryDelay time.Duration
	retryTimer *time.Timer
	closed     bool
}

// logChange is what has yet to be written.
type logChange[Row any] struct {
	// beginning, if set, replaces the file.
	beginning []byte
	// kept, if set, gives the rows that come between that and the others.
	kept func() []Row
	rows []Row
}

func (c logChange[Row]) empty() bool { return c.beginning == nil && len(c.rows) == 0 }

// then returns two changes as one.
func (c logChange[Row]) then(next logChange[Row]) logChange[Row] {
	if next.beginning != nil {
		return next
	}
	c.rows = append(c.rows, next.rows...)
	return c
}

// OpenLog returns a log of a data folder, and its rows. Both can be used even with an error,
// which is a [Problem]. A file of which nothing can be read is left alone, and nothing is then kept.
func OpenLog[Row any](dir, name string) (*Log[Row], []Row, error) {
	file, err := readLog[Row](dir, name)
	if err != nil || dir == "" {
		return &Log[Row]{}, nil, err
	}

	l := &Log[Row]{
		dir:     dir,
		name:    name,
		rows:    len(file.rows),
		damaged: file.damage != nil,
		waiting: logChange[Row]{beginning: file.mended},
	}
	return l, file.rows, file.damage
}

// Append adds a row, without waiting for the disk or even encoding it.
func (l *Log[Row]) Append(row Row) {
	l.mu.Lock()
	defer l.mu.Unlock()

	l.rows++
	l.submitLocked(logChange[Row]{rows: []Row{row}})
}

// Compact replaces the file with the rows that still count, once most of its own do not.
// No row may be appended meanwhile. Only freeze is called at once. The function that it
// returns is left to the writer, and must give the rows as they stood.
func (l *Log[Row]) Compact(count int, freeze func() func() []Row) {
	const tolerated = 1000

	l.mu.Lock()
	defer l.mu.Unlock()
	if l.damaged || l.rows <= 2*count+tolerated {
		return
	}

	l.rows = count
	l.submitLocked(logChange[Row]{beginning: []byte(logHeader), kept: freeze()})
}

func (l *Log[Row]) submitLocked(c logChange[Row]) {
	if l.dir == "" {
		return
	}

	l.waiting = l.waiting.then(c)
	if l.retryTimer == nil {
		l.startWriterLocked()
	}
}

func (l *Log[Row]) startWriterLocked() {
	if l.writerDone == nil && !l.waiting.empty() {
		l.writerDone = make(chan struct{})
		go l.runWriter()
	}
}

// runWriter goes on until all is written or the disk refuses. Rows that come meanwhile share one write.
func (l *Log[Row]) runWriter() {
	l.mu.Lock()
	defer l.mu.Unlock()

	for !l.waiting.empty() {
		c := l.waiting
		l.waiting = logChange[Row]{}

		l.mu.Unlock()
		err := c.write(l.dir, l.name)
		l.mu.Lock()

		l.failure = err
		if err != nil {
			l.waiting = c.then(l.waiting)
			l.scheduleRetryLocked()
			break
		}
		l.retryDelay = 0
	}

	close(l.writerDone)
	l.writerDone = nil
}

func (l *Log[Row]) scheduleRetryLocked() {
	if l.closed {
		return
	}

	l.retryDelay = RetryDelay(l.retryDelay)
	l.retryTimer = time.AfterFunc(l.retryDelay, func() {
		l.mu.Lock()
		defer l.mu.Unlock()

		l.retryTimer = nil
		if !l.closed {
			l.startWriterLocked()
		}
	})
}

// Flush waits for the rows so far, and returns why they are unwritten, if they are.
func (l *Log[Row]) Flush(ctx context.Context) error {
	l.mu.Lock()
	done := l.writerDone
	l.mu.Unlock()

	if done != nil {
		select {
		case <-done:
		case <-ctx.Done():
			return ctx.Err()
		}
	}

	l.mu.Lock()
	defer l.mu.Unlock()
	return l.failure
}

// Close tries once more what has failed.
func (l *Log[Row]) Close() error {
	_ = l.Flush(context.Background())

	l.mu.Lock()
	l.closed = true
	if l.retryTimer != nil {
		l.retryTimer.Stop()
	}
	l.startWriterLocked()
	l.mu.Unlock()

	return l.Flush(context.Background())
}
