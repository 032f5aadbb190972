package ladder

import (
	"cmp"
	"strings"
)

// Standing is how one key stands.
type Standing struct {
	Key    Key `json:"key"`
	Rating int `json:"rating"`
	Score
	Form Form `json:"form"`
}

// Score counts a player's rated games.
type Score struct {
	Wins   int `json:"wins"`
	Losses int `json:"losses"`
	Draws  int `json:"draws"`
}

// Games counts them all.
func (s Score) Games() int { return s.Wins + s.Losses + s.Draws }

func (s Score) with(result result) Score {
	switch result {
	case won:
		s.Wins++
	case lost:
		s.Losses++
	case drew:
		s.Draws++
	}
	return s
}

func (s Score) reversed() Score { return Score{Wins: s.Losses, Losses: s.Wins, Draws: s.Draws} }

// result is how a game ended for one player.
type result string

const (
	won  result = "W"
	lost result = "L"
	drew result = "D"
)

func (r result) reversed() result {
	switch r {
	case won:
		return lost
	case lost:
		return won
	}
	return drew
}

// Form is a player's latest results, the oldest first, as "WWLDW".
type Form string

// FormLength is the most results that a form has.
const FormLength = 5

func (f Form) with(result result) Form {
	f += Form(result)
	return f[max(len(f)-FormLength, 0):]
}

// isSound is false for what play could not have made. A file may hold anything.
func (s Standing) isSound() bool {
	onlyResults := strings.Trim(string(s.Form), string(won+lost+drew)) == ""
	return s.Key != "" && s.Score.isSound() && onlyResults && len(s.Form) <= FormLength
}

func (s Score) isSound() bool { return min(s.Wins, s.Losses, s.Draws) >= 0 && s.Games() > 0 }

func (s Standing) after(result result, change int) *Standing {
	s.Rating += change
	s.Score = s.with(result)
	s.Form = s.Form.with(result)
	return &s
}

func byKey(a, b *Standing) bool { return a.Key < b.Key }

// byRank puts the one with more games first among equals.
func byRank(a, b *Standing) bool {
	if a.Rating != b.Rating {
		return a.Rating > b.Rating
	}
	return cmp.Or(cmp.Compare(b.Games(), a.Games()), cmp.Compare(a.Key, b.Key)) < 0
}
