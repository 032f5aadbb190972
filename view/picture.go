package view

import (
	"image"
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

	// LinesShape runs from the centre to some of the sprite's sides.
	LinesShape Shape = "lines"
	StoneShape Shape = "stone"
	DiscShape  Shape = "disc"
	RingShape  Shape = "ring"
	// OpenCrossShape is the tips of a cross, round a number.
	OpenCrossShape Shape = "open-cross"
	// DotShape lies on a stone or a curve, as a disc lies under them.
	DotShape Shape = "dot"
	// TextShape knows the digits, the columns' letters, and the signs ! ? * and /.
	TextShape Shape = "text"

	// UpperCurveShape is the part of a [Curve] above the middle, filled down to it. LowerCurveShape is the rest.
	UpperCurveShape Shape = "upper-curve"
	LowerCurveShape Shape = "lower-curve"
)

// layers is the order in which shapes are stacked, from the bottom.
var layers = []Shape{
	GridShape, SquareShape, LinesShape, BandShape, TileShape, DiscShape, LowerCurveShape, UpperCurveShape,
	CrossShape, OpenCrossShape, NoughtShape, StrokeShape, StoneShape, RingShape, DotShape, TextShape, CursorShape,
}

// Sides is a set of a sprite's sides.
type Sides uint8

// The sides.
const (
	LeftSide Sides = 1 << iota
	RightSide
	TopSide
	BottomSide
)

func shapeOf(mark rules.Mark) Shape {
	if mark == rules.O {
		return NoughtShape
	}
	return CrossShape
}

// Sprite describes a picture on a clear ground, in one colour unless it is a stone. It is the same for any font.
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

	// Shift moves a shape from the sprite's centre, in hundredths of a column and of a line.
	Shift image.Point
	// Shading is the colour of a black stone's shine, or of a white stone's shade.
	Shading color.RGBA
	// Faint is set for a stone through which the board shows.
	Faint bool
	// Sides is those that lines reach. A line with nothing beyond it is a board's edge, and is heavier.
	Sides Sides
	Text  string
	Curve Curve

	// Cut is the cells that have been taken off each side. The shape is drawn as if they were there.
	Cut Margins
}

// Margins counts columns on the left and right, and lines at the top and bottom.
type Margins struct{ Left, Right, Top, Bottom int }

// Placement puts a sprite's top left corner on a cell, counted from 0, over the text.
type Placement struct {
	Sprite Sprite
	X, Y   int
	// Layer is higher for what is in front.
	Layer int
}

func (p Placement) area() rect { return rect{x: p.X, y: p.Y, w: p.Sprite.Columns, h: p.Sprite.Lines} }

// picture places a sprite over an area, in the colour of a role. One that would stick out of the canvas is dropped.
func (c *canvas) picture(area rect, sprite Sprite, r role) {
	if !c.encloses(area) {
		return
	}
	sprite.Color = c.rgba(r)
	sprite.Columns = area.w
	sprite.Lines = area.h

	placement := Placement{Sprite: sprite, X: area.x, Y: area.y, Layer: slices.Index(layers, sprite.Shape)}
	c.frame.Pictures = append(c.frame.Pictures, placement)
}

// pictureFilling places a sprite that takes the whole of an area for its square.
func (c *canvas) pictureFilling(area rect, sprite Sprite, r role) {
	sprite.SquareColumns = area.w
	sprite.SquareLines = area.h
	c.picture(area, sprite, r)
}

// smallPicture places a sprite that is measured by a square one line high, whatever its area.
func (c *canvas) smallPicture(area rect, sprite Sprite, r role) {
	sprite.SquareColumns = lineHeight
	sprite.SquareLines = 1
	c.picture(area, sprite, r)
}

func (c *canvas) rgba(r role) color.RGBA {
	converted, _ := color.RGBAModel.Convert(c.palette.colors[r]).(color.RGBA)
	return converted
}
