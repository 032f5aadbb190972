package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"tictactoe/internal/phrase"
	"tictactoe/internal/store"
)

// savedGames returns every game that can be read, and reports the files that cannot.
func savedGames(cmd *cobra.Command, saves *store.Store) []store.Game {
	games, problems := saves.Games(cmd.Context())
	for _, problem := range problems {
		remark(problem.Error())
	}
	return games
}

// reportCommand makes a command that prints something about all saved games.
func reportCommand(dir *dataDir, use, short string, asJSON, asTable func([]store.Game) error) *cobra.Command {
	cmd := &cobra.Command{Use: use, Short: short, Args: cobra.NoArgs}
	wantsJSON := jsonFlag(cmd)
	cmd.RunE = running(func(cmd *cobra.Command, _ []string) error {
		saves, err := dir.read()
		if err != nil {
			return err
		}
		games := savedGames(cmd, saves)
		switch {
		case *wantsJSON:
			return asJSON(games)
		case len(games) == 0:
			_, err := fmt.Println("No games yet.")
			return err
		}
		return asTable(games)
	})
	return cmd
}

func printTable(rows []string) error {
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	_, err := fmt.Fprintln(table, strings.Join(rows, "\n"))
	return cmp.Or(err, table.Flush())
}

func historyCommand(dir *dataDir) *cobra.Command {
	asJSON := func(games []store.Game) error {
		all := make([]savedJSON, len(games))
		for i, g := range games {
			all[i] = newSavedJSON(g)
		}
		return printJSON(all)
	}
	return reportCommand(dir, "history", "List saved games, newest first", asJSON, func(games []store.Game) error {
		rows := []string{"ID\tPlayed\tBoard\tMoves\tResult\tAgainst"}
		for _, g := range games {
			rows = append(rows, fmt.Sprintf("%s\t%s\t%s\t%d\t%s\t%s", g.ID, phrase.When(g), phrase.ShortTerms(g.Terms()), g.Game.Len(), phrase.Result(g), phrase.Opponent(g.Opponent)))
		}
		return printTable(rows)
	})
}

func statsCommand(dir *dataDir) *cobra.Command {
	asJSON := func(games []store.Game) error { return printJSON(newStatsJSON(store.Summarise(games))) }
	return reportCommand(dir, "stats", "Count wins, losses, draws and streaks", asJSON, func(games []store.Game) error {
		stats := store.Summarise(games)
		rows := []string{"Game\tAgainst\tGames\tWins\tLosses\tDraws\tUnfinished\tStreak\tBest streak"}
		add := func(game, against string, t store.Tally) {
			rows = append(rows, fmt.Sprintf("%s\t%s\t%d\t%d\t%d\t%d\t%d\t%d\t%d", game, against, t.Games, t.Wins, t.Losses, t.Draws, t.Unfinished, t.Streak, t.BestStreak))
		}
		for _, g := range stats.Groups {
			add(phrase.Group(g), phrase.Against(g.Against, g.Level), g.Tally)
		}
		add("all", "all", stats.Tally)
		return printTable(rows)
	})
}

func findGame(cmd *cobra.Command, saves *store.Store, ids []string) (store.Game, error) {
	if len(ids) > 0 {
		game, err := saves.Game(store.ID(ids[0]))
		if errors.Is(err, store.ErrNoSuchGame) {
			err = fmt.Errorf("%w as %q; tictactoe history lists them", err, ids[0])
		}
		return game, err
	}
	if games := savedGames(cmd, saves); len(games) > 0 {
		return games[0], nil
	}
	return store.Game{}, errors.New("there are no saved games")
}
