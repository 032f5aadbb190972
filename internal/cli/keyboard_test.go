package cli

import (
	"errors"
	"os"
	"testing"
)

func TestAnMIsPartedFromTheCSIOfAnEarlierRead(t *testing.T) {
	input, typing, err := os.Pipe()
	check(t, err)
	t.Cleanup(func() { check(t, errors.Join(input.Close(), typing.Close())) })

	keys := keyboard{File: input}
	buffer := make([]byte, 64)
	for _, read := range []struct{ typed, want string }{
		{"M\x9b", "M\x9b"},
		{"Mabc", terminalIsOK + "Mabc"},
	} {
		_, err := typing.WriteString(read.typed)
		check(t, err)
		n, err := keys.Read(buffer)
		check(t, err)

		if got := string(buffer[:n]); got != read.want {
			t.Errorf("%q is read as %q", read.typed, got)
		}
	}
}
