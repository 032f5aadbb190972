package picture

import (
	"encoding/base64"
	"fmt"
	"maps"
	"slices"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/ansi/kitty"

	"tictactoe/view"
)

// terminalState is the images that a terminal holds, and where it shows them.
type terminalState struct {
	cell   cellSize
	images map[view.Sprite]int
	placed map[view.Placement]int
	serial int
}

const (
	// firstImageID is unlikely to be another program's.
	firstImageID = 7300
	// mostImages bounds what a terminal is asked to keep.
	mostImages = 64
)

func command(payload []byte, format string, numbers ...any) string {
	return ansi.KittyGraphics(payload, fmt.Sprintf(format, numbers...))
}

// clear returns what removes every image.
func (t *terminalState) clear() (out []byte) {
	for _, id := range slices.Sorted(maps.Values(t.images)) {
		out = append(out, command(nil, "a=d,d=I,i=%d,q=2", id)...)
	}
	*t = terminalState{}
	return out
}

// change returns what takes the terminal to a scene: only the difference.
func (t *terminalState) change(s scene, images map[view.Sprite][]byte) (out []byte) {
	if t.cell != s.cell || len(t.images) > mostImages || len(s.placements) == 0 || t.images == nil {
		out = t.clear()
		*t = terminalState{cell: s.cell, images: map[view.Sprite]int{}}
	}
	// A placement that is no longer wanted is moved, if its sprite is wanted elsewhere.
	placed, spare := make(map[view.Placement]int, len(s.placements)), map[int][]int{}
	for _, p := range s.placements {
		placed[p] = t.placed[p]
	}
	for p, id := range t.placed {
		if placed[p] == 0 {
			spare[t.images[p.Sprite]] = append(spare[t.images[p.Sprite]], id)
		}
	}
	var moves []byte
	for _, p := range s.placements {
		if placed[p] != 0 {
			continue
		}
		if t.images[p.Sprite] == 0 {
			t.images[p.Sprite] = firstImageID + len(t.images)
			out = append(out, transmit(t.images[p.Sprite], images[p.Sprite])...)
		}
		image := t.images[p.Sprite]
		if free := spare[image]; len(free) > 0 {
			placed[p], spare[image] = free[0], free[1:]
		} else {
			t.serial++
			placed[p] = t.serial
		}
		// Below 0, kitty on software GL draws the wrong background colours.
		moves = append(moves, ansi.CursorPosition(p.X+1, p.Y+1)+
			command(nil, "a=p,i=%d,p=%d,c=%d,r=%d,z=%d,C=1,q=2", image, placed[p], p.Sprite.Columns, p.Sprite.Lines, p.Layer)...)
	}
	if t.placed = placed; moves != nil {
		out = slices.Concat(out, []byte(ansi.SaveCursor), moves, []byte(ansi.RestoreCursor))
	}
	for image, ids := range spare {
		for _, id := range ids {
			out = append(out, command(nil, "a=d,d=i,i=%d,p=%d,q=2", image, id)...)
		}
	}
	return out
}

// transmit sends a PNG. The terminal answers only if it fails.
func transmit(id int, png []byte) (out []byte) {
	rest, options := base64.StdEncoding.AppendEncode(nil, png), fmt.Sprintf("a=t,f=100,i=%d,q=1,", id)
	for chunk := range slices.Chunk(rest, kitty.MaxChunkSize) {
		rest = rest[len(chunk):]
		out, options = append(out, command(chunk, "%sm=%d", options, min(len(rest), 1))...), "q=1,"
	}
	return out
}
