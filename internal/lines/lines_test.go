package lines

import (
	"errors"
	"io"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
)

// readAll returns every line, with "too long" for one that was skipped.
func readAll(t *testing.T, input string) []string {
	t.Helper()
	reader := NewReader(iotest.OneByteReader(strings.NewReader(input)))
	var lines []string
	for range len(input) + 1 {
		line, err := reader.Next()
		if errors.Is(err, io.EOF) {
			return lines
		}
		if errors.Is(err, ErrTooLong) {
			line = "too long"
		}
		lines = append(lines, line)
	}
	t.Fatalf("%.20q has no end", input)
	return nil
}

func TestNext(t *testing.T) {
	full := strings.Repeat("7", 4096)
	for _, test := range []struct {
		name, input string
		want        []string
	}{
		{"nothing", "", nil},
		{"LF", "a\n\nb\n", []string{"a", "", "b"}},
		{"CRLF, space and no last ending", "a\r\n\r\n b ", []string{"a", "", "b"}},
		{"CR", "a\rb\r", []string{"a", "b"}},
		{"mixed endings", "a\r\n\nb\rc\n\r", []string{"a", "", "b", "c", ""}},
		{"marked UTF-8", "\ufeffa\n", []string{"a"}},
		{"UTF-16, little-endian", "\xff\xfea\x00\n\x00b\x00", []string{"a", "b"}},
		{"UTF-16, big-endian", "\xfe\xff\x00a\x00\n\x00b", []string{"a", "b"}},
		{"a mark after the start is text", "a\n\ufeffb", []string{"a", "\ufeffb"}},
		{"the longest line", full + "\r\n", []string{full}},
		{"longer lines", full + "7\nb\n" + full + "7", []string{"too long", "b", "too long"}},
	} {
		if got := readAll(t, test.input); !slices.Equal(got, test.want) {
			t.Errorf("%s: got %.20q, want %.20q", test.name, got, test.want)
		}
	}
}

// keyboard has one line typed, and fails the test if it is asked for more.
type keyboard struct {
	t     *testing.T
	typed string
}

func (k *keyboard) Read(p []byte) (int, error) {
	if k.typed == "" {
		k.t.Fatal("a whole line is held back until more is typed")
	}
	n := copy(p, k.typed)
	k.typed = k.typed[n:]
	return n, nil
}

func TestAShortLineIsReturnedWithoutWaitingForMore(t *testing.T) {
	for _, typed := range []string{"5\n", "5\r"} {
		if line, err := NewReader(&keyboard{t: t, typed: typed}).Next(); line != "5" || err != nil {
			t.Errorf("%q gave %q, %v", typed, line, err)
		}
	}
}

func TestALineCutShortByAFailureIsNotReturned(t *testing.T) {
	source := io.MultiReader(strings.NewReader("h1"), iotest.ErrReader(io.ErrClosedPipe))
	if line, err := NewReader(source).Next(); line != "" || !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %q, %v", line, err)
	}
}

func TestALongLineIsNotKeptInMemory(t *testing.T) {
	const length = 1 << 20
	reader := NewReader(strings.NewReader(strings.Repeat("7", length)))

	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := reader.Next()
	runtime.ReadMemStats(&after)

	if used := after.TotalAlloc - before.TotalAlloc; used > length/4 || !errors.Is(err, ErrTooLong) {
		t.Errorf("used %d bytes, and gave %v", used, err)
	}
}
