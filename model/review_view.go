package model

import (
	"cmp"
	"fmt"
	"strconv"

	"tictactoe/internal/coach"
	"tictactoe/internal/command"
	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/rules"
	"tictactoe/view"
)

var verdictSigns = map[coach.Verdict]string{coach.MissedWin: "miss", coach.Blunder: "??", coach.Mistake: "?"}

func (r *review) describe(s shared) view.Screen {
	round, total := r.round, r.round.Game.Len()
	if round.Opening = ""; r.position < total {
		round.Game, round.Ending = round.Game.Rewind(r.position), match.OnBoard
	}
	body := view.Play{
		Board: boardOf(round.Game, shownThreats(s, round.Game)), Review: r.graph(), Title: phrase.Terms(r.round.Terms()),
		Status: phrase.Status(round), Mark: featured(round), Detail: fmt.Sprintf("Move %d of %d", r.position, total),
		Line: r.round.Game, Scroll: r.scroll, Buttons: buttons(reviewButtons...),
	}
	body.Board.Numbered = r.numbered
	for _, seat := range match.Seats {
		body.Players = append(body.Players, view.Player{Mark: round.Mark(seat), Name: r.names[seat], ToMove: round.ToMove(seat.Sides())})
	}
	clean := r.nextMistake(func(int) bool { return true }) == 0
	for i, id := range reviewButtons {
		body.Buttons[i].Disabled = map[command.ID]bool{
			command.StepBack: r.position == 0, command.StepOn: r.position == total, command.NextMistake: clean, command.TryAgain: clean, command.PlayOn: round.Game.Over(),
		}[id]
		if id == command.Autoplay && r.playing {
			body.Buttons[i].Label = "Pause " + speeds[r.speed].name
		}
	}
	message := r.remark(round, &body.Board)
	return view.Screen{Body: body, Message: message, Keys: append(buttons(command.First, command.Last, command.Numbers), keyHelp(command.Back)...)}
}

func (r *review) graph() *view.Review {
	total := r.round.Game.Len()
	shown := &view.Review{Working: !r.analysis.Done(), Progress: 1 - float64(r.analysis.Remaining())/float64(total+1), Chances: make([]float64, total), Remarks: make([]string, total)}
	for n := range total {
		if shown.Chances[n], shown.Remarks[n] = -1, verdictSigns[r.analysis.At(n).Verdict]; r.analysis.At(n + 1).Done {
			shown.Chances[n] = r.analysis.At(n + 1).Chance
		}
	}
	return shown
}

// remark says what there is to say of the move shown, and marks the better one.
func (r *review) remark(round match.Round, board *view.Board) view.Message {
	game, judged, ahead := round.Game, r.judged(), r.analysis.At(r.position)
	name := phrase.On(game.Variant())
	switch {
	case judged.Verdict != "":
		board.Notes = append(board.Notes, view.Note{Square: judged.Move, Text: "!"})
		return notable(fmt.Sprintf("%s, %s: %s", name(game.Last()), judged.Verdict, phrase.Mistake(game.Rewind(r.position-1), judged, name)))
	case round.Over(), !ahead.Done:
		return view.Message{Text: cmp.Or(phrase.Ending(round, r.names), "Step with the arrows or the wheel, or click a move or the graph.")}
	}
	return view.Message{Text: phrase.Chance(game, ahead) + " Click a square to try it."}
}

// numbered marks a line of play that begins with a move of the side to move.
func numbered(game rules.Game, line []rules.Square) (notes []view.Note) {
	const base = 36 // letters follow 9, since a dense board has one column for each square
	for i, square := range line[:min(len(line), base-1)] {
		notes = append(notes, view.Note{Square: square, Text: strconv.FormatInt(int64(i+1), base), Mark: [...]rules.Mark{game.Turn(), game.Turn().Opponent()}[i%2]})
	}
	return notes
}
