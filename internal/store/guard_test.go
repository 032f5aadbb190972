package store

import (
	"errors"
	"strings"
	"testing"
	"time"

	"tictactoe/internal/coach"
	"tictactoe/internal/match"
)

var endlessClock = match.Clock{Base: 1000 * match.Day, PerMove: true}

func TestAGameThatCouldNotBeReadBackIsNotWritten(t *testing.T) {
	for name, spoil := range map[string]func(*Game){
		"a huge clock":     func(g *Game) { g.Clock = endlessClock },
		"an unknown level": func(g *Game) { g.Opponent.Computer.Level = "godlike" },
		"a negative score": func(g *Game) { g.Earlier.Draws = -1 },
		"too long a time":  func(g *Game) { g.Round = g.WithTimes(match.BySeat[time.Duration]{2 * maxTimeLeft}) },
	} {
		dir := tempDir(t)
		plant(t, dir, "games/a.json", fileOf(t, "a1"))
		s := open(t, Config{Dir: dir})
		game := classic(t, "a", "a1 b2")
		spoil(&game)
		s.Save(game)

		if err := s.Flush(t.Context()); !errors.Is(err, ErrUnreadable) || s.folder.hasTimer() {
			t.Errorf("%s: got %v, or it is tried again", name, err)
		}
		if old, err := s.Game("a"); err != nil || old.Game.Len() != 1 {
			t.Errorf("%s: the old game is gone: %v", name, err)
		}
	}
}

func TestNoOtherFileIsWrittenThatCouldNotBeReadBack(t *testing.T) {
	for name, change := range map[string]func(*Store){
		"a setting": func(s *Store) { s.ChangeSettings(func(settings *Settings) { settings.Clock = endlessClock }) },
		"a puzzle":  func(s *Store) { s.ChangeProgress(func(p *coach.Progress) { p.Own = []coach.Puzzle{{}} }) },
		"the size":  func(s *Store) { try(s, strings.Repeat("a", maxFileBytes), true) },
	} {
		dir := tempDir(t)
		s := open(t, Config{Dir: dir})
		change(s)
		if err := s.Close(); !errors.Is(err, ErrUnreadable) || filesIn(t, dir) != nil {
			t.Errorf("%s: got %v, and the files %v", name, err, filesIn(t, dir))
		}
	}

	rooms := OpenRooms(tempDir(t))
	rooms.Save(Room{ID: "ownerless", Round: classic(t, "", "a1").Round})
	if err := rooms.Close(); !errors.Is(err, ErrUnreadable) {
		t.Errorf("a room: got %v", err)
	}
}

func TestEveryNameIsCutBetweenCharacters(t *testing.T) {
	long := strings.Repeat("日", maxFileBytes/2)
	dir := tempDir(t)
	s := open(t, Config{Dir: dir})
	game := classic(t, "a", "a1")
	game.Opponent = Opponent{Name: long, Friends: [2]string{long, "\xff"}}
	s.Save(game)
	s.ChangeSettings(func(settings *Settings) { settings.Names[1] = long })
	rooms := OpenRooms(dir)
	rooms.Save(Room{ID: "a", Name: long, Seats: [2]RoomSeat{{Identity: "key-1", Name: long}}, Round: game.Round})
	check(t, errors.Join(s.Close(), rooms.Close()))

	got := readContents(t, dir)
	opponent := got.Games[0].Opponent
	room := got.Rooms[0]
	names := []string{opponent.Name, opponent.Friends[0], got.Settings.Names[1], room.Name, room.Seats[0].Name}
	for i, name := range names {
		if name != strings.Repeat("日", 66) {
			t.Errorf("name %d has %d bytes", i, len(name))
		}
	}
}

func TestAnUnsafeIDTouchesNoFile(t *testing.T) {
	dir := tempDir(t)
	plant(t, dir, "outside.json", fileOf(t, "a1"))
	s := open(t, Config{Dir: dir})

	if err := s.Delete("../outside"); !errors.Is(err, ErrNoSuchGame) {
		t.Errorf("deleting gave %v", err)
	}
	for _, moves := range []string{"b2", ""} {
		s.Save(classic(t, "../outside", moves))
		if err := s.Flush(t.Context()); !errors.Is(err, ErrBadName) {
			t.Errorf("saving gave %v", err)
		}
	}
	if contentOf(t, dir, "outside.json") != fileOf(t, "a1") {
		t.Error("the file was changed")
	}
}
