package view

import "math"

// drawDisc draws in the middle of an area. The radius is in columns.
func (c *canvas) drawDisc(area rect, radius float64, color role) {
	centerX, centerY := area.midpoint()
	onDisc := func(x, y float64) bool { return math.Hypot(x-centerX, y-centerY) <= radius }

	for y := area.y; y < area.bottom(); y++ {
		for x := area.x; x < area.right(); x++ {
			c.drawShard(x, y, quartersInside(x, y, onDisc), color)
		}
	}
}

// drawShard draws one cell of a disc. Many fonts' blocks stop short of a cell's
// foot, so what must join the line below is left to the background.
func (c *canvas) drawShard(x, y int, covered quarters, color role) {
	if covered == 0 || !c.contains(x, y) {
		return
	}

	// Of a cell that two squares share, the half that is left shows the one further from the disc.
	behind := c.cellAt(x, y)
	ground := behind.ink.bg
	leavesUpperHalf := behind.glyph == upperHalf && covered&upperQuarters == 0
	leavesLeftHalf := behind.glyph == leftHalf && covered&leftQuarters == 0
	if leavesUpperHalf || leavesLeftHalf {
		ground = behind.ink.fg
	}

	in := ink{fg: color, bg: ground}
	if covered&lowerQuarters == lowerQuarters {
		c.put(x, y, covered.others().glyph(), c.palette.filled(in, ground))
		return
	}
	c.put(x, y, covered.glyph(), in)
}

// addShape colours the quarters of an area that lie in a shape.
func (c *canvas) addShape(area rect, inside func(x, y float64) bool, color role) {
	for y := area.y; y < area.bottom(); y++ {
		for x := area.x; x < area.right(); x++ {
			c.addShard(x, y, quartersInside(x, y, inside), color)
		}
	}
}

// addShard colours more of a cell, and keeps what has that colour already.
func (c *canvas) addShard(x, y int, covered quarters, color role) {
	if covered == 0 || !c.contains(x, y) {
		return
	}

	behind := c.cellAt(x, y)
	glyphPart := quartersOf(behind.glyph)
	colorIsGround := behind.ink.bg == color || (behind.ink.fg == color && behind.ink.reverse)
	switch {
	case colorIsGround:
		c.put(x, y, (glyphPart &^ covered).glyph(), behind.ink)
	case behind.ink.fg == color:
		c.put(x, y, (glyphPart | covered).glyph(), behind.ink)
	default:
		c.drawShard(x, y, covered, color)
	}
}
