package picture

import (
	"cmp"
	"hash/maphash"
	"slices"

	uv "github.com/charmbracelet/ultraviolet"

	"tictactoe/internal/display"
	"tictactoe/view"
)

// tile is the picture in one cell.
type tile struct {
	id tileID
	// pieces is what lies on the cell, from the bottom.
	pieces []piece
	// under is the text.
	under uv.Cell
	// blocksBeside is for the left and the right. The cell is written when such a block goes.
	blocksBeside [2]bool
}

// tileID is a hash of a tile's pieces and its text. So a tile is sent again after new text has wiped it.
type tileID uint64

const (
	// noTile is the ID of a cell without a picture.
	noTile tileID = iota
	// spoiled is that of a cell whose picture is unknown, as when an image has spilled into it from above.
	spoiled
)

func (t tile) showsAnything() bool { return t.id != noTile || t.under.Content != " " }

// tiler cuts a scene into tiles.
type tiler struct {
	scene scene
	// sheets holds those in use, which the cache might drop meanwhile.
	sheets map[view.Sprite]*sheet
	// tiles and cells are room for the line in hand.
	tiles []tile
	cells uv.Line
}

func newTiler(s scene) *tiler { return &tiler{scene: s, sheets: map[view.Sprite]*sheet{}} }

// line returns a tile for each column. They are good until the next call.
func (t *tiler) line(y int) []tile {
	window := t.scene.window
	t.cells = display.Cells(t.cells, t.scene.line(y), window.columns)

	t.tiles = slices.Grow(t.tiles[:0], window.columns)[:window.columns]
	for x := range t.tiles {
		t.tiles[x] = tile{
			pieces:       t.tiles[x].pieces[:0],
			under:        t.cells[x],
			blocksBeside: [2]bool{display.IsBlock(t.cells, x-1), display.IsBlock(t.cells, x+1)},
		}
	}

	// After an image in the window's last cell the cursor would wrap, and scroll the screen.
	usable := t.tiles
	if y == window.lines-1 {
		usable = usable[:window.columns-1]
	}
	for _, p := range t.placementsOn(y) {
		t.lay(p, y, usable)
	}
	return t.tiles
}

// placementsOn returns those that cross a line, from the bottom.
func (t *tiler) placementsOn(y int) []view.Placement {
	var crossing []view.Placement
	for _, p := range t.scene.placements {
		if p.Y <= y && y < p.Y+p.Sprite.Lines {
			crossing = append(crossing, p)
		}
	}
	slices.SortStableFunc(crossing, func(a, b view.Placement) int { return cmp.Compare(a.Layer, b.Layer) })
	return crossing
}

// lay puts one line of a sprite on top of some tiles.
func (t *tiler) lay(p view.Placement, y int, tiles []tile) {
	if t.sheets[p.Sprite] == nil {
		t.sheets[p.Sprite], _ = spriteSheet(p.Sprite, t.scene.cell)
	}
	sheet := t.sheets[p.Sprite]

	for x := p.X; x < min(p.X+p.Sprite.Columns, len(tiles)); x++ {
		tiles[x].add(piece{sheet: sheet, column: x - p.X, line: y - p.Y})
	}
}

// add leaves a wide character bare, since half of one cannot be written again.
func (t *tile) add(p piece) {
	if p.id() == 0 || t.under.Width != 1 {
		return
	}

	if t.id == noTile {
		t.id = t.textID()
	}
	t.id = tileID(maphash.Comparable(hashSeed, [2]uint64{uint64(t.id), p.id()}))
	t.pieces = append(t.pieces, p)
}

func (t *tile) textID() tileID {
	type text struct {
		content      string
		style        uv.Style
		blocksBeside [2]bool
	}
	under := text{content: t.under.Content, style: t.under.Style, blocksBeside: t.blocksBeside}
	return tileID(maphash.Comparable(hashSeed, under))
}
