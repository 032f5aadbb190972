package termtest

import (
	"image"
	"image/draw"
	"math"
	"regexp"
	"slices"
	"strconv"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
)

// tileMark marks the link of a cell that holds a picture, whose number is the link's address.
// So the emulator wipes and scrolls pictures just as it does text.
const tileMark = "tile"

// imitation answers questions and draws Sixel for a terminal, under its lock.
type imitation struct {
	*Terminal
	kind   Kind
	answer func(string)
	// read is how much of the raw output has been searched for questions.
	read int
	// cursorBeside is mode 8452.
	cursorBeside bool
	// tiles has every cell's worth of pixels that has been drawn.
	tiles []*image.RGBA
}

// Imitate has the terminal behave as one of a kind. It passes its answers to a function, which must not wait.
func (t *Terminal) Imitate(kind Kind, answer func(string)) {
	t.mu.Lock()
	defer t.mu.Unlock()

	t.imitation = &imitation{Terminal: t, kind: kind, answer: answer}
	t.emulator.RegisterDcsHandler('q', func(_ ansi.Params, data []byte) bool {
		t.imitation.drawSixel(string(data))
		return true
	})

	setMode := func(mode ansi.Mode, set bool) {
		if mode == ansi.DECMode(8452) {
			t.imitation.cursorBeside = set
		}
	}
	t.emulator.SetCallbacks(vt.Callbacks{
		EnableMode:  func(mode ansi.Mode) { setMode(mode, true) },
		DisableMode: func(mode ansi.Mode) { setMode(mode, false) },
	})

	t.imitation.sendAnswers() // the program may have asked already
}

// Questions matches every sequence that a [Kind] might answer.
var Questions = regexp.MustCompile(`\x1b\[[?>]?[\d;]*[cnqtS]|\x1b_G[^\x1b]*a=q[^\x1b]*\x1b\\`)

func (m *imitation) sendAnswers() {
	unread := m.raw.String()[m.read:]
	end := 0
	for _, match := range Questions.FindAllStringIndex(unread, -1) {
		end = match[1]
		answer := m.kind.Answer(unread[match[0]:end], m.emulator.Bounds().Size())
		if answer != "" {
			m.answer(answer)
		}
	}

	// A question may be cut in two.
	const longestQuestion = 64
	m.read += max(end, len(unread)-longestQuestion)
}

// drawSixel puts an image at the cursor, and fails the test if the real terminal would scroll or refuse it.
func (m *imitation) drawSixel(data string) {
	decoded := decodeSixel(data)
	size := decoded.pixels.Rect.Size()
	at := m.emulator.CursorPosition()
	columns := int(math.Ceil(float64(size.X) / m.kind.CellWidth))
	lines := int(math.Ceil(float64(size.Y) / m.kind.CellHeight))

	limited := m.kind.Registers > 0
	switch {
	case m.tb.Failed(): // the rest would only repeat it
	case !m.kind.hasSixel():
		m.tb.Errorf("an image is sent to a terminal without Sixel")
	case limited && (decoded.registers > m.kind.Registers || size.X > m.kind.LargestImage.X):
		m.tb.Errorf("an image of %v in %d colours is beyond the limits", size, decoded.registers)
	case m.scrolls(decoded, uv.Rect(at.X, at.Y, columns, lines)):
		m.tb.Errorf("an image of %v at %v scrolls the screen", size, at)
	}

	for y := range lines {
		for x := range columns {
			corner := image.Pt(int(float64(x)*m.kind.CellWidth), int(float64(y)*m.kind.CellHeight))
			m.drawTile(at.Add(image.Pt(x, y)), decoded.pixels, corner)
		}
	}
}

func (m *imitation) scrolls(decoded sixelImage, cells uv.Rectangle) bool {
	window := m.emulator.Bounds().Max
	if cells.Max.Y != window.Y {
		return cells.Max.Y > window.Y
	}

	switch m.kind.Scrolls {
	case IfABandSticksOut:
		return float64(decoded.bands*bandHeight) > float64(cells.Dy())*m.kind.CellHeight
	case IfABandFollows:
		return decoded.bandFollows
	case IfTheCursorGoesBelow:
		return !m.cursorBeside || cells.Max.X >= window.X
	default:
		return false
	}
}

// drawTile gives a cell the part of an image that starts at a corner.
func (m *imitation) drawTile(at uv.Position, from image.Image, corner image.Point) {
	cell := m.emulator.CellAt(at.X, at.Y)
	if cell == nil || cell.Width != 1 {
		return
	}

	tile := image.NewRGBA(image.Rectangle{Max: m.kind.Cell()})
	if old := m.tileOf(cell); old != nil && !m.kind.ReplacesTiles {
		copy(tile.Pix, old.Pix)
	}
	draw.Draw(tile, tile.Rect, from, corner, draw.Over)

	marked := *cell
	marked.Link = uv.Link{URL: strconv.Itoa(len(m.tiles)), Params: tileMark}
	m.tiles = append(m.tiles, tile)
	m.emulator.SetCell(at.X, at.Y, &marked)
}

// tileOf returns nil for a cell without a picture.
func (m *imitation) tileOf(cell *uv.Cell) *image.RGBA {
	if cell.Link.Params != tileMark {
		return nil
	}
	number, _ := strconv.Atoi(cell.Link.URL)
	return m.tiles[number]
}

// Pixels returns all the Sixel pictures on the screen of a terminal that imitates another. The rest is clear.
func (t *Terminal) Pixels() *image.RGBA {
	t.mu.Lock()
	defer t.mu.Unlock()

	cell := t.imitation.kind.Cell()
	window := t.emulator.Bounds().Size()
	pixels := image.NewRGBA(image.Rect(0, 0, window.X*cell.X, window.Y*cell.Y))
	for y := range window.Y {
		for x := range window.X {
			if tile := t.imitation.tileOf(t.emulator.CellAt(x, y)); tile != nil {
				draw.Draw(pixels, tile.Rect.Add(image.Pt(x*cell.X, y*cell.Y)), tile, image.Point{}, draw.Src)
			}
		}
	}
	return pixels
}

// HasPixels reports whether any Sixel picture shows.
func (t *Terminal) HasPixels() bool {
	return slices.ContainsFunc(t.Pixels().Pix, func(value uint8) bool { return value != 0 })
}

// CellAt returns a cell's text and style.
func (t *Terminal) CellAt(x, y int) uv.Cell {
	t.mu.Lock()
	defer t.mu.Unlock()
	return asSeen(*t.emulator.CellAt(x, y))
}
