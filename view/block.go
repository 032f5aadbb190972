package view

import (
	"strings"
	"sync"

	"github.com/charmbracelet/x/ansi"
)

// paste draws a block of text that Lip Gloss or Bubbles has styled. Where the block
// has no background, the one that is there shows.
func (c *canvas) paste(area rect, block string) {
	x, y := max(area.x, 0), area.y
	for line := range strings.SplitSeq(block, "\n") {
		columns, room := ansi.StringWidthWc(line), min(area.right(), c.w)-x
		if columns > room {
			line = ansi.TruncateWc(line, room, "")
			columns = ansi.StringWidthWc(line)
		}
		if columns > 0 && y < area.bottom() && c.contains(x, y) {
			behind := ink{fg: text, bg: c.cells[y*c.w+x].ink.bg}
			c.span(x, y, columns, strings.ReplaceAll(line, ansi.ResetStyle, c.palette.sequence(behind)), behind)
		}
		y++
	}
}

// memo remembers blocks. Lip Gloss takes about 10 µs for a word, and a step of the
// cursor changes nothing that it draws. A server's sessions share each memo.
type memo[K comparable] struct {
	mu     sync.Mutex
	blocks map[memoKey[K]]string
}

type memoKey[K comparable] struct {
	palette *palette
	key     K
}

// get returns the block for a key, which must hold all that render depends on but the palette.
func (m *memo[K]) get(c *canvas, key K, render func() string) string {
	const most = 512
	m.mu.Lock()
	block, known := m.blocks[memoKey[K]{c.palette, key}]
	m.mu.Unlock()
	if known {
		return block
	}
	block = render()
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.blocks == nil || len(m.blocks) >= most {
		m.blocks = map[memoKey[K]]string{}
	}
	m.blocks[memoKey[K]{c.palette, key}] = block
	return block
}

// styled returns text in an ink, without any control code that it held.
func (c *canvas) styled(s string, in ink) string { return c.palette.style(in).Render(printable(s)) }
