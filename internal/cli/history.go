package cli

import (
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"tictactoe/internal/coach"
	"tictactoe/internal/phrase"
	"tictactoe/internal/record"
	"tictactoe/internal/store"
	"tictactoe/rules"
)

func historyCommand(dir *dataDir) *cobra.Command {
	history := report{
		name:      "history",
		short:     "List saved games, newest first",
		table:     historyTable,
		printJSON: printHistoryJSON,
	}
	return history.command(dir)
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

func printHistoryJSON(games []store.Game) error {
	all := make([]savedGameJSON, len(games))
	for i, game := range games {
		all[i] = newSavedGameJSON(game)
	}
	return printJSON(all)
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
