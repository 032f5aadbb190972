package plain

import (
	"tictactoe/internal/analysis"
	"tictactoe/internal/flow"
	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/internal/screenio"
	"tictactoe/internal/store"
)

// study makes a board the activity. If another was, that is left for good.
func (d *dialogue) study(board *analysis.Board, names match.BySeat[string]) {
	under := d.activity
	if earlier, ok := under.(*studying); ok {
		under = earlier.under
	}

	s := &studying{out: d.out, noBoard: d.game.noBoard, board: board, names: names, under: under}
	d.activity = s
	d.doAll(board.Resume())
	s.tellHeading()
}

func (d *dialogue) studySaved(game store.Game) {
	d.study(analysis.Of(game, d.out.numbering), phrase.Names(game.Opponent))
}

// studyOpenGame also adds the forced win that a hint has named, for the player to step through.
func (d *dialogue) studyOpenGame() error {
	state := d.game.state
	if state.InRoom() {
		return flow.ErrHelpInRoom
	}
	d.step(flow.Consulted{})

	board, names := analysis.OfOpen(state, namesIn(state))
	if len(state.Hint.Line) > 1 {
		saving, err := board.Follow(state.Game, state.Hint.Line)
		if err != nil {
			return err
		}
		d.doAll(saving)
	}
	d.study(board, names)
	return nil
}

// leaveStudy goes back to the game from which the board was opened, or else ends the dialogue.
func (d *dialogue) leaveStudy(s *studying) {
	if s.under == nil {
		d.quit = true
		return
	}

	d.do(screenio.Stop{})
	d.activity = s.under
	d.out.say("Back to the game.")
	if !s.noBoard {
		d.out.sayBoard(s.under.status().position)
	}
	d.game.announced = false
}
