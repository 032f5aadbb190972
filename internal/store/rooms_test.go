package store

import (
	"testing"

	"tictactoe/internal/match"
)

func TestADeletedRoomIsGone(t *testing.T) {
	dir := tempDir(t)
	rooms := OpenRooms(dir)
	rooms.Save(Room{ID: "kept", Seats: sampleSeats})
	rooms.Save(Room{ID: "gone", Seats: sampleSeats})
	check(t, rooms.Flush(t.Context()))

	rooms.Delete("gone")
	check(t, rooms.Close())
	got, problems := OpenRooms(dir).All()
	if len(got) != 1 || got[0].ID != "kept" || problems != nil {
		t.Errorf("got %+v, and %v", got, problems)
	}
}

func TestOneServerAtATimeHasTheRooms(t *testing.T) {
	dir := tempDir(t)
	first := OpenRooms(dir)
	second := OpenRooms(dir)

	if !first.Claim() {
		t.Error("the first server was refused")
	}
	if second.Claim() {
		t.Error("two servers have the rooms")
	}

	check(t, first.Close())
	if !second.Claim() {
		t.Error("the rooms were not freed")
	}
	check(t, second.Close())
}

func TestRoomsThatCannotBeWrittenAreStillClaimed(t *testing.T) {
	dir := tempDir(t)
	plant(t, dir, workDir, "")
	rooms := OpenRooms(dir)
	if !rooms.Claim() {
		t.Error("the server was refused")
	}

	rooms.Save(Room{ID: "a"})
	if rooms.Flush(t.Context()) == nil || rooms.Close() == nil {
		t.Error("no warning")
	}
}

func TestARoomsGameIsSeenFromEachSeat(t *testing.T) {
	room := Room{ID: "r", Seats: sampleSeats, Round: classic(t, "", hostWins).Round}
	room.Round.Number = 2

	for seat, opponent := range map[match.Seat]string{match.Host: "Zoë", match.Guest: "ann"} {
		game := room.Game(seat)
		ownerWon := game.Winner() == game.Mark(match.Host)
		if game.ID != "r-3" || game.Opponent != (Opponent{Name: opponent}) || ownerWon != (seat == match.Host) {
			t.Errorf("seat %d: got %+v", seat, game)
		}
	}
}
