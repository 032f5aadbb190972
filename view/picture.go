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
var layers = []Shape{GridShape, SquareShape, BandShape, TileShape, CrossShape, NoughtShape, StrokeShape, CursorShape}

func shapeOf(mark rules.Mark) Shape {
	if mark == rules.O {
		return NoughtShape
	}
	return CrossShape
}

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

func (p Placement) area() rect { return rect{x: p.X, y: p.Y, w: p.Sprite.Columns, h: p.Sprite.Lines} }

// picture places a sprite over an area, in the colour of a role. One that would stick out of the canvas is dropped.
func (c *canvas) picture(area rect, sprite Sprite, r role) {
	if !c.encloses(area) {
		return
	}
	sprite.Color, _ = color.RGBAModel.Convert(c.palette.colors[r]).(color.RGBA)
	sprite.Columns, sprite.Lines = area.w, area.h

	placement := Placement{Sprite: sprite, X: area.x, Y: area.y, Layer: slices.Index(layers, sprite.Shape)}
	c.frame.Pictures = append(c.frame.Pictures, placement)
}
