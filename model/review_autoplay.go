package model

import (
	"time"

	"tictactoe/internal/screenio"
)

var autoplaySpeeds = [...]struct {
	name    string
	perMove time.Duration
}{
	{name: "0.5x", perMove: 1600 * time.Millisecond},
	{name: "1x", perMove: 800 * time.Millisecond},
	{name: "2x", perMove: 400 * time.Millisecond},
	{name: "4x", perMove: 200 * time.Millisecond},
}

// normalSpeed is the index of 1x.
const normalSpeed = 1

// toggleAutoplay pauses, or plays on. At the end it plays from the start.
func (s *reviewScreen) toggleAutoplay() reply {
	wasPlaying := s.autoplaying
	s.pause()
	if wasPlaying {
		return reply{}
	}

	if s.position == s.length() {
		s.position = 0
	}
	return s.scheduleMove()
}

// scheduleMove asks to be woken for the next move, or stops at the last.
func (s *reviewScreen) scheduleMove() reply {
	s.autoplaying = s.position < s.length()
	if !s.autoplaying {
		return reply{}
	}
	return startEffect(screenio.Wake{After: autoplaySpeeds[s.speed].perMove, ID: s.position})
}

func (s *reviewScreen) advanceAutoplay(woke screenio.Woke) reply {
	stale := !s.autoplaying || woke.ID != s.position
	if stale {
		return reply{}
	}

	s.position++
	return s.scheduleMove()
}
