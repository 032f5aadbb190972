package picture

import (
	"hash/maphash"
	"image"
	imagedraw "image/draw"
	"slices"
	"time"

	"tictactoe/internal/cputime"
	"tictactoe/view"
)

// bytesPerPixel is that of an [image.RGBA]: red, green and blue, each multiplied by the fourth, the opacity.
const bytesPerPixel = 4

// hashSeed is for the IDs of pieces and tiles.
var hashSeed = maphash.MakeSeed()

// sheet is a sprite's pixels, ready to be taken a cell at a time. Nothing changes it afterwards.
type sheet struct {
	// pixels is smaller than the cells that it covers, if they are very many or very large.
	pixels *image.RGBA
	cell   cellSize
	// columns and lines are the sprite's.
	columns, lines int
	// ids has a hash of each cell's pixels, line by line. It is 0 for a cell that is wholly clear.
	ids []uint64
}

// spriteSheet returns a sprite as a sheet, and the processor time that it took: none if it was in the cache.
func spriteSheet(sprite view.Sprite, cell cellSize) (*sheet, time.Duration) {
	key := imageKey{sprite: sprite, cell: cell}
	if s, ok := sheets.get(key); ok {
		return s, 0
	}

	var s *sheet
	spent := cputime.Of(func() { s = newSheet(draw(sprite, cell), sprite, cell) })
	sheets.add(key, s)
	return s, spent
}

func newSheet(drawn image.Image, sprite view.Sprite, cell cellSize) *sheet {
	pixels := image.NewRGBA(image.Rectangle{Max: drawn.Bounds().Size()})
	imagedraw.Draw(pixels, pixels.Rect, drawn, drawn.Bounds().Min, imagedraw.Src)

	s := &sheet{pixels: pixels, cell: cell, columns: sprite.Columns, lines: sprite.Lines}
	for line := range s.lines {
		for column := range s.columns {
			s.ids = append(s.ids, piece{sheet: s, column: column, line: line}.hash())
		}
	}
	return s
}

func (s *sheet) bytes() int {
	const bytesPerID = 8
	return cap(s.pixels.Pix) + cap(s.ids)*bytesPerID
}

// piece is one cell of a sheet.
type piece struct {
	sheet        *sheet
	column, line int
}

// id is the same for pieces that look the same, and 0 for one that does not show.
func (p piece) id() uint64 { return p.sheet.ids[p.line*p.sheet.columns+p.column] }

func (p piece) hash() uint64 {
	var pixels []byte
	for y := range p.sheet.cell.height {
		pixels = p.appendRow(pixels, y)
	}

	if slices.Max(pixels) == 0 {
		return 0
	}
	return maphash.Bytes(hashSeed, pixels)
}

// appendRow appends one row of the piece's pixels, stretched to the cell if the sheet is smaller.
func (p piece) appendRow(to []byte, y int) []byte {
	s := p.sheet
	size := s.pixels.Rect.Size()
	fullWidth := s.columns * s.cell.width
	fullHeight := s.lines * s.cell.height

	top := p.line * s.cell.height
	row := s.pixels.Pix[s.pixels.PixOffset(0, (top+y)*size.Y/fullHeight):]

	left := p.column * s.cell.width
	if size.X == fullWidth {
		return append(to, row[left*bytesPerPixel:][:s.cell.width*bytesPerPixel]...)
	}
	for x := range s.cell.width {
		nearest := (left + x) * size.X / fullWidth
		to = append(to, row[nearest*bytesPerPixel:][:bytesPerPixel]...)
	}
	return to
}
