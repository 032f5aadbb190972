package server

import (
	"bytes"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
)

// grid is a terminal so cheap that thousands can run beside the server. It keeps a
// byte for each cell and no styles, and takes every character to be one column wide.
type grid struct {
	parser *ansi.Parser
	rows   [][]byte
	// changed marks the rows that were written to, until the reader clears it.
	changed []bool

	x, y int
	// Rows scroll from top up to, but not including, bottom.
	top, bottom int
	lastPrinted rune
}

// notASCII stands for any character that needs more than a byte.
const notASCII = '~'

func newGrid(width, height int) *grid {
	g := &grid{changed: make([]bool, height), bottom: height}
	for range height {
		g.rows = append(g.rows, bytes.Repeat([]byte{' '}, width))
	}

	// NewParser would take 64 KB for strings, which are of no interest here.
	g.parser = new(ansi.Parser)
	g.parser.SetParamsSize(32)
	g.parser.SetDataSize(1)
	g.parser.SetHandler(ansi.Handler{Print: g.print, Execute: g.control, HandleEsc: g.escape, HandleCsi: g.sequence})
	return g
}

func (g *grid) write(output []byte) {
	for _, b := range output {
		g.parser.Advance(b)
	}
}

func (g *grid) String() string { return string(bytes.Join(g.rows, []byte("\n"))) }

func (g *grid) shows(text []byte) bool {
	for _, row := range g.rows {
		if bytes.Contains(row, text) {
			return true
		}
	}
	return false
}

func (g *grid) print(r rune) {
	if r >= utf8.RuneSelf {
		r = notASCII
	}
	if g.x == len(g.rows[0]) {
		g.x = 0
		g.lineFeed()
	}

	g.rows[g.y][g.x] = byte(r)
	g.changed[g.y] = true
	g.lastPrinted = r
	g.x++
}

const tabWidth = 8

func (g *grid) control(code byte) {
	switch code {
	case ansi.CR:
		g.x = 0
	case ansi.LF:
		g.lineFeed()
	case ansi.BS:
		g.moveTo(g.x-1, g.y)
	case ansi.HT:
		g.moveTo((g.x/tabWidth+1)*tabWidth, g.y)
	}
}

func (g *grid) escape(command ansi.Cmd) {
	const reverseIndex = 'M'

	switch {
	case command == reverseIndex && g.y == g.top:
		g.scrollDown(g.top, 1)
	case command == reverseIndex:
		g.moveTo(g.x, g.y-1)
	}
}

// sequence obeys a control sequence. One with a prefix, as a mode has, equals none of the letters.
func (g *grid) sequence(command ansi.Cmd, params ansi.Params) {
	if command == 'm' { // a style, as most are
		return
	}

	first, _, _ := params.Param(0, 0)
	second, _, _ := params.Param(1, 0)
	g.moveCursor(command, max(first, 1), max(second, 1))
	g.edit(command, max(first, 1))

	switch command {
	case 'K':
		g.eraseInRow(first)
	case 'J':
		g.eraseInScreen(first)
	case 'r':
		g.top = max(first, 1) - 1
		g.bottom, _, _ = params.Param(1, len(g.rows))
		g.moveTo(0, 0)
	}
}

func (g *grid) moveCursor(command ansi.Cmd, n, column int) {
	switch command {
	case 'A':
		g.moveTo(g.x, g.y-n)
	case 'B':
		g.moveTo(g.x, g.y+n)
	case 'C':
		g.moveTo(g.x+n, g.y)
	case 'D':
		g.moveTo(g.x-n, g.y)
	case 'G', '`':
		g.moveTo(n-1, g.y)
	case 'd':
		g.moveTo(g.x, n-1)
	case 'H':
		g.moveTo(column-1, n-1)
	case 'I':
		g.moveTo((g.x/tabWidth+n)*tabWidth, g.y)
	case 'Z':
		g.moveTo(((g.x+tabWidth-1)/tabWidth-n)*tabWidth, g.y)
	}
}

// edit obeys the sequences that repeat, erase, insert or delete some cells or rows.
func (g *grid) edit(command ansi.Cmd, n int) {
	rest := g.rows[g.y][g.x:]
	cells := min(n, len(rest))

	switch command {
	case 'b':
		for range n {
			g.print(g.lastPrinted)
		}
	case 'X':
		blank(rest[:cells])
	case '@':
		copy(rest[cells:], rest)
		blank(rest[:cells])
	case 'P':
		copy(rest, rest[cells:])
		blank(rest[len(rest)-cells:])
	case 'L':
		g.scrollDown(g.y, n)
	case 'M':
		g.scrollUp(g.y, n)
	case 'T':
		g.scrollDown(g.top, n)
	case 'S':
		g.scrollUp(g.top, n)
	}
}

// What an erasure covers, as seen from the cursor.
const (
	eraseAfter = iota
	eraseBefore
)

func (g *grid) eraseInRow(extent int) {
	row := g.rows[g.y]
	switch extent {
	case eraseAfter:
		row = row[g.x:]
	case eraseBefore:
		row = row[:min(g.x+1, len(row))]
	}
	blank(row)
}

func (g *grid) eraseInScreen(extent int) {
	rows := g.rows
	switch extent {
	case eraseAfter:
		rows = rows[g.y+1:]
	case eraseBefore:
		rows = rows[:g.y]
	}

	g.eraseInRow(extent)
	for _, row := range rows {
		blank(row)
	}
}

func (g *grid) moveTo(x, y int) {
	g.x = max(0, min(x, len(g.rows[0])-1))
	g.y = max(0, min(y, len(g.rows)-1))
}

func (g *grid) lineFeed() {
	if g.y == g.bottom-1 {
		g.scrollUp(g.top, 1)
		return
	}
	g.moveTo(g.x, g.y+1)
}

func (g *grid) scrollUp(from, n int) {
	for y := from; y < g.bottom; y++ {
		blank(g.rows[y])
		if y+n < g.bottom {
			copy(g.rows[y], g.rows[y+n])
		}
	}
}

func (g *grid) scrollDown(from, n int) {
	for y := g.bottom - 1; y >= from; y-- {
		blank(g.rows[y])
		if y-n >= from {
			copy(g.rows[y], g.rows[y-n])
		}
	}
}

func blank(cells []byte) {
	for i := range cells {
		cells[i] = ' '
	}
}
