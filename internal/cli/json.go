package cli

import (
	"encoding/json"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"tictactoe/internal/engine"
	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/internal/record"
	"tictactoe/internal/store"
	"tictactoe/rules"
)

// gameJSON is a game for scripts. Its fields are a promise: docs/formats.md lists them.
type gameJSON struct {
	ID        store.ID     `json:"id,omitempty"`
	Played    time.Time    `json:"played,omitzero"`
	Opponent  store.Kind   `json:"opponent,omitempty"`
	Level     engine.Level `json:"level,omitempty"`
	Name      string       `json:"name,omitempty"`
	You       string       `json:"you,omitempty"`
	Rows      int          `json:"rows"`
	Columns   int          `json:"columns"`
	Result    string       `json:"result"`
	Resigned  string       `json:"resigned,omitempty"`
	Forfeited string       `json:"forfeited,omitempty"`
	Moves     []moveJSON   `json:"moves"`
}

type moveJSON struct {
	Row    int `json:"row"`
	Column int `json:"column"`
}

// recordJSON takes the result from the board alone.
func recordJSON(r record.Record) gameJSON {
	v := r.Game.Variant()
	out := gameJSON{
		Rows: v.Rows(), Columns: v.Columns(), Result: record.Result(r.Game), Moves: []moveJSON{},
		Resigned: strings.TrimSpace(r.Resigned.String()), Forfeited: strings.TrimSpace(r.Forfeited.String()),
	}
	for _, move := range r.Game.Moves() {
		out.Moves = append(out.Moves, moveJSON(move))
	}
	return out
}

// savedJSON counts a resignation in the result, since the program saw it happen.
func savedJSON(g store.Game) gameJSON {
	out := recordJSON(record.Of(g.Round, phrase.Names(g.Opponent)))
	out.ID, out.Played, out.Opponent, out.Level, out.Name = g.ID, g.Updated, g.Opponent.Kind(), g.Opponent.Computer.Level, g.Opponent.Name
	if g.Opponent.Kind() != store.Friend {
		out.You = g.Mark(match.Host).String()
	}
	if winner := g.Winner(); winner != rules.None {
		out.Result = winner.String()
	} else if g.Drawn() {
		out.Result = "draw"
	}
	return out
}

type statsJSON struct {
	store.Tally
	Groups []groupJSON `json:"groups"`
}

type groupJSON struct {
	Game     string `json:"game"`
	Opponent string `json:"opponent"`
	store.Tally
}

func newStatsJSON(games []store.Game) statsJSON {
	stats := store.Summarise(games)
	out := statsJSON{stats.Tally, []groupJSON{}}
	for _, g := range stats.Groups {
		out.Groups = append(out.Groups, groupJSON{phrase.Game(g), phrase.Against(g.Against, g.Level), g.Tally})
	}
	return out
}

func jsonFlag(cmd *cobra.Command) *bool { return cmd.Flags().Bool("json", false, "print JSON") }

func printJSON[T gameJSON | []gameJSON | statsJSON](value T) error {
	return json.NewEncoder(os.Stdout).Encode(value)
}
