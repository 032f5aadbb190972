package cli

import (
	"io"
	"os"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
)

// keyboard is the terminal's input, made safe for Bubble Tea's reader.
//
// That reader panics, where nothing can recover, on a mouse report that begins with the
// 8-bit CSI and M. The first byte may as well end a letter, such as ě, so it cannot be
// dropped. The two are parted instead, by a sequence that means nothing.
type keyboard struct {
	*os.File
	// last is the latest byte read, since the two may come in different reads.
	last byte
}

// terminalIsOK is an answer to a question that the game never asks.
const terminalIsOK = "\x1b[0n"

// keyboardOption has a program read the terminal, also if a file was piped to standard input.
func keyboardOption() tea.ProgramOption {
	if isTerminal(os.Stdin) {
		return tea.WithInput(&keyboard{File: os.Stdin})
	}

	tty, _, err := tea.OpenTTY()
	if err != nil {
		return func(*tea.Program) {} // the program tries too, and says why it cannot
	}
	return tea.WithInput(&keyboard{File: tty})
}

// Read holds nothing back, since it is called only when the terminal has more.
func (k *keyboard) Read(p []byte) (int, error) {
	const mostGrowth = 1 + len(terminalIsOK)
	if len(p) < mostGrowth {
		return 0, io.ErrShortBuffer
	}

	typed := make([]byte, len(p)/mostGrowth)
	n, err := k.File.Read(typed)

	safe := p[:0]
	for _, next := range typed[:n] {
		if k.last == ansi.CSI && next == 'M' {
			safe = append(safe, terminalIsOK...)
		}
		safe = append(safe, next)
		k.last = next
	}
	return len(safe), err
}
