package model

import (
	"slices"
	"strings"

	"tictactoe/internal/coach"
	"tictactoe/internal/command"
	"tictactoe/internal/flow"
	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/internal/practice"
	"tictactoe/internal/record"
	"tictactoe/internal/screenio"
	"tictactoe/internal/work"
	"tictactoe/rules"
	"tictactoe/view"
)

// reviewScreen steps through a game, and judges its moves meanwhile.
type reviewScreen struct {
	screenDefaults
	scrolling
	round    match.Round
	names    match.BySeat[string]
	analysis coach.Review

	// position is how many moves are on the board.
	position int
	// awaitsTurningPoint has the screen go to the player's last blunder or missed
	// win as soon as that is known, unless they have gone somewhere by then.
	awaitsTurningPoint bool

	autoplaying bool
	// speed is an index of autoplaySpeeds.
	speed    int
	numbered bool
}

// newReviewScreen shows the end of a game, in which the player had the given sides.
func newReviewScreen(round match.Round, names match.BySeat[string], own match.Sides) *reviewScreen {
	return &reviewScreen{
		round:    round,
		names:    names,
		analysis: coach.NewReview(round, own),
		position: round.Game.Len(),
		speed:    normalSpeed,
	}
}

// reviewOpenGame opens the game that has just been played.
func reviewOpenGame(game flow.State) reply {
	review := newReviewScreen(game.Round, phrase.Players(game), game.Sides)
	review.awaitsTurningPoint = true
	return reply{open: review}
}

// reviewRecord opens the game of a file or a paste, and says what was assumed in reading it.
func reviewRecord(game record.Record, origin phrase.Origin) reply {
	notes := strings.Join(phrase.FileNotes(game, origin), "; ")
	return reply{
		open:   newReviewScreen(game.Round(), phrase.FileNames(game), match.Neither),
		notice: calm(phrase.Capital(notes)),
	}
}

// gamePasted replaces this review, so that Back does not lead through all that were pasted.
func (s *reviewScreen) gamePasted(game record.Record) reply {
	r := reviewRecord(game, phrase.FromPaste)
	r.back = true
	return r
}

func (s *reviewScreen) shown(appState) reply { return s.continueAnalysis() }

func (s *reviewScreen) continueAnalysis() reply {
	if s.analysis.Done() {
		return reply{}
	}
	return startEffect(screenio.AdvanceReview{Review: s.analysis})
}

func (s *reviewScreen) receive(_ appState, event work.Event) reply {
	switch event := event.(type) {
	case screenio.Woke:
		return s.advanceAutoplay(event)
	case screenio.ReviewAdvanced:
		return s.takeAnalysis(event.Review)
	case screenio.AdviceAllowed:
		r := s.continueAnalysis()
		r.notice = calm("Your online game is over, and the review goes on.")
		return r
	}
	return reply{}
}

// takeAnalysis takes a review that has judged one more move, going from the end.
func (s *reviewScreen) takeAnalysis(analysis coach.Review) reply {
	s.analysis = analysis
	if analysis.Withheld() {
		r := startEffect(screenio.AwaitAdvice{Game: s.round.Game})
		r.notice = notable(phrase.Withheld) // in place of any note on a paste, which would hide it
		return r
	}

	justJudged := analysis.Remaining()
	if s.awaitsTurningPoint && s.isTurningPoint(justJudged) {
		s.seek(justJudged + 1)
	}

	if analysis.Done() && analysis.HasPlayer() {
		return startEffect(practice.Collect{Review: analysis})
	}
	return s.continueAnalysis()
}

var (
	reviewButtons = []command.ID{
		command.StepBack, command.StepOn, command.Autoplay,
		command.NextMistake, command.TryAgain, command.Explore, command.PlayOn,
	}
	reviewKeys = []command.ID{
		command.Numbers, command.Speed, command.Slower, command.Faster, command.CopyMoves, command.Back,
	}
)

func (s *reviewScreen) commands(appState) []command.ID {
	return slices.Concat(reviewButtons, listKeys, reviewKeys)
}

func (s *reviewScreen) handle(app appState, in intent) reply {
	switch in.command {
	case command.Click:
		return s.click(in.target)
	case command.Numbers:
		s.numbered = !s.numbered

	case command.Autoplay:
		return s.toggleAutoplay()
	case command.Speed:
		s.speed = wrap(s.speed+1, len(autoplaySpeeds))
	case command.Slower, command.Faster:
		s.speed = clamp(s.speed+in.command.Step(), 0, len(autoplaySpeeds)-1)

	case command.NextMistake:
		return s.showNextMistake()
	case command.TryAgain:
		return s.tryAgain()
	case command.Explore:
		s.pause()
		return reply{open: newExploreScreen(s.gameShown())}
	case command.PlayOn, command.AgainstFriend, command.AgainstComputer:
		s.pause()
		return playOn(app, s.gameShown(), in.command)

	case command.CopyMoves:
		return copyMoves(s.round)
	case command.Paste:
		return pasteGame(in.text)
	case command.Back:
		return reply{back: true}

	default:
		s.stepThrough(in.command)
	}
	return reply{}
}

// stepThrough obeys a command that goes through the moves, and ignores any other.
func (s *reviewScreen) stepThrough(id command.ID) {
	const (
		movesPerLine = 2 // of the move list
		movesPerPage = 10
	)

	switch id {
	case command.StepBack, command.StepOn, command.WheelUp, command.WheelDown:
		s.seek(s.position + id.Step())
	case command.Up, command.Down:
		s.seek(s.position + movesPerLine*id.Step())
	case command.PageUp, command.PageDown:
		s.seek(s.position + movesPerPage*id.Step())
	case command.First:
		s.seek(0)
	case command.Last:
		s.seek(s.length())
	}
}

// click goes to a move of the list, the graph or the board, or tries an empty square.
func (s *reviewScreen) click(target view.Target) reply {
	s.pause()

	switch {
	case target.Part == view.OnMoves && target.Index > 0:
		s.seek(target.Index)
	case target.Part == view.OnSquare:
		return s.clickSquare(target.Square)
	}
	return reply{}
}

func (s *reviewScreen) clickSquare(square rules.Square) reply {
	game := s.gameShown()
	if game.At(square) != rules.None {
		s.seek(slices.Index(game.Moves(), square) + 1) // a mark of the set-up leads to the start
		return reply{}
	}

	explore := newExploreScreen(game)
	if err := explore.play(square); err != nil {
		return explore.refuse(err)
	}
	return reply{open: explore}
}

// length counts the moves of the whole game.
func (s *reviewScreen) length() int { return s.round.Game.Len() }

func (s *reviewScreen) gameShown() rules.Game { return s.round.Game.Rewind(s.position) }

// seek goes to the position after so many moves, and stays there.
func (s *reviewScreen) seek(position int) {
	s.pause()
	s.position = clamp(position, 0, s.length())
}

// pause stops the screen from going anywhere by itself.
func (s *reviewScreen) pause() {
	s.autoplaying = false
	s.awaitsTurningPoint = false
}
