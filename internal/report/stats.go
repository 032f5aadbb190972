package report

import (
	"strconv"

	"tictactoe/internal/phrase"
	"tictactoe/internal/store"
	"tictactoe/rules"
)

// Stats counts the wins, losses, draws and streaks of games that come newest first.
func (p Printer) Stats(games []*store.Summary) error {
	switch {
	case p.JSON:
		return printJSON(p.Out, newStatsJSON(games))
	case len(games) == 0:
		return p.printLine(noGames)
	}
	return p.printTable(statsTable(games))
}

var statsHeadings = []string{
	"Game", "Against", "Games", "Wins", "Losses", "Draws", "Unfinished", "Streak", "Best streak", "Helped wins",
}

func statsTable(games []*store.Summary) [][]string {
	stats := store.Summarise(games)

	rows := [][]string{statsHeadings}
	for _, group := range stats.Groups {
		against := phrase.Against(group.Against, group.Level)
		rows = append(rows, statsRow(phrase.Group(group), against, group.Tally))
	}
	rows = append(rows, statsRow("all", "all", stats.Tally))

	// The last column is there only once it has something to say.
	if stats.Helped == 0 {
		for i, row := range rows {
			rows[i] = row[:len(row)-1]
		}
	}
	return rows
}

func statsRow(game, against string, t store.Tally) []string {
	row := []string{game, against}
	for _, count := range []int{t.Games, t.Wins, t.Losses, t.Draws, t.Unfinished, t.Streak, t.BestStreak, t.Helped} {
		row = append(row, strconv.Itoa(count))
	}
	return row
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

func newStatsJSON(games []*store.Summary) statsJSON {
	stats := store.Summarise(games)

	groups := make([]groupJSON, len(stats.Groups))
	for i, group := range stats.Groups {
		groups[i] = groupJSON{
			Game:     phrase.Game(group),
			Rules:    group.Rules,
			Opponent: phrase.Against(group.Against, group.Level),
			Tally:    group.Tally,
		}
	}
	return statsJSON{Tally: stats.Tally, Beaten: stats.Beaten.Number(), Groups: groups}
}
