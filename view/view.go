// Package view turns a description of a screen into styled text and click
// targets. It knows labels, buttons and boards, and nothing of modes or of who
// may do what.
//
// A screen is laid out on a grid of cells the size of the window. Boards are painted
// there directly, for speed; what stands round them is rendered by Lip Gloss and Bubbles
// and pasted in. Whatever can be clicked claims its cells as it is drawn, so a click
// always finds what the player sees.
package view

import "fmt"

// The smallest window in which a screen is drawn.
const (
	minWidth  = 30
	minHeight = 10
)

// Screen describes everything in the window.
type Screen struct {
	Width, Height int
	Look          Look
	Body          Body
	Message       Message
	// Keys is the key help on the last line, least important first. Those with
	// an Action can be clicked, and join the body's buttons if the line is dropped.
	Keys []Button
	// Dialog, if any, is drawn over the dimmed body and takes every click.
	Dialog *Dialog
	// Pointer is what the mouse rests on.
	Pointer Target
}

// Body is the main part of a screen: a [Play], a [Form] or a [List].
// A nil Body leaves the page empty.
type Body interface {
	draw(c *canvas, s *Screen)
}

// Frame is a drawn screen.
type Frame struct {
	// Content is one line of styled text for each line of the window.
	Content string
	// Scroll is the scroll position that was used; pass it to the next [Play].
	Scroll Scroll
	// TooSmall is set when Content only asks for a larger window.
	TooSmall bool
	// Pictures go over the text, if the look has them.
	Pictures []Placement

	regions []region
	board   grid
}

// Render draws a screen.
func Render(s Screen) Frame {
	tooSmall := s.Width < minWidth || s.Height < minHeight
	c := newCanvas(&s, s.Width, s.Height, s.Look.palette(s.Dialog != nil && !tooSmall), page)
	defer c.release()
	switch space := c.rect; {
	case tooSmall:
		c.askForRoom()
	case s.Body != nil:
		s.Body.draw(c, &s)
	default:
		c.keys(space.takeBottom(1), s.Keys)
		c.message(space.takeBottom(2), s.Message)
	}
	frame := c.frame
	if frame.Content, frame.TooSmall = c.String(), tooSmall; s.Dialog != nil && !tooSmall {
		frame = s.Dialog.drawOver(frame, &s)
	}
	if s.Look.ASCII {
		frame.Content = inASCII(frame.Content)
	}
	return frame
}

func (c *canvas) askForRoom() {
	need := fmt.Sprintf("%dx%d", minWidth, minHeight)
	lines := wrap(fmt.Sprintf("Window too small: need %s, have %dx%d.", need, c.w, c.h), c.w)
	if len(lines) > c.h {
		lines = wrap("Need "+need, c.w)
	}
	if len(lines) > c.h {
		lines = []string{need}
	}
	for i, line := range lines {
		c.centered(c.line((c.h-len(lines))/2+i), line, ink{fg: warning})
	}
}
