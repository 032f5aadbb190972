package study

import (
	"strings"
	"time"

	"tictactoe/rules"
)

// Tags is what a file says of a game, beside its players and its moves. Any may be empty.
type Tags struct {
	// Date is as 2021-09-21, 2021-09 or 2021, or else the file's own words.
	Date  string `json:"date,omitempty"`
	Event string `json:"event,omitempty"`
	Place string `json:"place,omitempty"`
	// Recorded is the file's result, whatever the board shows.
	Recorded Result `json:"recorded,omitempty"`
}

// Result is who won a game. The zero value is for one that has no result.
type Result string

// The results.
const (
	OWon  Result = "O"
	XWon  Result = "X"
	Drawn Result = "draw"
)

// WonBy returns the result of a game that is over. None has won a draw.
func WonBy(winner rules.Mark) Result {
	if winner == rules.None {
		return Drawn
	}
	return Result(winner.String())
}

// Winner returns the mark that has won, or None.
func (r Result) Winner() rules.Mark {
	switch r {
	case OWon:
		return rules.O
	case XWon:
		return rules.X
	}
	return rules.None
}

// Clean returns the tags bounded, and with no control codes. It drops a result that is none.
func (t Tags) Clean() Tags {
	t.Date = cleanTag(t.Date)
	t.Event = cleanTag(t.Event)
	t.Place = cleanTag(t.Place)
	if t.Recorded.Winner() == rules.None && t.Recorded != Drawn {
		t.Recorded = ""
	}
	return t
}

// Day returns when the date begins, in UTC. Of several days, as in SGF's 2021-09-21,22, the first counts.
func (t Tags) Day() (time.Time, bool) {
	first, _, _ := strings.Cut(t.Date, ",")
	whole := first
	switch len(first) {
	case len("2006"):
		whole += "-01-01"
	case len("2006-01"):
		whole += "-01"
	}
	if len(whole) != len(time.DateOnly) {
		return time.Time{}, false
	}

	day, err := time.Parse(time.DateOnly, whole)
	return day, err == nil
}
