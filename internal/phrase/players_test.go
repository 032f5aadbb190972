package phrase

import (
	"testing"

	"tictactoe/internal/coach"
	"tictactoe/internal/flow"
	"tictactoe/internal/match"
	"tictactoe/internal/record"
	"tictactoe/internal/store"
)

func expectNames(t *testing.T, got match.BySeat[string], host, guest string) {
	t.Helper()
	if got[match.Host] != host || got[match.Guest] != guest {
		t.Errorf("got %q, want %q and %q", got, host, guest)
	}
}

func TestPlayerOneMovesFirst(t *testing.T) {
	round := match.Round{First: match.Guest}
	expect(t, Number(round, match.Guest), "Player 1")
	expect(t, Number(round, match.Host), "Player 2")

	round.Choices.Swapped = true
	expect(t, Number(round, match.Host), "Player 1")
}

func TestNames(t *testing.T) {
	expectNames(t, Names(store.Opponent{}), "Player 1", "Player 2")
	expectNames(t, Names(store.Opponent{Friends: match.BySeat[string]{"", "Bo"}}), "Player 1", "Bo")
	expectNames(t, Names(store.Opponent{Friends: annAndBo, Imported: true}), "Ann", "Bo")
	expectNames(t, Names(store.Opponent{Computer: coach.Opponent{Level: coach.Easy}}), "You", "Computer")
	expectNames(t, Names(store.Opponent{Name: "Bo"}), "You", "Bo")
}

func TestPlayers(t *testing.T) {
	expectNames(t, Players(flow.State{Friends: annAndBo}), "Ann", "Bo")
	expectNames(t, Players(flow.State{Computer: coach.Opponent{Level: coach.Easy}}), "You", "Computer")

	s := annsRoom(t)
	expectNames(t, Players(s), "Ann", "Bo")
	s.Room.Players[match.Guest].Name = ""
	expectNames(t, Players(s), "Ann", "(free seat)")
}

func TestAFilesNamesAreMadePrintable(t *testing.T) {
	expectNames(t, FileNames(record.Record{Players: [2]string{"An\x1bn", "\x1b"}}), "Ann", "Player 2")
	expectNames(t, FileNames(record.Record{Players: [2]string{"", "B\x1bo"}}), "Player 1", "Bo")
}

func TestSidesChosen(t *testing.T) {
	names := match.BySeat[string]{"You", "Young"}
	expect(t, SidesChosen(match.Round{First: match.Guest}, names), "The sides are chosen: O is Young, and X is you.")
}
