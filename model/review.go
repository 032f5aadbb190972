package model

import (
	"strings"

	"tictactoe/internal/analysis"
	"tictactoe/internal/command"
	"tictactoe/internal/flow"
	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/internal/record"
	"tictactoe/internal/screenio"
	"tictactoe/internal/store"
	"tictactoe/internal/work"
	"tictactoe/rules"
)

// reviewScreen is where a game is stepped through, judged and studied. With no game it is an analysis board.
//
// Its parts are in the files review_*.go, and what it does is in package analysis.
type reviewScreen struct {
	screenDefaults
	squarePicker
	board *analysis.Board
	names match.BySeat[string]

	// exploring gives the arrows to the cursor, and the letters to the names of squares.
	exploring bool
	// selected is the engine's line, or the library's, that the keys have chosen. It counts from 1.
	selected int
	// awaitsTurningPoint has the screen go to the player's last blunder or missed
	// win as soon as that is known, unless they have gone somewhere by then.
	awaitsTurningPoint bool
	// justFinished is set from the review's last step until the player leaves the position that was then shown.
	justFinished bool
	// aside is set if the screen was opened for one line, so that Esc leaves at once.
	aside bool

	autoplaying bool
	// speed is an index of autoplaySpeeds.
	speed    int
	numbered bool
}

// newReviewScreen shows the end of a board's game.
func newReviewScreen(board *analysis.Board, names match.BySeat[string]) *reviewScreen {
	board.Engine.On = true
	board.StartReview() // which waits for the screen to be shown

	return &reviewScreen{
		squarePicker: newSquarePicker(board.Position),
		board:        board,
		names:        names,
		exploring:    board.Game.Analysis,
		speed:        normalSpeed,
	}
}

// reviewSaved opens a game that History has, or an analysis board that it will have.
func reviewSaved(app appState, game store.Game) *reviewScreen {
	return newReviewScreen(analysis.Of(game, app.preferences.numbering), phrase.Names(game.Opponent))
}

// analysePosition opens a new analysis board.
func analysePosition(app appState, start rules.Game) *reviewScreen {
	return reviewSaved(app, store.NewAnalysis(start))
}

// reviewOfOpenGame returns a screen for the game that is being played, or has just been.
func reviewOfOpenGame(app appState) *reviewScreen {
	return newReviewScreen(analysis.OfOpen(app.game, phrase.Players(app.game)))
}

func reviewOpenGame(app appState) reply {
	review := reviewOfOpenGame(app)
	review.awaitsTurningPoint = true
	return reply{open: review}
}

// namesWin reports whether the open game's hint has a forced win, for either side.
func namesWin(game flow.State) bool { return len(game.Hint.Line) > 1 }

// showHintedWin opens the game at the first move of the win that its hint names.
func showHintedWin(app appState) reply {
	review := reviewOfOpenGame(app)
	review.aside = true
	saving, err := review.board.Follow(app.game.Game, app.game.Hint.Line)
	if err != nil {
		return warn(phrase.Sentence(err))
	}
	return reply{open: review, effects: saving, notice: calm(howToFollow)}
}

// reviewRecord opens the game of a file or a paste, and says what was assumed in reading it.
func reviewRecord(game record.Record, origin phrase.Origin) reply {
	board := analysis.New(phrase.GameOf(game), game.Tree())
	notes := strings.Join(phrase.FileNotes(game, origin), "; ")
	return reply{open: newReviewScreen(board, phrase.FileNames(game)), notice: calm(phrase.Capital(notes))}
}

// gamePasted replaces this review, so that Back does not lead through all that were pasted.
func (s *reviewScreen) gamePasted(game record.Record) reply {
	r := reviewRecord(game, phrase.FromPaste)
	r.back = true
	return r
}

func (s *reviewScreen) shown(appState) reply { return reply{effects: s.board.Resume()} }

func (s *reviewScreen) receive(_ appState, event work.Event) reply {
	if woke, ok := event.(screenio.Woke); ok {
		return s.advanceAutoplay(woke)
	}

	before := *s.board
	r := reply{effects: s.board.Take(event)}
	r.effects = append(r.effects, s.goToTurningPoint()...)
	if s.board.Review.Done() && !before.Review.Done() {
		s.justFinished = !s.autoplaying
	}
	if s.selected > len(s.options()) {
		s.selected = 0
	}

	switch {
	case s.board.Problem != nil && before.Problem == nil:
		r.notice = fileProblem(s.board.Problem)
	case s.board.FileSetAside && !before.FileSetAside:
		r.notice = calm(phrase.FileSetAside)
	case s.board.Review.Withheld() && !before.Review.Withheld():
		r.notice = notable(phrase.Withheld) // in place of any note on a paste, which would hide it
	case before.Review.Withheld() && !s.board.Review.Withheld():
		r.notice = calm("Your online game is over, and the review goes on.")
	}
	return r
}

func (s *reviewScreen) handle(app appState, in intent) reply {
	before := s.board.Position
	defer func() {
		if s.board.Position != before {
			s.selected = 0
			s.scroll.Moves = 0
			s.justFinished = false
		}
	}()

	for _, part := range []func(appState, intent) (reply, bool){s.step, s.tryMoves, s.annotate} {
		if r, taken := part(app, in); taken {
			return r
		}
	}
	return s.obey(app, in)
}

// obey does the commands that belong to no part of the screen.
func (s *reviewScreen) obey(app appState, in intent) reply {
	switch in.command {
	case command.Numbers:
		s.numbered = !s.numbered
	case command.NextMistake:
		return s.showNextMistake()
	case command.TryAgain:
		return s.tryAgain()
	case command.Practise:
		return s.practiseIdea()
	case command.Edit:
		s.pause()
		return s.openSetUp()
	case command.LibraryGames:
		return s.openLibraryGames()
	case command.PlayOn, command.AgainstFriend, command.AgainstComputer:
		s.pause()
		return playOn(app, s.board.Position, in.command)
	case command.More:
		return reply{dialog: newChoiceDialog("More", nil, append(s.rareCommands(), command.Cancel)...)}
	case command.CopyMoves:
		return copyMoves(app, s.roundOfLine())
	case command.Paste:
		return pasteGame(app, in.text)
	case command.Back, command.LeaveBoard, command.BackToGame:
		return s.goBack(in.command)
	}
	return reply{}
}

// hasStrayed reports whether Esc leads back to the game, and not out of the screen.
func (s *reviewScreen) hasStrayed() bool {
	hasGame := !s.board.Game.Analysis && !s.aside
	return hasGame && (s.exploring || !s.board.InGame())
}

func (s *reviewScreen) goBack(id command.ID) reply {
	if id != command.BackToGame && !s.hasStrayed() {
		return reply{back: true}
	}

	s.pause()
	s.exploring = false
	return reply{effects: s.board.BackToGame()}
}

// openSetUp replaces an analysis board on which nothing has been tried.
func (s *reviewScreen) openSetUp() reply {
	return reply{back: s.board.IsUnused(), open: newPositionScreen(s.board)}
}

func (s *reviewScreen) openLibraryGames() reply {
	games := s.board.Library.Games()
	played := s.board.Library.Played
	if s.selected > 0 && s.selected <= len(played) {
		games = played[s.selected-1].Games
	}
	if len(games) == 0 {
		return say(phrase.NothingPlayed)
	}
	return reply{open: newHistoryFrom(s.board.Position, games)}
}

// roundOfLine returns the game, or the variation that is being followed as one.
func (s *reviewScreen) roundOfLine() match.Round {
	if s.board.Line == s.board.Game.Game {
		return s.board.Game.Round
	}
	return roundOf(s.board.Line)
}

// pause stops the screen from going anywhere by itself.
func (s *reviewScreen) pause() {
	s.autoplaying = false
	s.awaitsTurningPoint = false
}

// outcome starts the work that a request has led to, or says why it was refused.
func (s *reviewScreen) outcome(app appState, effects []work.Effect, refusal error) reply {
	if refusal != nil {
		return warn(phrase.Refusal(refusal, app.namer(s.board.Position)))
	}
	return reply{effects: effects}
}
