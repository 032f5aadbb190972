package lines

import (
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
)

func TestNext(t *testing.T) {
	full := strings.Repeat("7", limit)
	for input, want := range map[string][]string{
		"a\nb\n":                     {"a", "b"},
		"a\r\n\r\n b ":               {"a", "", "b"},
		"a\rb\r":                     {"a", "b"},
		"\ufeffa\n":                  {"a"},
		"\xff\xfea\x00\n\x00b\x00":   {"a", "b"},
		full + "\r\n":                {full},
		full + "7\nb\n" + full + "7": {"too long", "b", "too long"},
		"":                           nil,
	} {
		var got []string
		reader := NewReader(iotest.OneByteReader(strings.NewReader(input)))
		for line, err := reader.Next(); !errors.Is(err, io.EOF); line, err = reader.Next() {
			if errors.Is(err, ErrTooLong) {
				line = "too long"
			}
			got = append(got, line)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%.20q gave %.20q, want %.20q", input, got, want)
		}
	}
}
