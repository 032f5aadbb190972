package model

// In this file a move is known by its index, which is how many moves come before
// it. Any move with a verdict counts as a mistake.

import (
	"tictactoe/internal/coach"
	"tictactoe/internal/phrase"
	"tictactoe/internal/practice"
)

func (s *reviewScreen) isMistake(move int) bool {
	return s.analysis.At(move).Verdict != ""
}

// isTurningPoint reports whether a move is the player's own blunder or missed win.
func (s *reviewScreen) isTurningPoint(move int) bool {
	verdict := s.analysis.At(move).Verdict
	grave := verdict == coach.Blunder || verdict == coach.MissedWin
	return grave && s.analysis.Owns(move)
}

// isWorthRetrying reports whether a move is the player's own mistake, in a game
// that was not lost already.
func (s *reviewScreen) isWorthRetrying(move int) bool {
	return s.isMistake(move) && s.analysis.Owns(move) && s.analysis.At(move).LossIn == 0
}

// showsMistake reports whether the move that led to the board shown is a mistake.
func (s *reviewScreen) showsMistake() bool {
	return s.position > 0 && s.isMistake(s.position-1)
}

// findNext returns the next move that is wanted, going round to the start.
func (s *reviewScreen) findNext(wanted func(move int) bool) (move int, found bool) {
	for i := range s.length() {
		move := wrap(s.position+i, s.length())
		if wanted(move) {
			return move, true
		}
	}
	return 0, false
}

func (s *reviewScreen) showNextMistake() reply {
	move, found := s.findNext(s.isMistake)
	if !found {
		return s.sayNoMistake()
	}

	s.seek(move + 1)
	return reply{}
}

// tryAgain opens the position before a mistake as a puzzle.
func (s *reviewScreen) tryAgain() reply {
	move, found := s.moveToRetry()
	if !found {
		return s.sayNoMistake()
	}

	s.seek(move + 1)
	puzzle := coach.Retry(s.round.Game.Rewind(move), s.analysis.At(move))
	return reply{open: newPuzzleScreen(practice.New(puzzle))}
}

// moveToRetry returns the mistake that is shown, or else the player's own next, or else anybody's.
func (s *reviewScreen) moveToRetry() (move int, found bool) {
	if s.showsMistake() {
		return s.position - 1, true
	}
	if move, found := s.findNext(s.isWorthRetrying); found {
		return move, true
	}
	return s.findNext(s.isMistake)
}

func (s *reviewScreen) sayNoMistake() reply {
	if s.analysis.Withheld() {
		return say(phrase.Withheld)
	}
	if !s.analysis.Done() {
		return say("No mistake has been found yet.")
	}
	return say("No mistake was found in this game.")
}
