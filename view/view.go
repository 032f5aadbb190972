// Package view turns a description of a screen into styled text and click
// targets. It knows labels, buttons and boards, and nothing of modes or of who
// may do what.
//
// Everything is drawn on a grid of cells the size of the window, and whatever
// can be clicked claims its cells as it is drawn. So a frame is never larger
// than its window, and a click always finds what the player sees.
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

	regions []region
	board   grid
}

// Render draws a screen.
func Render(s Screen) Frame {
	c := newCanvas(s)
	defer c.release()
	if c.frame.TooSmall = s.Width < minWidth || s.Height < minHeight; c.frame.TooSmall {
		c.askForRoom()
	} else {
		if s.Body != nil {
			s.Body.draw(c, &s)
		} else {
			space := c.rect
			c.keys(space.takeBottom(1), s.Keys)
			c.message(space.takeBottom(2), s.Message)
		}
		if s.Dialog != nil {
			s.Dialog.draw(c)
		}
	}
	c.frame.Content = c.String()
	return c.frame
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
