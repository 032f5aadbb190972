package picture

import (
	"encoding/base64"
	"fmt"
	"slices"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/ansi/kitty"

	"tictactoe/view"
)

// These are the commands of the kitty graphics protocol. In their options, a is the action, i the
// image and p the placement. With q=2 the terminal never answers, and with q=1 only if it fails.

// imageID names an image that a terminal holds, and placementID one place where it shows it.
type (
	imageID     int
	placementID int
)

// queryID marks the answer to graphicsQuery.
const queryID = 31

// graphicsQuery asks whether the terminal could show an image: here, one black pixel.
func graphicsQuery() string {
	return ansi.KittyGraphics([]byte("AAAA"), fmt.Sprintf("i=%d,s=1,v=1,a=q,t=d,f=24", queryID))
}

// transmit sends a PNG, in as many chunks as it needs.
func transmit(image imageID, png []byte) []byte {
	var out []byte
	encoded := base64.StdEncoding.AppendEncode(nil, png)
	unsent := len(encoded)

	// Only the first chunk describes the image.
	options := fmt.Sprintf("a=t,f=100,i=%d,q=1", image)
	for chunk := range slices.Chunk(encoded, kitty.MaxChunkSize) {
		unsent -= len(chunk)
		more := "m=0"
		if unsent > 0 {
			more = "m=1"
		}
		out = append(out, ansi.KittyGraphics(chunk, options, more)...)
		options = "q=1"
	}
	return out
}

// place shows an image, or moves it if the placement exists. It leaves the cursor at the image's corner.
func place(image imageID, id placementID, p view.Placement) string {
	// z is never below 0, where kitty on software GL draws the wrong background colours.
	options := fmt.Sprintf("a=p,i=%d,p=%d,c=%d,r=%d,z=%d,C=1,q=2", image, id, p.Sprite.Columns, p.Sprite.Lines, p.Layer)
	return ansi.CursorPosition(p.X+1, p.Y+1) + ansi.KittyGraphics(nil, options)
}

// deletePlacement keeps the image, to be placed again.
func deletePlacement(image imageID, id placementID) string {
	return ansi.KittyGraphics(nil, fmt.Sprintf("a=d,d=i,i=%d,p=%d,q=2", image, id))
}

// deleteImage frees an image, with all its placements.
func deleteImage(image imageID) string {
	return ansi.KittyGraphics(nil, fmt.Sprintf("a=d,d=I,i=%d,q=2", image))
}
