package model

import (
	"tictactoe/internal/command"
	"tictactoe/internal/phrase"
	"tictactoe/view"
)

// isAtEnd reports whether the board shows the game's own last position.
func (s *reviewScreen) isAtEnd() bool { return s.board.Position == s.board.Game.Game }

// hasSummary reports whether there is a finished review of some moves.
func (s *reviewScreen) hasSummary() bool { return s.board.Review.Done() && s.length() > 0 }

// showsSummary is true at the game's end, and wherever the player was when the review finished, until they move on.
func (s *reviewScreen) showsSummary() bool {
	studies := s.exploring || s.board.Library.On || !s.board.InGame()
	return s.hasSummary() && !studies && (s.isAtEnd() || s.justFinished)
}

func (s *reviewScreen) describeSummary(app appState) *view.Summary {
	if !s.showsSummary() {
		return nil
	}

	game := s.board.Game
	summary := s.board.Summary
	name := phrase.Briefly(game.Game.Variant(), app.preferences.numbering)

	// The cards say who has which mark.
	described := &view.Summary{
		Accuracy: view.SummaryLine(phrase.Accuracy(game.Round, summary, phrase.Marks(game.Round))),
		Decider:  view.SummaryLine(phrase.Decider(game, summary, name)),
		Idea:     view.SummaryLine(phrase.ToPractise(summary)),
		Move:     summary.Decider,
	}
	if summary.Idea != "" {
		described.Practise = s.button(command.Practise)
	}
	return described
}

// practiseIdea opens the puzzles on the summary's idea, or says why there is none.
func (s *reviewScreen) practiseIdea() reply {
	idea := s.board.Summary.Idea

	switch {
	case s.board.Review.Withheld():
		return say(phrase.Withheld)
	case s.board.IsReviewing():
		return say("The review has not finished yet.")
	case idea == "":
		return say("Nothing stands out to practise.")
	}

	s.pause()
	return practise(idea, s.board.Game.Game.Variant())
}
