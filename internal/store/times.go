package store

import (
	"strconv"
	"strings"
	"time"

	"tictactoe/internal/match"
)

// maxTimeLeft is a century: more than any clock, and too little to overflow a duration.
const maxTimeLeft = 100 * 365 * match.Day

func isTimeLeft(milliseconds int64) bool {
	return milliseconds >= 0 && milliseconds <= maxTimeLeft.Milliseconds()
}

func (f roundFields) timesLeft() match.BySeat[time.Duration] {
	var times match.BySeat[time.Duration]
	for seat, left := range f.MillisecondsLeft {
		times[seat] = time.Duration(left) * time.Millisecond
	}
	return times
}

// spellTimes writes times as milliseconds, with spaces between.
func spellTimes(times []time.Duration) string {
	const usualLength = len("3600000 ")

	text := make([]byte, 0, len(times)*usualLength)
	for i, left := range times {
		if i > 0 {
			text = append(text, ' ')
		}
		text = strconv.AppendInt(text, left.Milliseconds(), 10)
	}
	return string(text)
}

func parseTimes(text string) ([]time.Duration, bool) {
	times := make([]time.Duration, 0, strings.Count(text, " ")+1)
	for word := range strings.FieldsSeq(text) {
		milliseconds, err := strconv.ParseInt(word, 10, 64)
		if err != nil || !isTimeLeft(milliseconds) {
			return nil, false
		}
		times = append(times, time.Duration(milliseconds)*time.Millisecond)
	}
	return times, true
}
