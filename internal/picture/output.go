package picture

import (
	"bytes"
	"context"
	"io"
	"strings"
	"sync"
	"time"

	"github.com/charmbracelet/x/ansi"

	"tictactoe/internal/pace"
	"tictactoe/view"
)

// byteCost estimates the processor time that sending a byte takes.
const byteCost = 50 * time.Nanosecond

// scene is all the pictures of a frame.
type scene struct {
	cell       cellSize
	placements []view.Placement
}

// output writes frames and pictures to one terminal, one at a time.
type output struct {
	to    io.Writer
	share pace.Share
	// render is spritePNG, unless a test wants a cost that does not vary.
	render func(view.Sprite, cellSize) ([]byte, time.Duration)
	ctx    context.Context

	// queue guards next, the newest scene that has not been drawn, and drawing, which is
	// set while a goroutine draws scenes. A terminal without pictures never needs one.
	queue   sync.Mutex
	next    *scene
	drawing bool

	mu sync.Mutex
	// wanted is the latest scene whose sprites are drawn, and images holds their PNGs.
	wanted scene
	images map[view.Sprite][]byte
	// onScreen is set while the game has the alternate screen.
	onScreen bool
	terminal terminalState
}

// newOutput returns an output that draws scenes in the background, until the context ends.
func newOutput(ctx context.Context, to io.Writer, share pace.Share) *output {
	return &output{to: to, share: share, render: spritePNG, ctx: ctx}
}

// show never waits: a scene that has not been drawn yet is replaced.
func (o *output) show(s scene) {
	o.queue.Lock()
	defer o.queue.Unlock()

	o.next = &s
	if !o.drawing {
		o.drawing = true
		go o.drawScenes()
	}
}

func (o *output) drawScenes() {
	for s := o.takeNext(); s != nil; s = o.takeNext() {
		o.draw(o.ctx, *s)
	}
}

// takeNext returns nil if there is no more to draw.
func (o *output) takeNext() *scene {
	o.queue.Lock()
	defer o.queue.Unlock()

	s := o.next
	o.next = nil
	if o.ctx.Err() != nil {
		s = nil
	}
	o.drawing = s != nil
	return s
}

// draw makes a scene's images, and shows it if the game has the screen.
func (o *output) draw(ctx context.Context, s scene) {
	// This is slow, so it is done outside the lock, where it holds up no frame.
	images := map[view.Sprite][]byte{}
	for _, p := range s.placements {
		if images[p.Sprite] != nil {
			continue
		}
		png, cost := o.render(p.Sprite, s.cell)
		images[p.Sprite] = png
		o.share.Pay(ctx, cost)
	}

	o.mu.Lock()
	defer o.mu.Unlock()
	o.wanted = s
	o.images = images
	if changes := o.changes(); len(changes) > 0 {
		_, _ = o.to.Write(changes) // the next frame meets the same failure, and reports it
	}
}

// changes returns what brings the terminal's pictures up to date: nothing while the game is off the screen.
func (o *output) changes() []byte {
	if !o.onScreen {
		return nil
	}
	changes := o.terminal.change(o.wanted, o.images)

	// The lock is held, so the wait that this earns is left to later frames.
	o.share.Charge(time.Duration(len(changes)) * byteCost)
	return changes
}

// write passes a frame on. Pictures are removed before one that would lose or move them, and put back after it.
func (o *output) write(frame []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()

	onScreen, switched := lastScreenSwitch(frame)
	if switched {
		o.onScreen = onScreen
	}
	hasPictures := len(o.wanted.placements) > 0 || len(o.terminal.images) > 0
	mustRedraw := hasPictures && (switched || disturbs(frame))
	if !mustRedraw {
		return o.to.Write(frame)
	}

	whole := o.terminal.clear()
	whole = append(whole, frame...)
	whole = append(whole, o.changes()...)
	if _, err := o.to.Write(whole); err != nil {
		return 0, err
	}
	return len(frame), nil
}

// lastScreenSwitch reports whether a frame ends on the alternate screen, and whether it switches screens at all.
func lastScreenSwitch(frame []byte) (alternate, switched bool) {
	entered := bytes.LastIndex(frame, []byte(ansi.SetModeAltScreenSaveCursor))
	left := bytes.LastIndex(frame, []byte(ansi.ResetModeAltScreenSaveCursor))
	return entered > left, entered >= 0 || left >= 0
}

// disturbs reports whether a frame erases the screen or scrolls a part of it.
func disturbs(frame []byte) bool {
	_, sequences, _ := bytes.Cut(frame, []byte{ansi.ESC})
	for sequence := range bytes.SplitSeq(sequences, []byte{ansi.ESC}) {
		if erasesOrScrolls(sequence) {
			return true
		}
	}
	return false
}

// erasesOrScrolls judges the bytes that follow an ESC.
func erasesOrScrolls(sequence []byte) bool {
	const (
		reverseIndex = "M"
		// Erase the screen, scroll up, scroll down, insert lines, delete lines, set the scrolling region.
		finalBytes = "JSTLMr"
	)
	parameters, isControlSequence := bytes.CutPrefix(sequence, []byte("["))
	if !isControlSequence {
		return bytes.HasPrefix(sequence, []byte(reverseIndex))
	}
	rest := bytes.TrimLeft(parameters, "0123456789;")
	return len(rest) > 0 && strings.IndexByte(finalBytes, rest[0]) >= 0
}
