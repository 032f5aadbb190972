package picture

import (
	"io"
	"testing"

	"tictactoe/internal/pace"
	"tictactoe/view"
)

// boardScene has a grid of 15x15, and a cursor in one of its columns.
func boardScene(cursorColumn int) scene {
	s := sceneOf(squareSprite(view.CursorShape), 4*cursorColumn)
	for i := range 15 * 15 {
		grid := view.Placement{Sprite: squareSprite(view.GridShape), X: 4 * (i % 15), Y: 2 * (i / 15)}
		s.placements = append(s.placements, grid)
	}
	return s
}

func BenchmarkCursorStep(b *testing.B) {
	o := onScreenOutput(b, io.Discard, pace.Share{})
	left, right := boardScene(0), boardScene(1)
	for b.Loop() {
		o.draw(job{protocol: o.protocol, scene: left})
		o.draw(job{protocol: o.protocol, scene: right})
	}
}

func BenchmarkFrame(b *testing.B) {
	for name, text := range map[string]string{"text": "\x1b[4;2H\x1b[1mO to move\x1b[m", "erase": "\x1b[2J"} {
		b.Run(name, func(b *testing.B) {
			o := onScreenOutput(b, io.Discard, pace.Share{})
			o.draw(job{protocol: o.protocol, scene: boardScene(0)})
			frame := []byte(text)
			for b.Loop() {
				_ = o.write(frame)
			}
		})
	}
}

func BenchmarkNewSprite(b *testing.B) {
	for b.Loop() {
		spritePNG(uncachedSprite(), testCell)
	}
}
