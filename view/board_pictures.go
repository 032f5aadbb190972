package view

import (
	"image/color"
	"slices"

	"tictactoe/rules"
)

// PictureMode says whether a player wants boards in pixels.
type PictureMode string

// The modes.
const (
	PicturesAuto PictureMode = "auto"
	PicturesOn   PictureMode = "on"
	PicturesOff  PictureMode = "off"
)

// PictureModes lists the modes, the default first.
func PictureModes() []PictureMode { return []PictureMode{PicturesAuto, PicturesOn, PicturesOff} }

// Shape is what a [Sprite] shows.
type Shape string

// The shapes. Each fills one square, but a stroke and its band join two.
const (
	GridShape   Shape = "grid"
	SquareShape Shape = "square"
	TileShape   Shape = "tile"
	BandShape   Shape = "band"
	CrossShape  Shape = "cross"
	NoughtShape Shape = "nought"
	StrokeShape Shape = "stroke"
	CursorShape Shape = "cursor"
)

// layers is the order in which shapes are stacked, from the bottom.
var layers = [...]Shape{GridShape, SquareShape, BandShape, TileShape, CrossShape, NoughtShape, StrokeShape, CursorShape}

// Sprite describes a picture in one colour on a clear ground. It is the same for any font.
type Sprite struct {
	Shape Shape
	Color color.RGBA
	// Columns and Lines are the cells that the picture covers. SquareColumns and
	// SquareLines are the size of a square, which is centred at each end of it.
	Columns, Lines, SquareColumns, SquareLines int
	// Inset is set if the squares begin and end half a column inside the picture.
	Inset bool
	// Rising is set for a stroke from the bottom left to the top right.
	Rising bool
	// Size is a mark's percentage of its full size.
	Size int
}

// Placement puts a sprite's top left corner on a cell, counted from 0, over the text.
type Placement struct {
	Sprite Sprite
	X, Y   int
	// Layer is higher for what is in front.
	Layer int
}

func (p Placement) area() rect { return rect{p.X, p.Y, p.Sprite.Columns, p.Sprite.Lines} }

// placePictures leaves the squares' colour and whatever is lettered to the text.
func (p *boardPainter) placePictures() {
	for s := range p.Game.Variant().Squares() {
		if !p.grid.shows(s) {
			continue
		}
		mark, emphasis := p.markOn(s)
		switch {
		case p.numbers[s] > 0:
			p.drawSquare(s)
		case p.grid.gap > 0 && !p.noted(s):
			p.place(Sprite{Shape: SquareShape}, paleSquare, p.grid.square(s))
			p.placeMark(s, mark, emphasis)
		default:
			p.drawTile(s, ink{fg: gridLine, bg: paleSquare})
			p.placeMark(s, mark, emphasis)
		}
		if p.grid.gap == 0 {
			p.place(Sprite{Shape: GridShape}, gridLine, p.grid.square(s))
		}
	}
	for _, s := range p.strokes() {
		from, to := p.grid.square(s.from), p.grid.square(s.to)
		area := rect{min(from.x, to.x), from.y, max(from.right(), to.right()) - min(from.x, to.x), to.bottom() - from.y}
		if mark, rising := p.Game.At(s.from), to.x < from.x; !p.Numbered {
			if p.grid.gap == 0 {
				p.place(Sprite{Shape: BandShape, Rising: rising}, crossTile.of(mark), area)
			}
			p.place(Sprite{Shape: StrokeShape, Rising: rising}, boardCross.of(mark), area)
		}
	}
	p.drawNotes()
	if p.grid.shows(p.Cursor) {
		p.place(Sprite{Shape: CursorShape}, boardCross.of(p.Game.Turn()), p.grid.square(p.Cursor))
	}
}

func (p *boardPainter) placeMark(s rules.Square, mark rules.Mark, e emphasis) {
	area, colour := p.grid.square(s), boardCross.of(mark)
	switch {
	case mark == rules.None:
		return
	case e == faded, e == ghostly:
		colour = fadedCross.of(mark)
	case e == latest && p.grid.h < largeSquare:
		p.place(Sprite{Shape: TileShape}, colour, area)
		colour = onFill
	case e == latest, e == winning && p.grid.gap > 0, slices.Contains(p.Threats, s):
		p.place(Sprite{Shape: TileShape}, crossTile.of(mark), area)
	}
	p.place(Sprite{Shape: shapeOf(mark), Size: p.size(s)}, colour, area)
}

func shapeOf(mark rules.Mark) Shape {
	return [...]Shape{rules.X: CrossShape, rules.O: NoughtShape}[mark]
}

func (p *boardPainter) place(sprite Sprite, colour role, area rect) {
	sprite.SquareColumns, sprite.SquareLines, sprite.Inset = p.grid.w, p.grid.h, p.grid.shared() > 0
	p.picture(sprite, colour, area)
}

func (c *canvas) picture(sprite Sprite, colour role, area rect) {
	if c.contains(area.x, area.y) && c.contains(area.right()-1, area.bottom()-1) {
		sprite.Color, _ = color.RGBAModel.Convert(c.palette.colors[colour]).(color.RGBA)
		sprite.Columns, sprite.Lines = area.w, area.h
		c.frame.Pictures = append(c.frame.Pictures, Placement{sprite, area.x, area.y, slices.Index(layers[:], sprite.Shape)})
	}
}
