package view

const logoHeight = 3

var logo = [...]struct {
	lines [logoHeight]string
	plain string
	color role
}{
	{[...]string{"▀█▀ █ █▀▀", " █  █ █  ", " ▀  ▀ ▀▀▀"}, "T I C", crosses},
	{[...]string{"▀█▀ ▄▀▄ █▀▀", " █  █▀█ █  ", " ▀  ▀ ▀ ▀▀▀"}, "T A C", text},
	{[...]string{"▀█▀ █▀█ █▀▀", " █  █ █ █▀▀", " ▀  ▀▀▀ ▀▀▀"}, "T O E", noughts},
}

func (c *canvas) logo(area rect) {
	const logoWidth, plainWidth = 35, 21
	if c.ascii || area.w < logoWidth {
		x := area.center(plainWidth, 1).x
		for _, word := range logo {
			x = c.write(x, area.y, word.plain, ink{fg: word.color, bold: true}) + 3
		}
		c.fill(area.line(1).center(plainWidth, 1), "═", ink{fg: rule})
		return
	}
	for i := range logoHeight {
		x := area.right() - logoWidth
		for _, word := range logo {
			x = c.write(x, area.y+i, word.lines[i], ink{fg: word.color}) + 2
		}
	}
}
