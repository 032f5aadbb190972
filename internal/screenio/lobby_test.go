package screenio

import (
	"context"
	"testing"
	"time"

	"tictactoe/internal/match"
	"tictactoe/internal/room"
	"tictactoe/internal/work"
	"tictactoe/rules"
)

func TestOnlyAVisitorWithARoomIsWatchedFor(t *testing.T) {
	hub := room.NewHub(1, time.Now)
	t.Cleanup(func() { hub.Close() })
	visitor := &room.Visitor{Hub: hub, ID: "ann", Name: "ann"}
	runner := work.NewRunner(context.Background(), work.Services{Visitor: visitor}, 0)
	t.Cleanup(runner.Close)

	if answer := runner.Start(WatchOwnRooms{})(); answer != nil {
		t.Errorf("without a room the answer is %v", answer)
	}

	if _, err := visitor.Enter("den", match.Terms{Variant: rules.Classic()}); err != nil {
		t.Fatal(err)
	}
	listed, _ := runner.Start(WatchOwnRooms{})().(OwnRoomsListed)
	if len(listed.Rooms) != 1 || listed.Rooms[0].Name != "den" {
		t.Errorf("with a room the answer is %v", listed)
	}
}
