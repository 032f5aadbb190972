package match

import (
	"encoding/binary"
	"slices"
	"time"
)

// timeLog has, for each turn of a game, the time that its player had left after
// it. That is 0 where it is not known. The log is a string, so that a [Round]
// stays a value that == can compare.
type timeLog string

const bytesPerTime = 8

func newTimeLog(times []time.Duration) timeLog {
	log := make([]byte, 0, len(times)*bytesPerTime)
	for _, left := range times {
		log = binary.LittleEndian.AppendUint64(log, uint64(left))
	}
	return timeLog(log)
}

func (l timeLog) turns() int { return len(l) / bytesPerTime }

// at returns the time of a turn, counted from 0.
func (l timeLog) at(turn int) time.Duration {
	if turn >= l.turns() {
		return 0
	}

	entry := l[turn*bytesPerTime:][:bytesPerTime]
	return time.Duration(binary.LittleEndian.Uint64([]byte(entry)))
}

// first returns the times of the first n turns.
func (l timeLog) first(n int) []time.Duration {
	times := slices.Grow([]time.Duration(nil), n)
	for turn := range n {
		times = append(times, l.at(turn))
	}
	return times
}

// endingWith returns the log with a turn as its last. The times of turns that
// were undone no longer follow from it.
func (l timeLog) endingWith(turn int, left time.Duration) timeLog {
	if turn > l.turns() {
		return newTimeLog(append(l.first(turn), left))
	}
	return l[:turn*bytesPerTime] + newTimeLog([]time.Duration{left})
}
