package report

import (
	"slices"
	"time"

	"tictactoe/internal/coach"
	"tictactoe/internal/library"
	"tictactoe/internal/phrase"
	"tictactoe/internal/record"
	"tictactoe/internal/store"
)

// AboutSearch is the help of the flag that searches the history.
const AboutSearch = "list only games with all these `WORDS`: names, event, place, date, rules or result"

// History lists those of a store's games that a search finds, in the order given. An empty search finds all.
func (p Printer) History(saves *store.Store, games []*store.Summary, search string) error {
	hasGames := len(games) > 0
	if search != "" {
		games = library.NewCatalogue(games, phrase.SearchWords).Find(search)
	}

	switch {
	case p.JSON:
		return printJSON(p.Out, newHistoryJSON(saves.Load(games)))
	case !hasGames:
		return p.printLine(noGames)
	case len(games) == 0:
		return p.printLine(phrase.NothingFound)
	}
	return p.printTable(historyTable(games))
}

// historyTable has a column for the event only if some game has one.
func historyTable(games []*store.Summary) [][]string {
	headings := []string{"ID", "Played", "Board", "Moves", "Result", "Against"}
	if slices.ContainsFunc(games, func(game *store.Summary) bool { return game.Event != "" }) {
		headings = append(headings, "Event")
	}

	rows := [][]string{headings}
	for _, game := range games {
		row := []string{
			string(game.ID),
			phrase.When(game),
			phrase.ShortTerms(game.Terms()),
			phrase.Length(game),
			phrase.Result(game),
			phrase.PlayersOf(game),
			game.Event,
		}
		rows = append(rows, row[:len(headings)])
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
	Helped   bool        `json:"helped,omitempty"`
	Players  []string    `json:"players,omitempty"`
	Analysis bool        `json:"analysis,omitempty"`
	record.JSON
}

func newSavedGameJSON(game store.Game) savedGameJSON {
	summary := game.Summary()
	saved := savedGameJSON{
		ID:       game.ID,
		Played:   summary.Played(),
		Analysis: game.Analysis,
		Opponent: game.Opponent.Kind(),
		Level:    game.Opponent.Computer.Level,
		Name:     game.Opponent.Name,
		Helped:   summary.HelpedWin,
		JSON:     gameJSON(game),
	}
	if seat, ok := game.Own().Only(); ok {
		saved.You = game.Mark(seat).String()
	}

	if game.Opponent.Imported && !game.Analysis {
		saved.Players = game.Opponent.Friends[:]
	}

	// A file's result is only what its moves show. Here any other ending counts too.
	if summary.Result != "" {
		saved.Result = string(summary.Result)
	}
	return saved
}
