package model

// In this file a move is known by its index, which is how many moves come before
// it. Any move with a verdict counts as a mistake.

import (
	"tictactoe/internal/coach"
	"tictactoe/internal/phrase"
	"tictactoe/internal/practice"
	"tictactoe/internal/work"
)

// length counts the game's own moves.
func (s *reviewScreen) length() int { return s.board.Game.Game.Len() }

func (s *reviewScreen) isMistake(move int) bool {
	return s.board.Review.At(move).Verdict != ""
}

// isTurningPoint reports whether a move is the player's own blunder or missed win.
func (s *reviewScreen) isTurningPoint(move int) bool {
	verdict := s.board.Review.At(move).Verdict
	grave := verdict == coach.Blunder || verdict == coach.MissedWin
	return grave && s.board.Review.Owns(move)
}

// canRetry reports whether a move is a mistake that a stronger one would put right, as none in an opening would.
func (s *reviewScreen) canRetry(move int) bool {
	return s.isMistake(move) && !s.board.Review.At(move).OnBalance
}

// isWorthRetrying reports whether a move is the player's own mistake, in a game
// that was not lost already.
func (s *reviewScreen) isWorthRetrying(move int) bool {
	return s.canRetry(move) && s.board.Review.Owns(move) && s.board.Review.At(move).LossIn == 0
}

// goToTurningPoint goes to the last such move that has been found, if the screen still awaits one.
func (s *reviewScreen) goToTurningPoint() []work.Effect {
	for move := s.length() - 1; s.awaitsTurningPoint && move >= 0; move-- {
		if s.isTurningPoint(move) {
			s.pause()
			return s.board.SeekInGame(move + 1)
		}
	}
	return nil
}

// findNext returns the next move that is wanted, going round to the start.
func (s *reviewScreen) findNext(wanted func(move int) bool) (move int, found bool) {
	for i := range s.length() {
		move := wrap(s.board.Tree.Shared(s.board.Position)+i, s.length())
		if wanted(move) {
			return move, true
		}
	}
	return 0, false
}

// showNextMistake stops at the summary, on its way round from the last mistake to the first.
func (s *reviewScreen) showNextMistake() reply {
	move, found := s.findNext(s.isMistake)
	if !found {
		return s.sayNoMistake()
	}

	s.pause()
	goesRound := move < s.board.Tree.Shared(s.board.Position)
	if goesRound && s.hasSummary() && !s.isAtEnd() {
		return reply{effects: s.board.SeekInGame(s.length())}
	}
	return reply{effects: s.board.SeekInGame(move + 1)}
}

// tryAgain opens the position before a mistake as a puzzle.
func (s *reviewScreen) tryAgain() reply {
	move, found := s.moveToRetry()
	_, hasMistake := s.findNext(s.isMistake)
	if hasMistake && !found {
		return say("An opening has no one best move to try for. Explore shows how even other marks leave it.")
	}
	if !found {
		return s.sayNoMistake()
	}

	s.pause()
	s.board.SeekInGame(move + 1) // whose work waits until the screen is shown again
	puzzle := coach.Retry(s.board.Game.Game.Rewind(move), s.board.Review.At(move))
	return reply{open: newPuzzleScreen(practice.New(puzzle))}
}

// moveToRetry returns the mistake that is shown, or else the player's own next, or else anybody's.
func (s *reviewScreen) moveToRetry() (move int, found bool) {
	last := s.board.Position.Len() - 1
	if last >= 0 && s.board.InGame() && s.isMistake(last) {
		return last, s.canRetry(last)
	}
	if move, found := s.findNext(s.isWorthRetrying); found {
		return move, true
	}
	return s.findNext(s.canRetry)
}

func (s *reviewScreen) sayNoMistake() reply {
	if s.board.Review.Withheld() {
		return say(phrase.Withheld)
	}
	if !s.board.Review.Done() {
		return say("No mistake has been found yet.")
	}
	return say("No mistake was found in this game.")
}
