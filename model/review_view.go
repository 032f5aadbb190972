package model

import (
	"fmt"

	"tictactoe/internal/coach"
	"tictactoe/internal/command"
	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/view"
)

func (s *reviewScreen) describe(app appState) view.Screen {
	round := s.roundShown()
	body := view.Play{
		Board:      s.describeBoard(app),
		Title:      phrase.Terms(s.board.Game.Terms()),
		ShortTitle: phrase.ShortTerms(s.board.Game.Terms()),
		Status:     phrase.Status(round),
		Detail:     fmt.Sprintf("Move %d of %d", s.board.Position.Len(), s.board.Line.Len()),
		Mark:       statusMark(round),
		NoScore:    true,
		Line:       s.board.Line,
		Buttons:    buttonsBy(s.button, s.offered()),
		Scroll:     s.scroll,
		Study:      s.describeStudy(),
	}

	if s.board.Game.Analysis {
		body.Title = "Analysis, " + body.ShortTitle
	} else {
		body.Review = s.graph(app)
		body.Players = s.cards(round)
	}
	return view.Screen{Body: body, Message: s.message(app, round), Keys: s.keyHelp()}
}

func (s *reviewScreen) cards(round match.Round) []view.Player {
	var cards []view.Player
	for _, seat := range match.Seats {
		card := view.Player{Name: s.names[seat], ToMove: round.ToMove(seat.Sides())}
		if round.Stage() == match.Playing || round.Over() {
			card.Mark = round.Mark(seat)
		}
		cards = append(cards, card)
	}
	return cards
}

// roundShown returns the game as it stands at the position. A variation has no opening rule,
// so that each player has in it the mark with which they ended.
func (s *reviewScreen) roundShown() match.Round {
	round := s.board.Game.Round

	switch {
	case s.isAtEnd():
		return round
	case s.board.InGame():
		return round.Before(s.board.Position.Len())
	}

	round.Opening = match.InTurn
	round.Game = s.board.Position
	round.Ending = match.OnBoard
	return round
}

func (s *reviewScreen) describeStudy() *view.Study {
	tree := s.board.Tree
	study := &view.Study{
		Shared:      tree.Shared(s.board.Line),
		Comment:     tree.Comment(s.board.Position),
		EditComment: view.Action(command.Comment),
		Options:     s.describeOptions(),
	}
	for _, comment := range tree.Comments(s.board.Line) {
		study.Commented = append(study.Commented, comment != "")
	}

	for _, variation := range s.board.Variations() {
		described := view.Variation{Number: variation.Start.Len(), Moves: variation.Moves()}
		if tree.IsOwn(variation.Start) {
			described.Label = "(game)"
		}
		study.Variations = append(study.Variations, described)
	}
	return study
}

func (s *reviewScreen) describeOptions() view.Options {
	options := view.Options{Rows: coach.AnalysedLines, Lines: s.options(), Selected: s.selected}
	if library := s.board.Library; library.On {
		options.Rows = max(options.Rows, len(options.Lines))
		options.Heading = "Library"
		options.Button = button(command.LibraryGames)
		options.Button.Disabled = len(options.Lines) == 0
		if library.Found {
			options.Heading += ", " + phrase.Count(library.Count(), "game")
			options.Empty = phrase.NothingPlayed
		}
		return options
	}

	if s.hidesEngine() {
		return options
	}

	engine := s.board.Engine
	options.Heading = "Engine"
	options.Button = button(command.Engine)
	if !s.board.EngineRuns() {
		options.Button.Label = "Start"
	}

	switch {
	case s.isWithheld():
		options.Button = view.Button{}
	case len(engine.Lines) > 0 && s.board.Position.Variant().IsClassic():
		options.Heading = "Best moves"
	case len(engine.Lines) > 0:
		options.Heading = fmt.Sprintf("Engine, depth %d", engine.Lines[0].Depth)
	case s.board.Position.Over():
		options.Heading = ""
		options.Button = view.Button{}
	case engine.On && s.board.IsReviewing():
		options.Empty = "It starts after the review."
	}
	return options
}

func (s *reviewScreen) isWithheld() bool {
	return s.board.Engine.Withheld || (s.board.Review.Withheld() && s.board.InGame())
}

func (s *reviewScreen) graph(app appState) *view.Review {
	const unknownChance = -1
	review := s.board.Review
	variant := s.board.Position.Variant()
	positions := s.length() + 1

	graph := &view.Review{
		Chances:  make([]float64, s.length()),
		Remarks:  make([]string, s.length()),
		Progress: 1 - float64(review.Remaining())/float64(positions),
		Working:  s.board.IsReviewing(),
		Summary:  s.describeSummary(app),
	}
	if variant.IsClassic() {
		graph.Heading = "Who is winning"
	}
	if lines := s.board.Engine.Lines; len(lines) > 0 && s.board.InGame() {
		graph.Deeper = &lines[0].Chance
	}

	for move := range s.length() {
		graph.Remarks[move] = phrase.VerdictSign(variant, review.At(move).Verdict)

		after := review.At(move + 1)
		if after.Done {
			graph.Chances[move] = after.Chance
		} else {
			graph.Chances[move] = unknownChance
		}
	}
	return graph
}

// message says what there is to say of the round shown.
func (s *reviewScreen) message(app appState, round match.Round) view.Message {
	board := s.board
	ahead := board.Ahead()
	mistake, isMistake := board.Mistake()
	ending := s.ending(round)

	// Mere chances are in the graph and the engine's lines already.
	isSettled := ahead.WinIn > 0 || ahead.LossIn > 0 || (ahead.Done && round.Game.Variant().IsClassic())

	switch {
	case s.isWithheld():
		return notable(phrase.Withheld)
	case isMistake:
		return notable(phrase.JudgedMove(mistake, s.names, app.namer(round.Game)))
	case ending != "":
		return calm(ending)
	case round.Over() && !board.InGame():
		return calm("The game would end here.")
	case isSettled && !round.Over():
		return calm(phrase.Chance(round.Game, ahead) + " Click a square to try it.")
	case len(s.options()) > 0:
		return calm("Click a square to try it, or a line to play it.")
	case s.exploring:
		return calm(howToMove)
	}
	return calm("Step with the arrows or the wheel, or click a move or the graph.")
}

// ending says how the game ended off the board, and where it was played. The start has only the latter.
func (s *reviewScreen) ending(round match.Round) string {
	game := s.board.Game
	switch {
	case round.Game == game.Game:
		return phrase.Afterword(game, s.names)
	case round.Game.Len() == 0:
		return phrase.OccasionSentence(game.Tags)
	}
	return ""
}
