package model

import (
	"time"

	"tictactoe/internal/command"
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

	if s.board.Position == s.board.Line {
		return s.playFrom(0)
	}
	return s.playFrom(s.board.Position.Len())
}

// playFrom goes to a move of the line, and asks to be woken for the next unless it is the last.
func (s *reviewScreen) playFrom(moves int) reply {
	r := reply{effects: s.board.Seek(moves)}
	s.selected = 0
	s.justFinished = false
	s.autoplaying = s.board.Position != s.board.Line

	if s.autoplaying {
		r.effects = append(r.effects, screenio.Wake{After: autoplaySpeeds[s.speed].perMove, ID: moves})
	}
	return r
}

func (s *reviewScreen) advanceAutoplay(woke screenio.Woke) reply {
	stale := !s.autoplaying || woke.ID != s.board.Position.Len()
	if stale {
		return reply{}
	}
	return s.playFrom(woke.ID + 1)
}

func (s *reviewScreen) changeSpeed(id command.ID) reply {
	if id == command.Speed {
		s.speed = wrap(s.speed+1, len(autoplaySpeeds))
	} else {
		s.speed = clamp(s.speed+id.Step(), 0, len(autoplaySpeeds)-1)
	}
	return say("Auto plays at " + autoplaySpeeds[s.speed].name + ".")
}
