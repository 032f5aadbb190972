package picture

import (
	"bytes"
	"context"
	"io"
	"sync"
	"time"

	"github.com/charmbracelet/x/ansi"

	"tictactoe/internal/pace"
	"tictactoe/view"
)

// scene is all the pictures of a frame.
type scene struct {
	cell       cellSize
	placements []view.Placement
}

// output writes frames and pictures to one terminal, one at a time.
type output struct {
	to    io.Writer
	share pace.Share
	// next holds the newest scene that has not been drawn.
	next chan scene

	mu sync.Mutex
	// wanted is the latest scene whose sprites are drawn, and images holds them.
	wanted scene
	images map[view.Sprite][]byte
	// onScreen is set while the game has the alternate screen.
	onScreen bool
	terminal terminalState
}

func newOutput(ctx context.Context, to io.Writer, share pace.Share) *output {
	o := &output{to: to, share: share, next: make(chan scene, 1)}
	go func() {
		for {
			select {
			case s := <-o.next:
				o.draw(ctx, s)
			case <-ctx.Done():
				return
			}
		}
	}()
	return o
}

// show never waits: a scene that has not been drawn yet is replaced.
func (o *output) show(s scene) {
	select {
	case <-o.next:
	default:
	}
	o.next <- s
}

// What it costs to compute a pixel, and to send a byte.
const pixelCost, byteCost = 60 * time.Nanosecond, 50 * time.Nanosecond

func (o *output) draw(ctx context.Context, s scene) {
	images := map[view.Sprite][]byte{}
	for _, p := range s.placements {
		if images[p.Sprite] == nil {
			var computed int
			images[p.Sprite], computed = cachedImage(p.Sprite, s.cell)
			o.share.Pay(ctx, time.Duration(computed)*pixelCost)
		}
	}
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.wanted, o.images = s, images; o.onScreen {
		if changes := o.changes(); len(changes) > 0 {
			_, _ = o.to.Write(changes) // the next frame meets the same failure, and reports it
		}
	}
}

func (o *output) changes() []byte {
	changes := o.terminal.change(o.wanted, o.images)
	o.share.Charge(time.Duration(len(changes)) * byteCost) // the frames wait for it
	return changes
}

// write passes a frame on. Pictures go before one that would lose or move them, and come back after it.
func (o *output) write(frame []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	entered, left := bytes.LastIndex(frame, []byte(ansi.SetModeAltScreenSaveCursor)), bytes.LastIndex(frame, []byte(ansi.ResetModeAltScreenSaveCursor))
	if entered != left {
		o.onScreen = entered > left
	}
	if len(o.wanted.placements)+len(o.terminal.images) == 0 || entered == left && !disturbs(frame) {
		return o.to.Write(frame)
	}
	whole := append(o.terminal.clear(), frame...)
	if o.onScreen {
		whole = append(whole, o.changes()...)
	}
	if _, err := o.to.Write(whole); err != nil {
		return 0, err
	}
	return len(frame), nil
}

// disturbs reports whether output erases the screen or scrolls a part of it.
func disturbs(frame []byte) bool {
	for _, sequence := range bytes.Split(frame, []byte{ansi.ESC})[1:] {
		final := bytes.TrimLeft(sequence, "[0123456789;")
		if len(final) > 0 && (sequence[0] == '[' && bytes.IndexByte([]byte("JSTLMr"), final[0]) >= 0 || sequence[0] == 'M') {
			return true
		}
	}
	return false
}
