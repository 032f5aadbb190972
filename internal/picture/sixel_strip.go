package picture

// pixelSize is that of a window or an image.
type pixelSize struct{ width, height int }

// strip is an image of some cells of one line.
type strip struct {
	pixelSize
	pixels []shade
}

func newStrip(size pixelSize) *strip {
	return &strip{pixelSize: size, pixels: make([]shade, size.width*size.height)}
}

func (s *strip) row(y int) []shade { return s.pixels[y*s.width:][:s.width] }

// inWholeBands cuts off the last band if that is not full.
func (s *strip) inWholeBands() *strip {
	size := pixelSize{width: s.width, height: s.height - s.height%bandHeight}
	return &strip{pixelSize: size, pixels: s.pixels[:size.width*size.height]}
}
