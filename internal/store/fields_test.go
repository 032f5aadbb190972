package store

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"testing"
	"time"

	"tictactoe/internal/coach"
	"tictactoe/internal/gametest"
	"tictactoe/internal/match"
	"tictactoe/internal/study"
	"tictactoe/rules"
)

// expectFile compares a file with some JSON, leaving white space aside.
func expectFile(t *testing.T, dir, name, want string) {
	t.Helper()
	compact := func(text string) string {
		var out bytes.Buffer
		check(t, json.Compact(&out, []byte(text)))
		return out.String()
	}

	if got := compact(contentOf(t, dir, name)); got != compact(want) {
		t.Errorf("%s holds\n%s\nwant\n%s", name, got, compact(want))
	}
}

// expectAllSet fails for a field that a test's value leaves out, so that a new
// field cannot go untested.
func expectAllSet[T any](t *testing.T, value T) {
	t.Helper()
	for field, content := range reflect.ValueOf(value).Fields() {
		if content.IsZero() && field.Name != "turned" { // which is never stored
			t.Errorf("%T.%s is not set", value, field.Name)
		}
	}
}

// fullRound returns the game that fullRoundFields spells.
func fullRound(t *testing.T) match.Round {
	t.Helper()
	round := match.Round{
		Game:    gametest.GameUnder(t, "13x17", rules.Exact, "h8 i9 j10 a1 b1 q13"),
		Line:    gametest.GameUnder(t, "13x17", rules.Exact, "h8 i9 j10 a1 b1 q13 c5 d6"),
		First:   match.Guest,
		Ending:  match.Resigned,
		Loser:   match.Guest,
		Earlier: match.Score{Wins: match.BySeat[int]{2, 3}, Draws: 4},
		Number:  9,
		Opening: match.Swap2,
		Choices: match.Choices{More: true, Made: true, Swapped: true},
		Clock:   match.Clock{Base: 90 * time.Second, Increment: 2 * time.Second},
	}
	round = round.WithTimes(match.BySeat[time.Duration]{1001 * time.Millisecond, time.Minute})
	round = round.WithTurnTimes([]time.Duration{0, 1500 * time.Millisecond})

	helped := round // which only a game against the computer can be
	helped.Helped = true
	expectAllSet(t, helped)
	return round
}

const fullRoundFields = `
	"rows": 13, "columns": 17, "moves": "H8 I9 J10 A1 B1 Q13", "undone": "C5 D6",
	"first": 1, "ending": "resigned", "loser": 1, "round": 9, "wins": [2, 3], "draws": 4,
	"rules": "exact", "opening": "swap2", "choices": {"more": true, "made": true, "swapped": true},
	"clock": "1.5+2", "left_ms": [1001, 60000], "turns_left_ms": "0 1500"`

func TestEveryFieldOfAGameIsKept(t *testing.T) {
	game := Game{
		ID:      "a",
		Updated: time.Date(2026, 12, 1, 2, 3, 4, 5, time.UTC),
		Round:   fullRound(t),
		Opponent: Opponent{
			Computer: coach.Opponent{Level: coach.Easy, Seed: 12},
			Name:     "Cy",
			Invited:  true,
			Friends:  match.BySeat[string]{"Ann", "Bo"},
			Imported: true,
		},
		Source: Source{
			Kept:       true,
			Tags:       study.Tags{Date: "2021", Event: "Cup", Place: "Tartu", Recorded: study.Drawn},
			UpsideDown: true,
			Analysis:   true,
		},
	}
	game.Helped = true
	expectAllSet(t, game)
	expectAllSet(t, game.Source)
	expectAllSet(t, game.Tags)
	expectAllSet(t, game.Opponent)

	want := contents{Games: []Game{game}}
	dir := writeContents(t, want)
	expectContents(t, dir, want)
	expectFile(t, dir, "games/a.json", `{
		"version": 3, "updated": "2026-12-01T02:03:04.000000005Z", "level": "easy", "seed": "12", "helped": true,
		"name": "Cy", "invited": true, "friends": ["Ann", "Bo"], "imported": true,
		"source": {"date": "2021", "event": "Cup", "place": "Tartu", "recorded": "draw", "upside_down": true, "analysis": true},`+fullRoundFields+`}`)
}

func TestAGameIsWrittenWithoutWhatDoesNotApply(t *testing.T) {
	game := classic(t, "a", "a1")
	game.Updated = time.Date(2026, 12, 1, 2, 0, 0, 0, time.FixedZone("east", 3600))
	game.Opponent.Computer.Seed = 12 // but no level

	dir := writeContents(t, contents{Games: []Game{game}})
	expectFile(t, dir, "games/a.json", `{
		"version": 1, "updated": "2026-12-01T01:00:00Z",
		"rows": 3, "columns": 3, "moves": "A1", "first": 0, "round": 0, "wins": [0, 0], "draws": 0}`)
}

func TestEveryFieldOfARoomIsKept(t *testing.T) {
	room := Room{
		ID:     "r",
		Name:   "lunch",
		Listed: true,
		Origin: "192.0.2.1",
		Seats: match.BySeat[RoomSeat]{
			{Identity: "key-1", Key: "key-3", Name: "Ann", Address: "192.0.2.2", MissedResult: true},
			{Identity: "guest-2", Name: "Bo", Address: "192.0.2.3"},
		},
		Round: fullRound(t),
		Undo:  HadUndo,
	}
	// RunsFrom is not read back, but charged. The heartbeat's tests cover that.
	running := room
	running.RunsFrom = time.Now()
	expectAllSet(t, running)
	expectAllSet(t, room.Seats[match.Host])

	want := contents{Games: []Game{}, Rooms: []Room{room}}
	dir := writeContents(t, want)
	expectContents(t, dir, want)
	expectFile(t, dir, "rooms/r.json", `{
		"version": 2, "name": "lunch", "listed": true, "origin": "192.0.2.1",
		"seats": [
			{"identity": "key-1", "key": "key-3", "name": "Ann", "address": "192.0.2.2", "missed_result": true},
			{"identity": "guest-2", "name": "Bo", "address": "192.0.2.3"}
		],
		"undo": {"round": 9, "moves": 6, "used": true},`+fullRoundFields+`}`)
}

func TestEverySettingIsKept(t *testing.T) {
	all := Settings{Numbering: rules.FromBottom} // which has a file and a sample of its own
	for field, change := range map[string]func(*Settings){
		`"classic": true`:        func(s *Settings) { s.Classic = true },
		`"rows": 12`:             func(s *Settings) { s.Rows = 12 },
		`"columns": 20`:          func(s *Settings) { s.Columns = 20 },
		`"computer": true`:       func(s *Settings) { s.Computer = true },
		`"level": "5"`:           func(s *Settings) { s.Level = "5" },
		`"second": true`:         func(s *Settings) { s.Second = true },
		`"theme": "wood"`:        func(s *Settings) { s.Theme = "wood" },
		`"ascii": true`:          func(s *Settings) { s.ASCII = true },
		`"no_bell": true`:        func(s *Settings) { s.NoBell = true },
		`"no_sweep": true`:       func(s *Settings) { s.NoSweep = true },
		`"no_board": true`:       func(s *Settings) { s.NoBoard = true },
		`"pictures": "on"`:       func(s *Settings) { s.Pictures = "on" },
		`"names": ["Ann", "Bo"]`: func(s *Settings) { s.Names = match.BySeat[string]{"Ann", "Bo"} },
		`"threats": true`:        func(s *Settings) { s.Threats = true },
		`"no_challenges": true`:  func(s *Settings) { s.NoChallenges = true },
		`"rules": "renju"`:       func(s *Settings) { s.Rules = rules.Renju },
		`"opening": "swap2"`:     func(s *Settings) { s.Opening = match.Swap2 },
		`"clock": "5+0"`:         func(s *Settings) { s.Clock.Base = 5 * time.Minute },
	} {
		change(&all)
		want := contents{Games: []Game{}}
		change(&want.Settings)

		dir := writeContents(t, want)
		expectContents(t, dir, want)
		expectFile(t, dir, "settings.json", `{"version": 1, `+field+`}`)
	}
	expectAllSet(t, all)
}

func TestEveryFieldOfProgressIsKept(t *testing.T) {
	progress := coach.Progress{
		Attempts: 7,
		Due:      map[string]int{"own-1": 9},
		Own: []coach.Puzzle{{
			ID:        "own-1",
			Game:      gametest.GameUnder(t, "9x12", rules.Caro, "e5 f6 g7"),
			Goal:      coach.Defend,
			Solutions: gametest.Squares(t, "d4 a1"),
			MinChance: 0.375,
		}, {
			ID:        "own-2",
			Game:      gametest.Game(t, "3", "a1 a2 b1 b2"),
			Goal:      coach.Win,
			WinIn:     1,
			Solutions: gametest.Squares(t, "c1"),
			MinChance: -0.25,
		}},
	}
	expectAllSet(t, progress)

	want := contents{Games: []Game{}, Progress: progress}
	dir := writeContents(t, want)
	expectContents(t, dir, want)
	expectFile(t, dir, "puzzles.json", `{
		"version": 2, "attempts": 7, "due": {"own-1": 9},
		"own": [{
			"id": "own-1", "goal": "defend", "solution": "D4 A1", "par": 0.375,
			"rows": 9, "columns": 12, "moves": "E5 F6 G7",
			"first": 0, "round": 0, "wins": [0, 0], "draws": 0, "rules": "caro"
		}, {
			"id": "own-2", "goal": "win", "win_in": 1, "solution": "C1", "par": -0.25,
			"rows": 3, "columns": 3, "moves": "A1 A2 B1 B2",
			"first": 0, "round": 0, "wins": [0, 0], "draws": 0
		}]}`)
}

func TestEachEndingHasItsName(t *testing.T) {
	for name, ending := range map[string]match.Ending{
		"resigned":   match.Resigned,
		"abandoned":  match.Abandoned,
		"agreed":     match.Agreed,
		"called_off": match.CalledOff,
		"timed_out":  match.TimedOut,
	} {
		game := classic(t, "a", "a1")
		game.Ending = ending

		content := encodeGame(game)
		if !strings.Contains(string(content), fmt.Sprintf(`"ending": %q`, name)) {
			t.Errorf("%s is written as %s", name, content)
		}
		if got, err := decodeGame("a", content); err != nil || got != game {
			t.Errorf("%s is read as %+v, %v", name, got, err)
		}
	}
}

// setUp returns a game that begins with O on A1, and X on B2 and C3.
func setUp(t *testing.T, turn rules.Mark) rules.Game {
	t.Helper()
	game, err := rules.NewFrom(rules.Standard(), rules.Setup{
		X:    gametest.Squares(t, "b2 c3"),
		O:    gametest.Squares(t, "a1"),
		Turn: turn,
	})
	check(t, err)
	return game
}

func TestASetUpKeepsWhoseTurnItIs(t *testing.T) {
	for _, turn := range []rules.Mark{rules.X, rules.O} {
		game := Game{Round: roundOf(gametest.Play(t, setUp(t, turn), gametest.Square(t, "h8")))}
		if got, err := decodeGame("", encodeGame(game)); err != nil || got != game {
			t.Errorf("with %v to move, got %+v, %v", turn, got, err)
		}
	}
}

func TestAGameThatEndsWithAFoulIsKept(t *testing.T) {
	beforeSix := gametest.GameUnder(t, "15", rules.Renju, "a8 a1 b8 c1 c8 e1 e8 g1 f8 i1")
	lost, err := beforeSix.PlayOrLose(gametest.Square(t, "d8"))
	check(t, err)

	got, err := decodeGame("", encodeGame(Game{Round: roundOf(lost)}))
	if err != nil || got.Game != lost || got.Winner() != rules.X {
		t.Errorf("got %+v, %v", got, err)
	}
}

func versionOf(t *testing.T, content string) int {
	t.Helper()
	var file struct{ Version int }
	check(t, json.Unmarshal([]byte(content), &file))
	return file.Version
}

func TestGamesAndRoomsAreWrittenInTheOldestVersionThatHoldsThem(t *testing.T) {
	caro := gametest.GameUnder(t, "15", rules.Caro, "h8")
	fromSetUp := gametest.Play(t, setUp(t, rules.O), gametest.Square(t, "h8"))

	for name, test := range map[string]struct {
		change func(*match.Round)
		want   int
	}{
		"plain":      {func(*match.Round) {}, 1},
		"resigned":   {func(r *match.Round) { r.Ending = match.Resigned }, 1},
		"abandoned":  {func(r *match.Round) { r.Ending = match.Abandoned }, 1},
		"agreed":     {func(r *match.Round) { r.Ending = match.Agreed }, 2},
		"called off": {func(r *match.Round) { r.Ending = match.CalledOff }, 2},
		"timed out":  {func(r *match.Round) { r.Ending = match.TimedOut }, 2},
		"clock":      {func(r *match.Round) { r.Clock.Base = time.Minute }, 2},
		"swap2":      {func(r *match.Round) { r.Opening = match.Swap2 }, 2},
		"rules":      {func(r *match.Round) { *r = roundOf(caro) }, 2},
		"set-up":     {func(r *match.Round) { *r = roundOf(fromSetUp) }, 2},
	} {
		round := roundOf(gametest.Game(t, "15", "h8"))
		test.change(&round)

		dir := writeContents(t, contents{
			Games: []Game{{ID: "a", Round: round}},
			Rooms: []Room{{ID: "a", Seats: sampleSeats, Round: round}},
		})
		for _, file := range []string{"games/a.json", "rooms/a.json"} {
			if got := versionOf(t, contentOf(t, dir, file)); got != test.want {
				t.Errorf("%s: %s has version %d, want %d", name, file, got, test.want)
			}
		}
	}
}

func TestOnlyAnOpponentThatVersion1LacksNeedsVersion2(t *testing.T) {
	for opponent, want := range map[Opponent]int{
		{Friends: match.BySeat[string]{"Ann"}}:          1,
		{Name: "Bo"}:                                    1,
		{Computer: coach.Opponent{Level: coach.Medium}}: 1,
		{Computer: coach.Opponent{Level: "5"}}:          2,
		{Imported: true}:                                2,
	} {
		game := classic(t, "a", "a1")
		game.Opponent = opponent
		if got := versionOf(t, string(encodeGame(game))); got != want {
			t.Errorf("%+v: version %d, want %d", opponent, got, want)
		}
	}
}

func TestNoNameBringsAnEscapeCodeFromAFile(t *testing.T) {
	named := func(prefix string) contents {
		pair := match.BySeat[string]{prefix + "Ann", prefix + "Bo"}
		game := classic(t, "a", "a1")
		game.Opponent = Opponent{Name: prefix + "Cy", Friends: pair}
		seats := match.BySeat[RoomSeat]{{Identity: "a", Name: pair[0]}, {Identity: "b", Name: pair[1]}}

		return contents{
			Games:    []Game{game},
			Rooms:    []Room{{ID: "a", Name: prefix + "lunch", Seats: seats}},
			Settings: Settings{Names: pair},
		}
	}

	expectContents(t, writeContents(t, named("\x1b")), named(""))
}
