package store

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/text/encoding/unicode"
)

type numberRow struct {
	N int `json:"n"`
}

const testLog = "numbers.jsonl"

func logWith(t *testing.T, content string) (dir string) {
	dir = tempDir(t)
	if err := os.WriteFile(filepath.Join(dir, testLog), []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return dir
}

func numbersIn(dir string) ([]int, error) {
	rows, err := ReadLog[numberRow](dir, testLog)

	var numbers []int
	for _, row := range rows {
		numbers = append(numbers, row.N)
	}
	return numbers, err
}

func TestRowsFollowWhateverALogWasLeftAs(t *testing.T) {
	const clean = logHeader + `{"n":1}` + "\n"
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)

	for name, c := range map[string]struct {
		content string
		want    []int
	}{
		"clean":             {clean, []int{1, 9}},
		"empty":             {"", []int{9}},
		"a torn header":     {`{"vers`, []int{9}},
		"a torn row":        {clean + `{"n":2`, []int{1, 9}},
		"zeros":             {clean + "\x00\x00\x00", []int{1, 9}},
		"no last newline":   {strings.TrimSpace(clean), []int{1, 9}},
		"blank lines, CRLF": {strings.ReplaceAll("\n"+clean, "\n", "\r\n\r\n"), []int{1, 9}},
		"a byte-order mark": {"\ufeff" + clean, []int{1, 9}},
		"UTF-16":            {utf16, []int{1, 9}},
	} {
		dir := logWith(t, c.content)
		log, _, openErr := OpenLog[numberRow](dir, testLog)
		log.Append(numberRow{N: 9})
		closeErr := log.Close()

		got, readErr := numbersIn(dir)
		if err := errors.Join(openErr, closeErr, readErr); err != nil || !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v and %v", name, got, err)
		}
	}
}

func TestADamagedLineIsReportedAndNeverLost(t *testing.T) {
	dir := logWith(t, logHeader+"{\"n\":1}\noops\n{\"n\":2}\n")
	log, rows, err := OpenLog[numberRow](dir, testLog)
	if len(rows) != 2 || !IsProblem(err) || !strings.Contains(err.Error(), "line 3") {
		t.Fatalf("got %v and %v", rows, err)
	}

	for range 2000 {
		log.Append(numberRow{})
	}
	log.Compact(1, func() func() []numberRow {
		return func() []numberRow { return []numberRow{{}} }
	})
	_ = log.Close()

	if content, _ := os.ReadFile(filepath.Join(dir, testLog)); !strings.Contains(string(content), "oops") {
		t.Error("the line has gone")
	}
}

func TestALogOfANewerReleaseIsLeftAlone(t *testing.T) {
	const newer = "{\"version\":99}\n{\"n\":1}"
	dir := logWith(t, newer)

	log, rows, err := OpenLog[numberRow](dir, testLog)
	log.Append(numberRow{N: 2})
	_ = log.Close()

	content, _ := os.ReadFile(filepath.Join(dir, testLog))
	if !errors.Is(err, ErrNewer) || rows != nil || string(content) != newer {
		t.Errorf("got %v and %v, and the file is %q", rows, err, content)
	}
}

func TestRowsThatTheDiskRefusedAreWrittenLaterAndInOrder(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := logWith(t, logHeader)
		log, _, _ := OpenLog[numberRow](dir, testLog)
		defer func() { _ = log.Close() }()

		// A folder in the file's place refuses even root.
		path := filepath.Join(dir, testLog)
		_ = os.Remove(path)
		_ = os.Mkdir(path, privateDir)

		log.Append(numberRow{N: 1})
		if log.Flush(t.Context()) == nil {
			t.Fatal("the write did not fail")
		}
		log.Append(numberRow{N: 2})

		_ = os.Remove(path)
		time.Sleep(longestRetryDelay)
		flushErr := log.Flush(t.Context())

		got, readErr := numbersIn(dir)
		if err := errors.Join(flushErr, readErr); err != nil || !slices.Equal(got, []int{1, 2}) {
			t.Errorf("got %v and %v", got, err)
		}
	})
}
