package model

import (
	"fmt"
	"strconv"

	"tictactoe/internal/command"
	"tictactoe/internal/phrase"
	"tictactoe/rules"
	"tictactoe/view"
)

func (s *exploreScreen) describe(app appState) view.Screen {
	round := roundOf(s.game)
	body := view.Play{
		Board:     s.board(app),
		Title:     "Exploring " + phrase.ShortTerms(round.Terms()),
		Status:    phrase.Status(round),
		Mark:      statusMark(round),
		Text:      s.listBestMoves(app),
		Line:      s.game,
		Buttons:   buttonsBy(s.button, s.offered()),
		Scroll:    s.scroll,
		Exploring: true,
	}

	return view.Screen{
		Body:    body,
		Message: calm(s.message(app)),
		Keys:    keyHelp(command.LeaveBoard, moveKeys, button(command.Place)),
	}
}

func (s *exploreScreen) board(app appState) view.Board {
	board := describeBoard(s.game, shownThreats(app, s.game))
	board.Cursor = s.cursor
	if !s.settingUp {
		board.Ghost = s.game.Turn()
	}

	if win := s.forcedWin(app); win != nil {
		board.Notes = append(board.Notes, win...)
		return board
	}

	for i, best := range s.bestMoves {
		board.Notes = append(board.Notes, view.Note{Square: best.Move, Text: strconv.Itoa(i + 1)})
	}
	return board
}

// forcedWin takes the place of the best moves on the board, since both are numbered.
func (s *exploreScreen) forcedWin(app appState) []view.Note {
	if len(s.bestMoves) == 0 {
		return nil
	}
	return forcedWin(app, s.game, s.bestMoves[0].Result)
}

func (s *exploreScreen) listBestMoves(app appState) []string {
	numbered := s.forcedWin(app) == nil

	var lines []string
	for i, best := range s.bestMoves {
		name := shortName(s.game.Variant(), best.Move)
		line := fmt.Sprintf("%-4s %s", name, phrase.Prospect(s.game, best))
		if numbered {
			line = fmt.Sprintf("%d  %s", i+1, line)
		}
		lines = append(lines, line)
	}
	return lines
}

// shortName names a square for a narrow column, as the board's labels have it: "2,3" or "H8".
func shortName(v rules.Variant, square rules.Square) string {
	if v.IsClassic() {
		return fmt.Sprintf("%d,%d", square.Row, square.Column)
	}
	return square.String()
}

func (s *exploreScreen) button(id command.ID) view.Button {
	b := button(id)

	switch {
	case id == command.LeaveBoard:
		b.Label = "Back to the game"
	case id == command.Edit && s.settingUp:
		b.Label = "Done"
	}
	return b
}

func (s *exploreScreen) message(app appState) string {
	switch {
	case s.settingUp:
		return "Each click on a square changes it: O, then X, then empty."
	case s.game.Over():
		return "The game would end here."
	case s.withheld:
		return phrase.Withheld
	case len(s.bestMoves) == 0:
		return "Looking for the best moves…"
	case s.forcedWin(app) != nil:
		return phrase.Chance(s.game, s.bestMoves[0]) + " Its moves are numbered."
	}
	return phrase.Chance(s.game, s.bestMoves[0]) + " The best moves are numbered."
}
