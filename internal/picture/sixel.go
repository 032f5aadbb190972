package picture

import (
	"bytes"
	"slices"
	"time"

	"github.com/charmbracelet/x/ansi"

	"tictactoe/internal/display"
	"tictactoe/view"
)

// cursorBesideMode leaves the cursor beside an image. Below one on the last line, it would scroll the screen.
const cursorBesideMode = ansi.DECMode(8452)

// These modes last for one write, so there is no need to reset them on the way out.
var (
	beginSixelChange = ansi.SetModeSynchronizedOutput + ansi.SetMode(cursorBesideMode)
	endSixelChange   = ansi.ResetMode(cursorBesideMode) + ansi.ResetModeSynchronizedOutput
)

// sixelProtocol draws both the text and the pictures. Sixel has no layers, so all that lies on
// a cell is blended into one tile. And it has no way to remove a picture but to write over it.
type sixelProtocol struct {
	// text is nil while nothing has been drawn.
	text  *display.Text
	shown scene
	// tiles has the ID of what each cell shows, line by line.
	tiles [][]tileID
}

func (*sixelProtocol) prepare(sprite view.Sprite, cell cellSize) time.Duration {
	_, spent := spriteSheet(sprite, cell)
	return spent
}

func (p *sixelProtocol) disturbedBy(frame []byte) bool { return p.text != nil && changesCells(frame) }

func (p *sixelProtocol) clear() []byte {
	if p.text == nil {
		return nil
	}

	out := []byte(ansi.EraseEntireScreen)
	if p.shown.traits.forgetful {
		out = append(out, ansi.ResetModeFocusEvent...)
	}
	*p = sixelProtocol{}
	return out
}

func (p *sixelProtocol) change(s scene) []byte {
	out := bytes.NewBufferString(beginSixelChange)
	if p.text == nil || s.medium != p.shown.medium {
		p.begin(out, s.medium)
	}
	if s.focusings != p.shown.focusings {
		p.spoilAll()
	}

	p.text.Draw(out, s.lines)
	changed := changedLines(p.shown, s)
	p.shown = s

	tiler := newTiler(s)
	for y, tiles := range p.tiles {
		if changed[y] || slices.Contains(tiles, spoiled) {
			p.changeLine(out, y, tiler.line(y))
		}
	}

	if out.Len() == len(beginSixelChange) {
		return nil
	}
	out.WriteString(endSixelChange)
	return out.Bytes()
}

// begin forgets what the terminal shows.
func (p *sixelProtocol) begin(out *bytes.Buffer, m medium) {
	*p = sixelProtocol{text: display.NewText(m.window.columns, m.window.lines, m.colors)}
	for range m.window.lines {
		p.tiles = append(p.tiles, make([]tileID, m.window.columns))
	}

	if m.traits.forgetful {
		out.WriteString(ansi.SetModeFocusEvent)
	}
}

// spoilAll has every tile sent again.
func (p *sixelProtocol) spoilAll() {
	for _, line := range p.tiles {
		for x := range line {
			if line[x] != noTile {
				line[x] = spoiled
			}
		}
	}
}

// changedLines says of each line whether its text or its pictures differ between two scenes.
func changedLines(before, after scene) []bool {
	changed := make([]bool, after.window.lines)
	for y := range changed {
		changed[y] = before.line(y) != after.line(y)
	}

	for _, p := range differingPlacements(before.placements, after.placements) {
		for y := p.Y; y < min(p.Y+p.Sprite.Lines, len(changed)); y++ {
			changed[y] = true
		}
	}
	return changed
}

// differingPlacements returns those that one list has more often than the other.
func differingPlacements(a, b []view.Placement) []view.Placement {
	if slices.Equal(a, b) {
		return nil
	}

	surplus := make(map[view.Placement]int, len(a))
	for _, p := range a {
		surplus[p]++
	}
	for _, p := range b {
		surplus[p]--
	}

	var differing []view.Placement
	for p, count := range surplus {
		if count != 0 {
			differing = append(differing, p)
		}
	}
	return differing
}

// changeLine wipes the tiles of a line that are out of date, and sends the new ones.
func (p *sixelProtocol) changeLine(out *bytes.Buffer, y int, wanted []tile) {
	shown := p.tiles[y]
	same := func(id tileID, t tile) bool { return id == t.id }
	if slices.EqualFunc(shown, wanted, same) {
		return
	}

	// Where cells are uneven, two images side by side could have a gap between them.
	wholeLine := p.shown.traits.uneven()

	var outdated, missing []int
	for x := range shown {
		if same(shown[x], wanted[x]) && !wholeLine {
			continue
		}
		if shown[x] != noTile {
			outdated = append(outdated, x)
		}
		if wanted[x].id != noTile {
			missing = append(missing, x)
		}
		shown[x] = wanted[x].id
	}
	if wholeLine {
		// An image may have passed over the cells between, and each of those can hold a sliver of the next.
		outdated = withGaps(outdated)
	}
	p.text.Rewrite(out, y, outdated)

	longest := p.shown.traits.widest / p.shown.cell.width
	for _, r := range joinRuns(missing, wanted, longest) {
		p.send(out, y, r, blend(wanted[r.from:r.to], p.shown.cell))
	}
}

// withGaps returns every column from the first of some to the last.
func withGaps(columns []int) []int {
	if len(columns) == 0 {
		return nil
	}

	var all []int
	for x := columns[0]; x <= columns[len(columns)-1]; x++ {
		all = append(all, x)
	}
	return all
}

// send draws the image of a run.
func (p *sixelProtocol) send(out *bytes.Buffer, y int, r run, s *strip) {
	m := p.shown.medium
	s = m.fit(s, r, y)

	if m.traits.spills(s) {
		for x := r.from; x < r.to; x++ {
			p.tiles[y+1][x] = spoiled
		}
	}

	var images []string
	onLastLine := y == m.window.lines-1
	switch {
	case onLastLine && m.traits.lastLine == bandByBand:
		images = s.encodeBands(m.traits.registers)
	case onLastLine && m.traits.lastLine == wholeBands:
		images = []string{s.inWholeBands().encode(m.traits.registers)}
	default:
		images = []string{s.encode(m.traits.registers)}
	}

	for _, image := range images {
		out.WriteString(ansi.CursorPosition(r.from+1, y+1))
		out.WriteString(image)
	}
}

// run is the columns of one image, up to but without the second.
type run struct{ from, to int }

// joinRuns covers some columns with few images, since each costs a terminal much. An image may pass
// over empty cells, but never over another tile, which some terminals would drop.
func joinRuns(columns []int, tiles []tile, longest int) []run {
	var runs []run
	for _, x := range columns {
		if len(runs) > 0 {
			last := &runs[len(runs)-1]
			blocked := slices.ContainsFunc(tiles[last.to:x], tile.showsAnything)
			if !blocked && x-last.from < longest {
				last.to = x + 1
				continue
			}
		}
		runs = append(runs, run{from: x, to: x + 1})
	}
	return runs
}
