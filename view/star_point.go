package view

import "tictactoe/rules"

// isStarPoint reports whether a goban has a dot on a square: in the middle, and near each corner.
func isStarPoint(v rules.Variant, s rules.Square) bool {
	isMiddle := 2*s.Row == v.Rows()+1 && 2*s.Column == v.Columns()+1
	nearCorner := isStarLine(s.Row, v.Rows()) && isStarLine(s.Column, v.Columns())
	return !v.IsClassic() && (isMiddle || nearCorner)
}

// isStarLine is true of the fourth line from each edge, or on a small board the third.
func isStarLine(n, count int) bool {
	const smallestWithStars, smallestWithFourth = 9, 13

	fromEdge := min(n, count+1-n)
	if count >= smallestWithFourth {
		return fromEdge == 4
	}
	return count >= smallestWithStars && fromEdge == 3
}
