// Package view turns a description of a screen into styled text and click
// targets. It knows labels, buttons and boards, and nothing of modes or of who
// may do what.
//
// A screen is laid out on a grid of cells the size of the window. What differs from game to
// game is painted there directly, for speed. The rest is rendered by Lip Gloss and Bubbles,
// kept, and pasted in. Whatever can be clicked claims its cells as it is drawn, so a
// click always finds what the player sees.
package view

import (
	"fmt"
	"strings"

	"tictactoe/rules"
)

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
	// Offer, if set, has a line kept for it.
	Offer *Offer
	// Keys is the key help on the last line, least important first. Those with
	// an Action can be clicked, and join the body's buttons if the line is dropped.
	Keys []Button
	// Dialog, if any, is drawn over the dimmed body and takes every click.
	Dialog *Dialog
	// Pointer is what the mouse rests on.
	Pointer Target
}

// Body is the main part of a screen: a [Play], a [Form], a [List], a [Lobby] or a [Path].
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
	// Lost has each text that is cut, covered or left out for want of room. It does not count a person's
	// name that is shortened, a list that scrolls, or keys and a footnote that give way whole.
	Lost []string

	// lines is what Content is made from, with any glyph whatever the look.
	lines   []string
	regions []region
	board   grid
}

// Scroll is how far the parts of a screen are scrolled.
type Scroll struct {
	// First and Last are the corners of the part of the board in view. A zero
	// First centres the cursor.
	First, Last rules.Square
	// Moves is how many lines the move list is scrolled back from the board's move.
	Moves int
	// Dialog is how many lines of a dialog's text are scrolled away.
	Dialog int
	// Page is how many rows of a list are in view.
	Page int
}

// Render draws a screen.
func Render(s Screen) Frame {
	frame := s.draw(nil)
	frame.Content = s.Look.spell(frame.text())
	return frame
}

func (f Frame) text() string { return strings.Join(f.lines, "\n") }

// draw returns a frame without its content. It may share lines with those of the one before.
func (s *Screen) draw(before []string) Frame {
	var frame Frame
	switch {
	case s.Width < minWidth || s.Height < minHeight:
		frame = s.drawPage(tooSmallBody{}, s.Look.palette(), before)
		frame.TooSmall = true
	case s.Dialog != nil:
		behind := s.drawPage(s.Body, s.Look.dimmedPalette(), before)
		frame = s.Dialog.drawOver(behind, s)
	default:
		frame = s.drawPage(s.Body, s.Look.palette(), before)
	}
	return frame
}

// drawPage draws a body on a canvas the size of the window.
func (s *Screen) drawPage(body Body, colors *palette, before []string) Frame {
	if body == nil {
		body = emptyBody{}
	}
	c := newCanvas(s, s.Width, s.Height, colors, page)
	defer c.release()

	body.draw(c, s)
	return c.finish(before)
}

// emptyBody has only the message and the key help.
type emptyBody struct{}

func (emptyBody) draw(c *canvas, s *Screen) {
	const messageLines = 2

	space := c.rect
	c.keyHelp(space.takeBottom(1), s.Keys)
	c.message(space.takeBottom(messageLines), s.Message)
}

// tooSmallBody asks for a larger window, in as many words as fit.
type tooSmallBody struct{}

func (tooSmallBody) draw(c *canvas, _ *Screen) {
	need := fmt.Sprintf("%dx%d", minWidth, minHeight)
	lines := wrap(fmt.Sprintf("Window too small: need %s, have %dx%d.", need, c.w, c.h), c.w)
	if len(lines) > c.h {
		lines = wrap("Need "+need, c.w)
	}
	if len(lines) > c.h {
		lines = []string{need}
	}

	area := c.center(c.w, len(lines))
	for i, line := range lines {
		c.centered(area.line(i), line, ink{fg: warning})
	}
}
