package model

import (
	"fmt"

	"tictactoe/internal/coach"
	"tictactoe/internal/command"
	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/rules"
	"tictactoe/view"
)

func (s *reviewScreen) describe(app appState) view.Screen {
	round := s.roundShown()
	body := view.Play{
		Board:   s.board(app, round.Game),
		Title:   phrase.Terms(s.round.Terms()),
		Status:  phrase.Status(round),
		Detail:  fmt.Sprintf("Move %d of %d", s.position, s.length()),
		Mark:    statusMark(round),
		NoScore: true,
		Line:    s.round.Game,
		Buttons: buttonsBy(s.button, reviewButtons),
		Scroll:  s.scroll,
		Review:  s.graph(),
	}
	for _, seat := range match.Seats {
		card := view.Player{Mark: round.Mark(seat), Name: s.names[seat], ToMove: round.ToMove(seat.Sides())}
		body.Players = append(body.Players, card)
	}

	keys := append(buttons(command.First, command.Last, command.Numbers), keyHelp(command.Back)...)
	return view.Screen{Body: body, Message: s.message(round), Keys: keys}
}

// roundShown returns the game as it stood at the position. It has no opening rule,
// so that each player has throughout the mark with which they ended.
func (s *reviewScreen) roundShown() match.Round {
	round := s.round
	round.Opening = match.InTurn
	if s.position < s.length() {
		round.Game = s.gameShown()
		round.Ending = match.OnBoard
	}
	return round
}

func (s *reviewScreen) board(app appState, game rules.Game) view.Board {
	board := describeBoard(game, shownThreats(app, game))
	board.Numbered = s.numbered
	if !s.numbered { // two sets of numbers would be taken for one
		board.Notes = append(board.Notes, s.namedWin(app)...)
	}

	if s.showsMistake() {
		better := s.analysis.At(s.position - 1).Move
		board.Notes = append(board.Notes, view.Note{Square: better, Text: betterSign})
	}
	return board
}

// namedWin returns the forced win that the message is about: one that was just missed, or else one that lies ahead.
func (s *reviewScreen) namedWin(app appState) []view.Note {
	from := s.position
	if s.showsMistake() && s.analysis.At(from-1).WinIn > 0 {
		from--
	}
	return forcedWin(app, s.round.Game.Rewind(from), s.analysis.At(from).Result)
}

func (s *reviewScreen) button(id command.ID) view.Button {
	b := button(id)

	switch id {
	case command.StepBack:
		b.Disabled = s.position == 0
	case command.StepOn:
		b.Disabled = s.position == s.length()
	case command.NextMistake, command.TryAgain:
		_, found := s.findNext(s.isMistake)
		b.Disabled = !found
	case command.PlayOn:
		b.Disabled = s.gameShown().Over()
	case command.Autoplay:
		if s.autoplaying {
			b.Label = "Pause " + autoplaySpeeds[s.speed].name
		}
	}
	return b
}

var verdictSigns = map[coach.Verdict]string{
	coach.MissedWin: "miss",
	coach.Blunder:   "??",
	coach.Mistake:   "?",
}

func (s *reviewScreen) graph() *view.Review {
	const unknownChance = -1

	positions := s.length() + 1
	graph := &view.Review{
		Chances:  make([]float64, s.length()),
		Remarks:  make([]string, s.length()),
		Progress: 1 - float64(s.analysis.Remaining())/float64(positions),
		Working:  !s.analysis.Done() && !s.analysis.Withheld(),
	}

	for move := range s.length() {
		graph.Remarks[move] = verdictSigns[s.analysis.At(move).Verdict]

		after := s.analysis.At(move + 1)
		if after.Done {
			graph.Chances[move] = after.Chance
		} else {
			graph.Chances[move] = unknownChance
		}
	}
	return graph
}

// message says what there is to say of the round shown.
func (s *reviewScreen) message(round match.Round) view.Message {
	ahead := s.analysis.At(s.position)
	ending := phrase.Ending(round, s.names)

	switch {
	case s.analysis.Withheld():
		return notable(phrase.Withheld)
	case s.showsMistake():
		return notable(s.explainMistake(round.Game))
	case ending != "":
		return calm(ending)
	case round.Over(), !ahead.Done:
		return calm("Step with the arrows or the wheel, or click a move or the graph.")
	}
	return calm(phrase.Chance(round.Game, ahead) + " Click a square to try it.")
}

// explainMistake says what was wrong with the last move of a game.
func (s *reviewScreen) explainMistake(game rules.Game) string {
	move := game.Len() - 1
	judged := s.analysis.At(move)
	nameSquare := phrase.On(game.Variant())

	reason := phrase.Mistake(game.Rewind(move), judged, nameSquare)
	return fmt.Sprintf("%s, %s: %s", phrase.Capital(nameSquare(game.Last())), judged.Verdict, reason)
}
