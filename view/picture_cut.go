package view

// picturesAround cuts a hole in some pictures. One that lies partly in it leaves up to four pieces.
func picturesAround(pictures []Placement, hole rect) []Placement {
	kept := make([]Placement, 0, len(pictures))
	for _, p := range pictures {
		if !p.area().overlaps(hole) {
			kept = append(kept, p)
			continue
		}

		for _, piece := range p.area().around(hole) {
			if piece.w > 0 && piece.h > 0 {
				kept = append(kept, p.cutTo(piece))
			}
		}
	}
	return kept
}

// around returns the parts of an area above, below, left and right of a hole. Any of them may be empty.
func (r rect) around(hole rect) [4]rect {
	above := r.takeTop(hole.y - r.y)
	below := r.takeBottom(r.bottom() - hole.bottom())
	left := r.takeLeft(hole.x - r.x)
	r.takeLeft(hole.right() - r.x)
	return [4]rect{above, below, left, r}
}

// cutTo returns the part of a picture that lies in an area.
func (p Placement) cutTo(piece rect) Placement {
	before := p.area()
	p.Sprite.Cut.Left += piece.x - before.x
	p.Sprite.Cut.Right += before.right() - piece.right()
	p.Sprite.Cut.Top += piece.y - before.y
	p.Sprite.Cut.Bottom += before.bottom() - piece.bottom()

	p.X = piece.x
	p.Y = piece.y
	p.Sprite.Columns = piece.w
	p.Sprite.Lines = piece.h
	return p
}
