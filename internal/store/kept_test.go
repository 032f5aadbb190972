package store

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"tictactoe/internal/coach"
	"tictactoe/rules"
	"tictactoe/view"
)

// expectHolds checks that a file has some text, spaces and line ends aside.
func expectHolds(t *testing.T, dir, name string, parts ...string) {
	t.Helper()
	content := strings.Join(strings.Fields(contentOf(t, dir, name)), "")
	for _, part := range parts {
		if !strings.Contains(content, part) {
			t.Errorf("%s lacks %s: %s", name, part, content)
		}
	}
}

func TestABadSettingCostsOnlyItselfAndStays(t *testing.T) {
	for name, value := range map[string]string{
		"rules":    `"pente"`,
		"opening":  `"pro"`,
		"clock":    `"99d"`,
		"level":    `"godlike"`,
		"theme":    `"sepia"`,
		"pictures": `true`,
		"columns":  `"9"`,
		"ascii":    `"yes"`,
		"names":    `["Ann",5]`,
	} {
		dir := tempDir(t)
		bad := fmt.Sprintf("%q:%s", name, value)
		plant(t, dir, settingsPath, `{"version": 1, `+bad+`, "no_bell": true, "later": {"a": [1.50]}}`)
		s := open(t, Config{Dir: dir})
		s.ChangeSettings(func(settings *Settings) { settings.Rows = 9 })
		check(t, s.Close())

		got, err := s.Settings()
		unread, _ := errors.AsType[UnreadSettingsError](err)
		if got != (Settings{NoBell: true, Rows: 9}) || !slices.Equal(unread.Names, []string{name}) {
			t.Errorf("%s: got %+v, %v", bad, got, err)
		}
		expectHolds(t, dir, settingsPath, bad, `"later":{"a":[1.50]}`)
	}
}

func TestTheWarningOfABadSettingSaysHowToBeRidOfIt(t *testing.T) {
	dir := tempDir(t)
	plant(t, dir, settingsPath, `{"version": 1, "rules": "pente"}`)

	_, err := open(t, Config{Dir: dir}).Settings()
	if !strings.HasSuffix(fmt.Sprint(err), "rules. Choose another value, or remove it from the file") {
		t.Errorf("got %v", err)
	}
}

func TestABadResultCostsOnlyItselfAndStaysUntilThePuzzleIsTried(t *testing.T) {
	for _, entry := range []string{`{"at":3}`, `"3"`, `1.5`, `null`} {
		dir := tempDir(t)
		plant(t, dir, progressPath, `{"version": 2, "attempts": 40, "due": {"a": 0 , "x": `+entry+`}}`)
		s := open(t, Config{Dir: dir})
		try(s, "b", true)
		check(t, s.Flush(t.Context()))

		got, err := s.Progress()
		restIsUsed := got.Attempts == 41 && got.Solved("a") && got.Solved("b")
		if !restIsUsed || got.Solved("x") || !errors.Is(err, UnreadPuzzlesError{Results: 1}) {
			t.Errorf("%s: got %+v, %v", entry, got, err)
		}
		expectHolds(t, dir, progressPath, `"x":`+entry)

		try(s, "x", true)
		check(t, s.Close())
		if got, err := s.Progress(); err != nil || !got.Solved("x") {
			t.Errorf("%s, once tried: got %+v, %v", entry, got, err)
		}
	}
}

func TestChangingASettingReplacesItHoweverItWasWritten(t *testing.T) {
	const edited = `{"version": 1, "Rules": "pente", "THEME": "wood", "ascii": false, "rows": 9, "rows": 10}`
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(edited)
	check(t, err)

	for _, content := range []string{edited, "\ufeff" + edited, utf16} {
		dir := tempDir(t)
		plant(t, dir, settingsPath, content)
		want := Settings{Rules: rules.Renju, ASCII: true}
		s := open(t, Config{Dir: dir})
		s.ChangeSettings(func(settings *Settings) { *settings = want })
		check(t, s.Close())

		if got, err := s.Settings(); got != want || err != nil {
			t.Errorf("got %+v, %v", got, err)
		}
	}
}

func TestTheWordsOfTheViewAreKnown(t *testing.T) {
	modes := []view.PictureMode{view.PicturesAuto, view.PicturesOn, view.PicturesOff}
	if got, want := fmt.Sprint(themeNames, pictureModes), fmt.Sprint(view.Themes(), modes); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestUnknownFieldsOfAGameSurviveAMove(t *testing.T) {
	dir := tempDir(t)
	plant(t, dir, gameKind.name, gameKind.with(`"later": [1], "undone": "A1"`))
	s := open(t, Config{Dir: dir})
	want := classic(t, "a", "a1 b2")
	s.Save(want)
	check(t, s.Close())

	expectHolds(t, dir, gameKind.name, `"later":[1]`)
	if got, err := s.Game("a"); err != nil || got.Round != want.Round {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestUnknownFieldsOfARoomAndItsSeatsSurviveAMove(t *testing.T) {
	dir := tempDir(t)
	plant(t, dir, roomKind.name, roomKind.with(`"later": 1, "seats": [{"identity": "key-1", "rating": 7}, {}]`))
	rooms := OpenRooms(dir)
	rooms.Save(Room{ID: "a", Seats: sampleSeats, Round: classic(t, "", "a1").Round})
	check(t, rooms.Close())

	expectHolds(t, dir, roomKind.name, `"later":1`, `"name":"ann","rating":7}`, `"moves":"A1"`)
}

func TestUnknownFieldsAndPuzzlesSurviveAnAttempt(t *testing.T) {
	const sound = `{"id": %q, "goal": "win", "solution": "A1", ` + soundRound + `, "stars": %d}`
	own := fmt.Sprintf(`"own": [`+sound+`, {"goal": "later"}, `+sound+`]`, "own-1", 1, "own-2", 2)
	dir := tempDir(t)
	plant(t, dir, progressPath, progressKind.with(`"streak": 4, `+own))

	s := open(t, Config{Dir: dir})
	s.ChangeProgress(func(progress *coach.Progress) {
		progress.Note("own-2", true)
		progress.Own = progress.Own[1:]
	})
	check(t, s.Close())

	expectHolds(t, dir, progressPath, `"streak":4`, `"stars":2`, `{"goal":"later"}`)
	got, err := s.Progress()
	firstIsGone := len(got.Own) == 1 && !strings.Contains(contentOf(t, dir, progressPath), `"stars": 1`)
	if !firstIsGone || !got.Solved("own-2") || !errors.Is(err, UnreadPuzzlesError{Count: 1}) {
		t.Errorf("got %+v, %v", got, err)
	}
}
