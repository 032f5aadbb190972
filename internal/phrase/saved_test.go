package phrase

import (
	"testing"
	"time"

	"tictactoe/internal/coach"
	"tictactoe/internal/match"
	"tictactoe/internal/store"
	"tictactoe/internal/study"
	"tictactoe/rules"
)

func TestOpponent(t *testing.T) {
	expect(t, Opponent(store.Opponent{}), "friend")
	expect(t, Opponent(store.Opponent{Friends: match.BySeat[string]{"Ann"}}), "Ann v Player 2")
	expect(t, Opponent(store.Opponent{Friends: annAndBo, Imported: true}), "Ann v Bo (imported)")
	expect(t, Opponent(store.Opponent{Name: "Bo"}), "Bo (online)")
	expect(t, Opponent(store.Opponent{Computer: coach.Opponent{Level: "5"}}), "computer (level 5)")
	expect(t, Against(store.Online, ""), "online")
}

func TestAGroupOfResults(t *testing.T) {
	expect(t, Group(store.Group{Classic: true}), "classic")
	expect(t, Group(store.Group{}), "five in a row")
	expect(t, Group(store.Group{Rules: rules.Exact}), "exactly five")
	expect(t, Game(store.Group{Rules: rules.Exact}), "five in a row")
}

func TestWhenIsInLocalTime(t *testing.T) {
	moment := time.Date(2026, 2, 3, 16, 5, 6, 0, time.Local)
	elsewhere := time.FixedZone("elsewhere", 17*60)
	expect(t, When(&store.Summary{Updated: moment.In(elsewhere)}), "2026-02-03 16:05")
}

func TestResult(t *testing.T) {
	online := store.Opponent{Name: "Bo"}
	imported := store.Opponent{Imported: true}

	expect(t, Result(new(store.Game{Round: roundOn(t, "3", "a1"), Opponent: online}.Summary())), "Unfinished")
	expect(t, Result(new(store.Game{Round: roundOn(t, "3", xWins), Opponent: online}.Summary())), "Won")
	expect(t, Result(new(store.Game{Round: roundOn(t, "3", oWins), Opponent: online}.Summary())), "Lost")
	expect(t, Result(new(store.Game{Round: roundOn(t, "3", noWinner), Opponent: online}.Summary())), "Draw")
	expect(t, Result(new(store.Game{Round: roundOn(t, "3", oWins)}.Summary())), "O wins")
	expect(t, Result(new(store.Game{Round: roundOn(t, "3", xWins), Opponent: imported}.Summary())), "X wins")
}

func TestAFilesDrawIsNotCalledAgreed(t *testing.T) {
	round := match.New(rules.New(rules.Standard()), match.Host).Round
	round.Ending = match.Agreed
	var names match.BySeat[string]

	fromFile := store.NewImported(round, names, store.Source{Tags: study.Tags{Recorded: study.Drawn}})
	fromOlderRelease := store.Game{Round: round, Opponent: store.Opponent{Imported: true}}

	expect(t, Afterword(fromFile, names), "The file records a draw.")
	expect(t, Afterword(fromOlderRelease, names), "The file records a draw.")
	expect(t, Afterword(store.Game{Round: round}, names), "A draw was agreed.")
}
