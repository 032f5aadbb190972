package view

// rect is an area of cells.
type rect struct{ x, y, w, h int }

func (r rect) right() int  { return r.x + r.w }
func (r rect) bottom() int { return r.y + r.h }

func (r rect) contains(x, y int) bool {
	return x >= r.x && x < r.right() && y >= r.y && y < r.bottom()
}

func (r rect) overlaps(o rect) bool {
	return r.x < o.right() && o.x < r.right() && r.y < o.bottom() && o.y < r.bottom()
}

// line returns the area's nth line.
func (r rect) line(n int) rect { return rect{r.x, r.y + n, r.w, 1} }

// inset shrinks the area on all sides.
func (r rect) inset(dx, dy int) rect { return rect{r.x + dx, r.y + dy, r.w - 2*dx, r.h - 2*dy} }

// center returns an area of the given size in the middle of this one.
func (r rect) center(w, h int) rect { return rect{r.x + (r.w-w)/2, r.y + (r.h-h)/2, w, h} }

// takeTop removes up to n lines from the top and returns them.
func (r *rect) takeTop(n int) rect {
	n = clamp(n, 0, r.h)
	r.y, r.h = r.y+n, r.h-n
	return rect{r.x, r.y - n, r.w, n}
}

// takeBottom removes up to n lines from the bottom and returns them.
func (r *rect) takeBottom(n int) rect {
	n = clamp(n, 0, r.h)
	r.h -= n
	return rect{r.x, r.bottom(), r.w, n}
}

// takeLeft removes up to n columns from the left and returns them.
func (r *rect) takeLeft(n int) rect {
	n = clamp(n, 0, r.w)
	r.x, r.w = r.x+n, r.w-n
	return rect{r.x - n, r.y, n, r.h}
}

// clamp prefers low when the range is empty.
func clamp(n, low, high int) int { return max(low, min(n, high)) }
