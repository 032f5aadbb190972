package view

import (
	"math"
	"slices"
	"sync"

	"tictactoe/rules"
)

// quadrants is indexed by a bit for each quarter of a cell, in reading order.
var quadrants = []rune(" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█")

// quarters returns which quarters of a cell lie in a shape. The shape's points are
// measured in columns, of which a line is two.
func quarters(column, line int, inside func(x, y float64) bool) (bits int) {
	for i := range 4 {
		if inside(float64(column)+0.25+0.5*float64(i%2), float64(2*line)+0.5+float64(i/2)) {
			bits |= 1 << i
		}
	}
	return bits
}

// smallArt has X and O for the squares in which a computed X would be a blob.
var smallArt = map[[2]int][2][]string{
	{4, 2}: {{" ╲╱ ", " ╱╲ "}, {"╭──╮", "╰──╯"}},
	{5, 2}: {{" ▀▄▀ ", " ▀ ▀ "}, {" ▟▀▙ ", " ▝▀▘ "}},
	{7, 3}: {{" ▀▄ ▄▀ ", "  ▄▀▄  ", " ▀   ▀ "}, {" ▄▀▀▀▄ ", " █   █ ", "  ▀▀▀  "}},
}

type artKey struct {
	mark       rules.Mark
	w, h, size int
	ascii      bool
}

// arts holds a glyph for each cell of each mark drawn so far. There are few sizes.
var arts = struct {
	sync.Mutex
	made map[artKey][]rune
}{made: map[artKey][]rune{}}

// art draws a mark over several cells, at a percentage of its full size.
func (c *canvas) art(area rect, mark rules.Mark, size int, in ink) {
	key := artKey{mark, area.w, area.h, size, c.ascii}
	arts.Lock()
	if arts.made[key] == nil {
		arts.made[key] = key.draw()
	}
	glyphs := arts.made[key]
	arts.Unlock()
	for i, glyph := range glyphs {
		if glyph != ' ' {
			c.put(area.x+i%area.w, area.y+i/area.w, glyph, in)
		}
	}
}

func (k artKey) draw() []rune {
	glyphs, byHand := make([]rune, k.w*k.h), smallArt[[2]int{k.w, k.h}][k.mark-rules.X]
	radius := float64((k.h-1-k.h/8)*k.size) / 100
	for i := range glyphs {
		column, line := i%k.w, i/k.w
		bits := quarters(column, line, func(x, y float64) bool { return onMark(k.mark, x-float64(k.w)/2, y-float64(k.h), radius) })
		switch small := k.h < largeSquare; {
		case k.ascii && (small && column == (k.w-1)/2 && line == (k.h-1)/2 || !small && bits&(bits-1) != 0):
			glyphs[i] = rune(k.mark.String()[0])
		case k.ascii:
			glyphs[i] = ' '
		case byHand != nil:
			glyphs[i] = []rune(byHand[line])[column]
		default:
			glyphs[i] = quadrants[bits]
		}
	}
	return glyphs
}

// onMark reports whether a point, measured from its centre, lies on a mark of the given radius.
func onMark(mark rules.Mark, x, y, radius float64) bool {
	thickness := max(radius/3, 1)
	if mark == rules.O {
		distance := math.Hypot(x, y)
		return distance <= radius+0.05 && distance >= radius-thickness
	}
	x, y = math.Abs(x), math.Abs(y)
	return max(x, y) <= radius-thickness/3 && math.Abs(x-y) <= 0.6*thickness
}

// strike draws a stroke through the middles of two large squares, as one with their marks.
func (c *canvas) strike(from, to rect, in ink) {
	const overshoot, halfWidth = 0.4, 0.6
	x0, y0 := float64(from.x)+float64(from.w)/2, float64(2*from.y+from.h)
	dx, dy := float64(to.x-from.x), float64(2*(to.y-from.y))
	length := math.Hypot(dx, dy)
	for y := from.y; y < to.bottom(); y++ {
		for x := min(from.x, to.x); x < max(from.right(), to.right()); x++ {
			bits := quarters(x, y, func(x, y float64) bool {
				along := ((x-x0)*dx + (y-y0)*dy) / (length * length)
				return along > -overshoot && along < 1+overshoot && math.Abs((x-x0)*dy-(y-y0)*dx)/length < halfWidth
			})
			if bits != 0 && c.contains(x, y) {
				c.put(x, y, quadrants[bits|max(slices.Index(quadrants, c.cells[y*c.w+x].glyph), 0)], in)
			}
		}
	}
}
