package store

import (
	"errors"
	"path/filepath"
	"reflect"
	"testing"
	"time"

	"tictactoe/internal/coach"
	"tictactoe/internal/gametest"
	"tictactoe/internal/match"
	"tictactoe/rules"
)

// contents is everything that a data folder can hold.
type contents struct {
	Games    []Game
	Rooms    []Room
	Settings Settings
	Progress coach.Progress
}

func readContents(t *testing.T, dir string) contents {
	t.Helper()
	s := open(t, Config{Dir: dir})

	games, problems := s.Games(t.Context())
	check(t, errors.Join(problems...))
	rooms, problems := OpenRooms(dir).All()
	check(t, errors.Join(problems...))
	settings, err := s.Settings()
	check(t, err)
	progress, err := s.Progress()
	check(t, err)

	return contents{Games: games, Rooms: rooms, Settings: settings, Progress: progress}
}

// writeContents returns a new data folder.
func writeContents(t *testing.T, c contents) string {
	t.Helper()
	dir := tempDir(t)

	for _, game := range c.Games {
		s := open(t, Config{Dir: dir, Now: stoppedAt(game.Updated)})
		s.Save(game)
		check(t, s.Close())
	}

	rooms := OpenRooms(dir)
	for _, room := range c.Rooms {
		rooms.Save(room)
	}
	check(t, rooms.Close())

	s := open(t, Config{Dir: dir})
	s.ChangeSettings(func(settings *Settings) { *settings = c.Settings })
	s.ChangeProgress(func(progress *coach.Progress) { *progress = c.Progress })
	check(t, s.Close())
	return dir
}

func expectContents(t *testing.T, dir string, want contents) {
	t.Helper()
	if got := readContents(t, dir); !reflect.DeepEqual(got, want) {
		t.Errorf("got\n%+v\nwant\n%+v", got, want)
	}
}

// expectSamples checks that a folder of samples is read as the given contents,
// and that writing those gives the same bytes. Samples must never be changed.
func expectSamples(t *testing.T, version string, want contents) {
	t.Helper()
	samples := filepath.Join("testdata", version)
	expectContents(t, samples, want)

	written := writeContents(t, want)
	for _, name := range filesIn(t, samples) {
		if got := contentOf(t, written, name); got != contentOf(t, samples, name) {
			t.Errorf("the format of %s has changed, but not its version:\n%s", name, got)
		}
	}
}

var sampleSeats = match.BySeat[RoomSeat]{
	{Identity: "key-00112233445566778899aabbccddeeff", Name: "ann"},
	{Identity: "guest-ffeeddccbbaa99887766554433221100", Name: "Zoë"},
}

func TestTheSamplesOfVersion1(t *testing.T) {
	online := classic(t, "20261202-090000-ab2c-1", "b2 a1")
	online.Updated = time.Date(2026, 12, 2, 9, 1, 30, 0, time.UTC)
	online.Opponent = Opponent{Name: "Zoë"}
	online.Ending = match.Resigned
	online.Loser = match.Guest

	againstComputer := Game{
		ID:       "20261201-180000-k3x9",
		Updated:  time.Date(2026, 12, 1, 18, 5, 0, 0, time.UTC),
		Opponent: Opponent{Computer: coach.Opponent{Level: coach.Hard, Seed: 1<<64 - 1}},
		Round: match.Round{
			Game:    gametest.Game(t, "12x20", "j6 k7 t12"),
			Line:    gametest.Game(t, "12x20", "j6 k7 t12 a1 b2"),
			First:   match.Guest,
			Number:  3,
			Earlier: match.Score{Wins: match.BySeat[int]{2, 0}, Draws: 1},
		},
	}

	abandoned := match.New(gametest.Game(t, "15", "h8"), match.Guest).Round
	abandoned.Ending = match.Abandoned
	abandoned.Number = 1
	abandoned.Earlier.Wins[match.Host] = 1

	expectSamples(t, "v1", contents{
		Games: []Game{online, againstComputer},
		Rooms: []Room{{ID: "20261202-090000-ab2c", Name: "lunch", Listed: true, Seats: sampleSeats, Round: abandoned}},
		Settings: Settings{
			Classic:  true,
			Rows:     12,
			Columns:  20,
			Computer: true,
			Level:    coach.Hard,
			Second:   true,
			Theme:    "wood",
			ASCII:    true,
			NoBell:   true,
			NoSweep:  true,
		},
	})
}

func TestTheSamplesOfVersion2(t *testing.T) {
	start, err := rules.NewFrom(gametest.GameUnder(t, "9x12", rules.Caro, "").Variant(), rules.Setup{
		X:    gametest.Squares(t, "b2"),
		O:    gametest.Squares(t, "a1"),
		Turn: rules.X,
	})
	check(t, err)
	imported := Game{
		ID:       "20261221-100000-imp7",
		Updated:  time.Date(2026, 12, 21, 10, 0, 0, 0, time.UTC),
		Opponent: Opponent{Friends: match.BySeat[string]{"Zoë", "Bo"}, Imported: true},
		Round:    roundOf(gametest.Play(t, start, gametest.Square(t, "c3"))),
	}

	swap2 := match.New(gametest.GameUnder(t, "15", rules.Renju, "h8 h9 i8"), match.Guest).Round
	swap2.Ending = match.TimedOut
	swap2.Opening = match.Swap2
	swap2.Choices = match.Choices{Made: true, Swapped: true}
	swap2.Clock = match.Clock{Base: 5 * time.Minute, Increment: 3 * time.Second}
	lostOnTime := Game{
		ID:       "20261220-100000-r5sw",
		Updated:  time.Date(2026, 12, 20, 10, 6, 0, 0, time.UTC),
		Opponent: Opponent{Computer: coach.Opponent{Level: "5", Seed: 7}},
		Round:    swap2.WithTimes(match.BySeat[time.Duration]{0, 298500 * time.Millisecond}),
	}

	byDays := roundOf(gametest.GameUnder(t, "15", rules.Exact, "h8 i9 j8"))
	byDays.Clock = match.Clock{Base: 3 * match.Day, PerMove: true}
	byDays = byDays.WithTimes(match.BySeat[time.Duration]{3 * match.Day, time.Hour})

	expectSamples(t, "v2", contents{
		Games: []Game{imported, lostOnTime},
		Rooms: []Room{{ID: "20261222-090000-dy3z", Name: "lunch", Listed: true, Seats: sampleSeats, Round: byDays}},
		Progress: coach.Progress{
			Attempts: 2,
			Due:      map[string]int{"lesson-five": 0, "lesson-four": 5},
			Own: []coach.Puzzle{{
				ID:        "own-0badf00d",
				Game:      gametest.Game(t, "15", "h8 a1 i8 a3 j8 a5"),
				Goal:      coach.Win,
				WinIn:     2,
				Solutions: gametest.Squares(t, "g8"),
			}},
		},
	})
}
