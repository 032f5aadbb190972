package report

import (
	"strconv"
	"time"

	"tictactoe/internal/coach"
	"tictactoe/internal/phrase"
	"tictactoe/internal/record"
	"tictactoe/internal/store"
	"tictactoe/rules"
)

// History lists games in the order given.
func (p Printer) History(games []store.Game) error {
	switch {
	case p.JSON:
		return printJSON(p.Out, newHistoryJSON(games))
	case len(games) == 0:
		return p.printLine(noGames)
	}
	return p.printTable(historyTable(games))
}

func historyTable(games []store.Game) [][]string {
	rows := [][]string{{"ID", "Played", "Board", "Moves", "Result", "Against"}}
	for _, game := range games {
		rows = append(rows, []string{
			string(game.ID),
			phrase.When(game),
			phrase.ShortTerms(game.Terms()),
			strconv.Itoa(game.Game.Len()),
			phrase.Result(game),
			phrase.Opponent(game.Opponent),
		})
	}
	return rows
}

func newHistoryJSON(games []store.Game) []savedGameJSON {
	all := make([]savedGameJSON, len(games))
	for i, game := range games {
		all[i] = newSavedGameJSON(game)
	}
	return all
}

type savedGameJSON struct {
	ID       store.ID    `json:"id"`
	Played   time.Time   `json:"played"`
	Opponent store.Kind  `json:"opponent"`
	Level    coach.Level `json:"level,omitempty"`
	Name     string      `json:"name,omitempty"`
	You      string      `json:"you,omitempty"`
	record.JSON
}

func newSavedGameJSON(game store.Game) savedGameJSON {
	saved := savedGameJSON{
		ID:       game.ID,
		Played:   game.Updated,
		Opponent: game.Opponent.Kind(),
		Level:    game.Opponent.Computer.Level,
		Name:     game.Opponent.Name,
		JSON:     gameJSON(game),
	}
	if seat, ok := game.Own().Only(); ok {
		saved.You = game.Mark(seat).String()
	}

	// A file's result is only what its moves show. Here a resignation or an agreed
	// draw counts too, since the program saw it happen.
	switch {
	case game.Winner() != rules.None:
		saved.Result = game.Winner().String()
	case game.Drawn():
		saved.Result = "draw"
	}
	return saved
}
