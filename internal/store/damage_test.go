package store

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"tictactoe/internal/coach"
)

// soundRound is a sound game, as games, rooms and puzzles all hold one.
const soundRound = `"rows": 15, "columns": 15, "moves": "H8 I9"`

// fileKind is one of the kinds of file in a data folder.
type fileKind struct {
	name string
	// layout is a sound file, with a place for more fields. Of two fields with
	// one name, the later counts.
	layout string
	// use reads the file, does whatever might write over it, and returns why it could not be read.
	use func(t *testing.T, dir string) error
}

func (k fileKind) with(fields string) string {
	return fmt.Sprintf(k.layout, fields)
}

var (
	gameKind = fileKind{
		name:   "games/a.json",
		layout: `{"version": 2, ` + soundRound + `, %s}`,
		use:    useGame,
	}
	roomKind = fileKind{
		name:   "rooms/a.json",
		layout: `{"version": 2, "seats": [{"identity": "key-1"}, {}], ` + soundRound + `, %s}`,
		use:    useRoom,
	}
	settingsKind = fileKind{
		name:   "settings.json",
		layout: `{"version": 1, "theme": "wood", %s}`,
		use:    useSettings,
	}
	progressKind = fileKind{
		name:   "puzzles.json",
		layout: `{"version": 2, "attempts": 1, %s}`,
		use:    useProgress,
	}
	puzzleKind = fileKind{
		name:   "puzzles.json",
		layout: `{"version": 2, "attempts": 1, "own": [{"goal": "win", "solution": "A1", ` + soundRound + `, %s}]}`,
		use:    useProgress,
	}
)

func useGame(t *testing.T, dir string) error {
	s := open(t, Config{Dir: dir, MaxGames: 1})
	games, problems := s.Games(t.Context())
	if len(games)+len(problems) != 1 {
		t.Errorf("one file gave %d games and the problems %v", len(games), problems)
	}

	_, err := s.Resume(t.Context(), "a")
	s.Release("a")
	saveAndRelease(t, s, "b") // for which the older game should make way
	check(t, s.Close())

	if err != nil {
		for _, moves := range []string{"a1", ""} {
			s.Save(classic(t, "a", moves))
			expectProblem(t, s.Close())
		}
	}
	return err
}

func expectProblem(t *testing.T, err error) {
	t.Helper()
	if !IsProblem(err) {
		t.Errorf("got %v, want a file that was left alone", err)
	}
}

func useRoom(t *testing.T, dir string) error {
	rooms := OpenRooms(dir)
	all, problems := rooms.All()
	if len(all)+len(problems) != 1 {
		t.Errorf("one file gave %d rooms and the problems %v", len(all), problems)
	}

	check(t, rooms.Close())

	if problems != nil {
		rooms.Save(Room{ID: "a", Seats: sampleSeats, Round: classic(t, "", "a1").Round})
		expectProblem(t, rooms.Close())
	}
	return errors.Join(problems...)
}

func useSettings(t *testing.T, dir string) error {
	s := open(t, Config{Dir: dir})
	settings, err := s.Settings()
	if IsProblem(err) && settings != (Settings{}) {
		t.Errorf("an unreadable file gave %+v", settings)
	}

	s.ChangeSettings(func(settings *Settings) { settings.Rows = 9 })
	check(t, s.Close())
	return err
}

func useProgress(t *testing.T, dir string) error {
	s := open(t, Config{Dir: dir})
	progress, err := s.Progress()
	if IsProblem(err) && progress.Attempts != 0 {
		t.Errorf("an unreadable file gave %+v", progress)
	}

	s.ChangeProgress(func(progress *coach.Progress) { progress.Note("lesson-five", true) })
	check(t, s.Close())
	return err
}

// expectLeftAlone checks that a file is reported, with a reason that begins as
// given, and is not changed.
func expectLeftAlone(t *testing.T, kind fileKind, content, reason string) {
	t.Helper()
	dir := tempDir(t)
	plant(t, dir, kind.name, content)

	err := kind.use(t, dir)
	problem, ok := errors.AsType[Problem](err)
	if !ok || !strings.HasPrefix(problem.Error(), kind.name+" was left alone: "+reason) {
		t.Errorf("%.200s: got %v, want %q", content, err, reason)
	}
	if contentOf(t, dir, kind.name) != content {
		t.Errorf("%s was changed from %.200s", kind.name, content)
	}
}

// expectPuzzleLeftOut checks that a puzzle with some bad fields costs nothing else, and stays in its file.
func expectPuzzleLeftOut(t *testing.T, fields string) {
	t.Helper()
	dir := tempDir(t)
	plant(t, dir, progressPath, puzzleKind.with(fields))
	_ = useProgress(t, dir)

	progress, err := open(t, Config{Dir: dir}).Progress()
	if !errors.Is(err, UnreadPuzzlesError{Count: 1}) || progress.Attempts != 2 || progress.Own != nil {
		t.Errorf("%s: got %+v, %v", fields, progress, err)
	}
}

func expectRead(t *testing.T, kind fileKind, content string) {
	t.Helper()
	dir := tempDir(t)
	plant(t, dir, kind.name, content)

	if err := kind.use(t, dir); err != nil {
		t.Errorf("%.200s: %v", content, err)
	}
}

var allKinds = []fileKind{gameKind, roomKind, settingsKind, progressKind}

func TestANewerFileIsLeftAlone(t *testing.T) {
	for _, kind := range allKinds {
		for _, fields := range []string{`"version": 4`, `"rows": [1], "attempts": [1], "version": 4`} {
			expectLeftAlone(t, kind, kind.with(fields), "it was written by a newer version of tictactoe")
		}
	}
}

func TestADamagedFileIsLeftAlone(t *testing.T) {
	const notJSON = "it is damaged (not the JSON it should be)"
	const noVersion = "it is damaged (no version)"

	for _, kind := range allKinds {
		sound := kind.with(`"version": 2`)
		expectLeftAlone(t, kind, "", notJSON)
		expectLeftAlone(t, kind, sound[:len(sound)-1], notJSON)
		expectLeftAlone(t, kind, "null", noVersion)
		expectLeftAlone(t, kind, kind.with(`"version": 0`), noVersion)
	}
	for _, kind := range []fileKind{gameKind, roomKind, progressKind} {
		expectLeftAlone(t, kind, kind.with(`"rows": "9", "attempts": "9"`), notJSON)
	}
}

func TestDamageIsPlacedForWhoeverEditedTheFile(t *testing.T) {
	const notJSON = "it is damaged (not the JSON it should be)"
	expectLeftAlone(t, settingsKind, "{\n\"version\": 1,\n}\n", notJSON+" on line 3")
	expectLeftAlone(t, settingsKind, `{"version": "1"}`, notJSON+` at "version"`)
}

func TestAProblemCanBeToldByItsCause(t *testing.T) {
	for content, want := range map[string]error{`{"version": 4}`: ErrNewer, "{": ErrDamaged} {
		dir := tempDir(t)
		plant(t, dir, gameKind.name, content)

		if _, err := open(t, Config{Dir: dir}).Game("a"); !errors.Is(err, want) {
			t.Errorf("%s: got %v, want %v", content, err, want)
		}
	}
}

func TestAByteOrderMarkOrAnUnknownFieldIsNoDamage(t *testing.T) {
	for _, kind := range allKinds {
		expectRead(t, kind, "\ufeff"+kind.with(`"later": true`))
	}
}

func TestOnlyAMebibyteOfAFileIsRead(t *testing.T) {
	sound := roomKind.with(`"version": 2`)
	longest := strings.Repeat(" ", 1<<20-len(sound)) + sound

	expectRead(t, roomKind, longest)
	expectLeftAlone(t, roomKind, " "+longest, "it is damaged")
}

func TestAGameThatCannotBeIsRefusedInEveryKindOfFile(t *testing.T) {
	const outOfRange = "a value is out of range"
	const badSetUp = "the set-up cannot be read"

	for fields, reason := range map[string]string{
		`"rows": 4`:     "",
		`"columns": 21`: "",

		`"moves": "H8 H8 ?"`: "move 2: ",
		`"moves": "H8 ? H8"`: "move 2: ",
		`"moves": "H8 P1"`:   "move 2: ",
		`"undone": "H8"`:     "move 3: ",
		`"undone": "A1 ?"`:   "move 4: ",

		`"setup": {"x": "?", "o": "A1", "turn": "X"}`:  badSetUp,
		`"setup": {"x": "A1", "o": "?", "turn": "X"}`:  badSetUp,
		`"setup": {"x": "A1", "o": "A2", "turn": "x"}`: badSetUp,
		`"setup": {"x": "A1", "o": "A2"}`:              badSetUp,
		`"setup": {"x": "A1", "o": "A1", "turn": "X"}`: "",

		`"ending": "bored"`:             outOfRange,
		`"first": 2`:                    outOfRange,
		`"first": -1`:                   outOfRange,
		`"first": 256`:                  outOfRange,
		`"loser": 2`:                    outOfRange,
		`"loser": -1`:                   outOfRange,
		`"round": -1`:                   outOfRange,
		`"wins": [-1, 0]`:               outOfRange,
		`"wins": [0, -1]`:               outOfRange,
		`"draws": -1`:                   outOfRange,
		`"left_ms": [-1, 0]`:            outOfRange,
		`"left_ms": [0, -1]`:            outOfRange,
		`"left_ms": [3153600000001, 0]`: outOfRange,
		`"left_ms": [0, 3153600000001]`: outOfRange,
		`"choices": {"made": true}`:     outOfRange,

		`"opening": "swap2", "moves": "A1 B1 C1 D1"`: outOfRange,
	} {
		expectLeftAlone(t, gameKind, gameKind.with(fields), "it is damaged ("+reason)
		expectLeftAlone(t, roomKind, roomKind.with(fields), "it is damaged ("+reason)
		expectPuzzleLeftOut(t, fields)
	}
}

func TestValuesAtTheEdgeOfTheirRangeAreRead(t *testing.T) {
	const fields = `"first": 1, "loser": 1, "left_ms": [3153600000000, 3153600000000]`
	for _, kind := range []fileKind{gameKind, roomKind, puzzleKind} {
		expectRead(t, kind, kind.with(fields))
	}
}

func TestAnUnknownTermIsRefused(t *testing.T) {
	for _, field := range []string{`"rules": "go"`, `"opening": "pro"`, `"clock": "31d"`} {
		expectLeftAlone(t, gameKind, gameKind.with(field), "it is damaged")
		expectLeftAlone(t, roomKind, roomKind.with(field), "it is damaged")
		expectPuzzleLeftOut(t, field)
	}
}

func TestAnUnknownLevelIsRefused(t *testing.T) {
	expectLeftAlone(t, gameKind, gameKind.with(`"level": "godlike"`), "it is damaged (an unknown level)")
}

func TestASeatWithoutAnOwnerIsRefused(t *testing.T) {
	for _, seats := range []string{
		`[{"identity": ""}, {}]`,
		`[{"identity": ""}, {"identity": "key-2"}]`,
		`[{"identity": "../key-1"}, {}]`,
		`[{"identity": "key-1"}, {"identity": "../key-2"}]`,
	} {
		expectLeftAlone(t, roomKind, roomKind.with(`"seats": `+seats), "it is damaged (a seat has no owner)")
	}
}

func TestAPuzzleThatCannotBePlayedIsRefused(t *testing.T) {
	for _, field := range []string{
		`"goal": "draw"`,
		`"solution": ""`,
		`"solution": " "`,
		`"solution": "A1 ?"`,
		`"moves": "A1 A2 B1 B2 C1 C2 D1 D2 E1"`,
	} {
		expectPuzzleLeftOut(t, field)
	}
}
