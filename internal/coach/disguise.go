package coach

// disguise is what else can be done to a position without changing its best move.
type disguise struct {
	// swapped exchanges the colours.
	swapped bool
	// shifted is set if the marks may be anywhere. They then move by rows and columns.
	shifted       bool
	rows, columns int
}

func (d disguise) of(placed placement) placement {
	placed.square.Row += d.rows
	placed.square.Column += d.columns
	if d.swapped {
		placed.mark = placed.mark.Opponent()
	}
	return placed
}
