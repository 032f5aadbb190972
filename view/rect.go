package view

// size is a number of columns and of lines.
type size struct{ w, h int }

// rect is an area of cells.
type rect struct{ x, y, w, h int }

// oneCell returns the area of a single cell.
func oneCell(x, y int) rect { return rect{x: x, y: y, w: 1, h: 1} }

// right returns the first column past the area.
func (r rect) right() int { return r.x + r.w }

// bottom returns the first line past the area.
func (r rect) bottom() int { return r.y + r.h }

func (r rect) contains(x, y int) bool {
	return x >= r.x && x < r.right() && y >= r.y && y < r.bottom()
}

// encloses reports whether all of another area lies in this one.
func (r rect) encloses(other rect) bool {
	return r.contains(other.x, other.y) && r.contains(other.right()-1, other.bottom()-1)
}

func (r rect) overlaps(other rect) bool {
	sharesColumns := r.x < other.right() && other.x < r.right()
	sharesLines := r.y < other.bottom() && other.y < r.bottom()
	return sharesColumns && sharesLines
}

// union returns the smallest area that encloses both.
func (r rect) union(other rect) rect {
	both := rect{x: min(r.x, other.x), y: min(r.y, other.y)}
	both.w = max(r.right(), other.right()) - both.x
	both.h = max(r.bottom(), other.bottom()) - both.y
	return both
}

// line returns the area's nth line, counted from 0.
func (r rect) line(n int) rect { return rect{x: r.x, y: r.y + n, w: r.w, h: 1} }

func (r rect) lastLine() rect { return r.line(r.h - 1) }

// column returns the area's nth column, counted from 0.
func (r rect) column(n int) rect { return rect{x: r.x + n, y: r.y, w: 1, h: r.h} }

func (r rect) lastColumn() rect { return r.column(r.w - 1) }

// across returns the area's lines, in the columns of a wider area.
func (r rect) across(wider rect) rect { return rect{x: wider.x, y: r.y, w: wider.w, h: r.h} }

// inset shrinks the area by dx columns on the left and right, and dy lines at the top and bottom.
func (r rect) inset(dx, dy int) rect {
	return rect{x: r.x + dx, y: r.y + dy, w: r.w - 2*dx, h: r.h - 2*dy}
}

// center returns an area of the given size in the middle of this one.
func (r rect) center(w, h int) rect {
	return rect{x: r.x + (r.w-w)/2, y: r.y + (r.h-h)/2, w: w, h: h}
}

// takeTop removes up to n lines from the top and returns them.
func (r *rect) takeTop(n int) rect {
	taken := *r
	taken.h = clamp(n, 0, r.h)
	r.y += taken.h
	r.h -= taken.h
	return taken
}

// takeBottom removes up to n lines from the bottom and returns them.
func (r *rect) takeBottom(n int) rect {
	taken := *r
	taken.h = clamp(n, 0, r.h)
	r.h -= taken.h
	taken.y = r.bottom()
	return taken
}

// takeLeft removes up to n columns from the left and returns them.
func (r *rect) takeLeft(n int) rect {
	taken := *r
	taken.w = clamp(n, 0, r.w)
	r.x += taken.w
	r.w -= taken.w
	return taken
}

// clamp prefers low when the range is empty.
func clamp(n, low, high int) int { return max(low, min(n, high)) }
