package cli

import (
	"encoding/json"
	"math"
	"os"
	"time"

	"github.com/spf13/cobra"

	"tictactoe/internal/coach"
	"tictactoe/internal/phrase"
	"tictactoe/internal/record"
	"tictactoe/internal/store"
	"tictactoe/rules"
)

// The fields of these types are a promise: docs/formats.md lists them.

type savedJSON struct {
	ID       store.ID    `json:"id"`
	Played   time.Time   `json:"played"`
	Opponent store.Kind  `json:"opponent"`
	Level    coach.Level `json:"level,omitempty"`
	Name     string      `json:"name,omitempty"`
	You      string      `json:"you,omitempty"`
	record.JSON
}

// newSavedJSON counts a resignation in the result, since the program saw it happen.
func newSavedJSON(g store.Game) savedJSON {
	out := savedJSON{g.ID, g.Updated, g.Opponent.Kind(), g.Opponent.Computer.Level, g.Opponent.Name, "", record.Of(g.Round, [2]string{}).JSON()}
	if own, ok := g.Own().Only(); ok {
		out.You = g.Mark(own).String()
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
	Beaten int         `json:"highest_level_beaten,omitempty"`
	Groups []groupJSON `json:"groups"`
}

type groupJSON struct {
	Game     string        `json:"game"`
	Rules    rules.RuleSet `json:"rules"`
	Opponent string        `json:"opponent"`
	store.Tally
}

func newStatsJSON(stats store.Stats) statsJSON {
	out := statsJSON{stats.Tally, stats.Beaten.Number(), []groupJSON{}}
	for _, g := range stats.Groups {
		out.Groups = append(out.Groups, groupJSON{phrase.Game(g), g.Rules, phrase.Against(g.Against, g.Level), g.Tally})
	}
	return out
}

type reviewJSON struct {
	record.JSON
	Moves []judgedJSON `json:"moves"`
}

type judgedJSON struct {
	record.Point
	Chance  float64       `json:"chance"`
	Verdict coach.Verdict `json:"verdict,omitempty"`
	Best    record.Point  `json:"best,omitzero"`
	Reason  string        `json:"reason,omitempty"`
}

func newReviewJSON(g store.Game, review coach.Review) reviewJSON {
	out := reviewJSON{record.Of(g.Round, [2]string{}).JSON(), []judgedJSON{}}
	for n, move := range out.JSON.Moves {
		judged := judgedJSON{Point: move, Chance: math.Round(review.At(n+1).Chance*1000) / 1000, Verdict: review.At(n).Verdict}
		if judged.Verdict != "" {
			judged.Best, judged.Reason = record.Point(review.At(n).Move), phrase.Mistake(g.Game.Rewind(n), review.At(n), phrase.On(g.Game.Variant()))
		}
		out.Moves = append(out.Moves, judged)
	}
	return out
}

type puzzleJSON struct {
	ID        string         `json:"id"`
	Rows      int            `json:"rows"`
	Columns   int            `json:"columns"`
	Rules     rules.RuleSet  `json:"rules"`
	Goal      coach.Goal     `json:"goal"`
	Moves     []record.Point `json:"moves"`
	WinIn     int            `json:"win_in"`
	Solutions []record.Point `json:"solutions"`
}

func puzzlesJSON() (all []puzzleJSON) {
	for _, p := range coach.Puzzles() {
		v := p.Game.Variant()
		all = append(all, puzzleJSON{p.ID, v.Rows(), v.Columns(), v.Rules(), p.Goal, record.Points(p.Game.Moves()), p.WinIn, record.Points(p.Solutions)})
	}
	return all
}

func jsonFlag(cmd *cobra.Command) *bool { return cmd.Flags().Bool("json", false, "print JSON") }

func printJSON[T record.JSON | []savedJSON | statsJSON | reviewJSON | []puzzleJSON](value T) error {
	return json.NewEncoder(os.Stdout).Encode(value)
}
