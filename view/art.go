package view

import (
	"math"
	"math/bits"

	"tictactoe/rules"
)

// fullSize is the size of a mark at rest, in percent.
const fullSize = 100

// markDrawings is an X and an O, line by line.
type markDrawings struct{ cross, nought []string }

func (d markDrawings) of(mark rules.Mark) []string {
	if mark == rules.O {
		return d.nought
	}
	return d.cross
}

// smallArt has the marks for the squares in which a computed X would be a blob.
var smallArt = map[size]markDrawings{
	{w: 4, h: 2}: {
		cross:  []string{" ╲╱ ", " ╱╲ "},
		nought: []string{"╭──╮", "╰──╯"},
	},
	{w: 5, h: 2}: {
		cross:  []string{" ▀▄▀ ", " ▀ ▀ "},
		nought: []string{" ▟▀▙ ", " ▝▀▘ "},
	},
	{w: 7, h: 3}: {
		cross:  []string{" ▀▄ ▄▀ ", "  ▄▀▄  ", " ▀   ▀ "},
		nought: []string{" ▄▀▀▀▄ ", " █   █ ", "  ▀▀▀  "},
	},
}

// markArt is all that the drawing of a mark over several cells depends on.
type markArt struct {
	size
	mark    rules.Mark
	percent int
	ascii   bool
}

// artCacheSize has room for every drawing: there are few sizes of square.
const artCacheSize = 512

var artCache = newCache[markArt, []rune](artCacheSize)

// art draws a mark over several cells, at a percentage of its full size.
func (c *canvas) art(area rect, mark rules.Mark, percent int, in ink) {
	art := markArt{size: size{w: area.w, h: area.h}, mark: mark, percent: percent, ascii: c.ascii}
	for i, glyph := range artCache.get(art, art.glyphs) {
		if glyph != ' ' {
			c.put(area.x+i%area.w, area.y+i/area.w, glyph, in)
		}
	}
}

// glyphs returns a glyph for each cell, in reading order.
func (a markArt) glyphs() []rune {
	glyphs := make([]rune, 0, a.w*a.h)
	for line := range a.h {
		for column := range a.w {
			glyphs = append(glyphs, a.glyphAt(column, line))
		}
	}
	return glyphs
}

func (a markArt) glyphAt(column, line int) rune {
	if a.ascii {
		return a.letterAt(column, line)
	}
	if drawings, ok := smallArt[a.size]; ok {
		glyphs := []rune(drawings.of(a.mark)[line])
		return glyphs[column]
	}
	return quartersInside(column, line, a.covers).glyph()
}

// letterAt builds a large mark out of its own letter. A small one is that letter alone.
func (a markArt) letterAt(column, line int) rune {
	var inked bool
	if a.h < largeSquare {
		inked = column == (a.w-1)/2 && line == (a.h-1)/2
	} else {
		const halfOfACell = 2
		inked = bits.OnesCount8(uint8(quartersInside(column, line, a.covers))) >= halfOfACell
	}

	if !inked {
		return ' '
	}
	return rune(a.mark.String()[0])
}

// covers reports whether a point, measured from the top left of the square, lies on the mark.
func (a markArt) covers(x, y float64) bool {
	margin := 1 + a.h/8 // wider in the largest squares
	radius := float64((a.h-margin)*a.percent) / fullSize
	thickness := max(radius/3, 1)

	middleX, middleY := rect{w: a.w, h: a.h}.midpoint()
	dx := math.Abs(x - middleX)
	dy := math.Abs(y - middleY)
	if a.mark == rules.O {
		return onRing(dx, dy, radius, thickness)
	}
	return onDiagonals(dx, dy, radius, thickness)
}

func onRing(dx, dy, radius, thickness float64) bool {
	const tolerance = 0.05

	distance := math.Hypot(dx, dy)
	return distance >= radius-thickness && distance <= radius+tolerance
}

func onDiagonals(dx, dy, radius, thickness float64) bool {
	withinArm := max(dx, dy) <= radius-thickness/3
	nearDiagonal := math.Abs(dx-dy) <= 0.6*thickness
	return withinArm && nearDiagonal
}
