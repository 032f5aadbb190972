package view

import (
	"reflect"
	"slices"
	"strings"
	"unicode"

	"tictactoe/rules"
)

// Window draws one screen after another, and does no work that it has done for the last.
//
// A screen that is described as the last was is not drawn again. Nor is one in which only
// the digits of clocks differ: those are laid out as stand-ins, and filled in afterwards.
//
// Windows keep descriptions to compare, and share frames. So neither what a [Screen] refers to
// nor a frame's pictures may be changed afterwards. The zero value is ready for use.
type Window struct {
	drawing *drawing
	// lines is the drawing's, filled in, and filled is what stands in each of its blanks.
	lines  []string
	filled []string
}

// drawing is a screen with stand-ins for its digits, and its frame. It never changes, so windows can share it.
type drawing struct {
	still  Screen
	frame  Frame
	blanks []blankLine
}

// blankLine is a line with stand-ins, and its place in the window.
type blankLine struct {
	y int
	// blank runs from the first stand-in to the last.
	before, blank, after string
}

// The stand-ins are Unicode's noncharacters, which are set aside for a program's own use.
const (
	firstStandIn = '\uFDD0'
	maxStandIns  = 32
	// standInPrefix begins each of them in UTF-8.
	standInPrefix = "\xef\xb7"
	standInBytes  = 3
)

// Draw returns what [Render] would, except that the content is in [Window.Lines].
func (w *Window) Draw(s Screen) Frame {
	still, digits := s.withPages().withoutDigits()

	if !w.drawing.isOf(&still) {
		w.show(w.drawingOf(still))
	}
	w.fillIn(digits)
	return w.drawing.frame
}

// Retime is Draw for a screen that differs from the last only in its players' clocks. It does nothing,
// and reports false, if more than their digits has changed.
func (w *Window) Retime(players []Player) bool {
	if w.drawing == nil {
		return false
	}

	play, isPlay := w.drawing.still.Body.(Play)
	still, digits := playersWithoutDigits(players)
	if !isPlay || !slices.Equal(still, play.Players) {
		return false
	}

	w.fillIn(digits)
	return true
}

// Lines returns a styled text for each line of the window. The slice is good until the next Draw.
func (w *Window) Lines() []string { return w.lines }

func (d *drawing) isOf(still *Screen) bool { return d != nil && reflect.DeepEqual(&d.still, still) }

// likeness is enough of a game's screen to find a drawing that may be of it.
type likeness struct {
	size
	look   Look
	game   rules.Game
	cursor rules.Square
}

// latestDrawings lets the spectators of a game, who all see the same, draw it once between them.
var latestDrawings = newCache[likeness, *drawing](latestDrawingsSize)

const latestDrawingsSize = 64

func (w *Window) drawingOf(still Screen) *drawing {
	play, isPlay := still.Body.(Play)
	if !isPlay {
		return w.drawAfresh(still)
	}

	key := likeness{
		size:   size{w: still.Width, h: still.Height},
		look:   still.Look,
		game:   play.Board.Game,
		cursor: play.Board.Cursor,
	}
	if latest, _ := latestDrawings.Get(key); latest.isOf(&still) {
		return latest
	}

	fresh := w.drawAfresh(still)
	latestDrawings.Add(key, fresh)
	return fresh
}

func (w *Window) drawAfresh(still Screen) *drawing {
	var before []string
	if w.drawing != nil {
		before = w.drawing.frame.lines
	}

	d := &drawing{still: still}
	d.frame = d.still.draw(before)
	for y, line := range d.frame.lines {
		start := strings.Index(line, standInPrefix)
		if start >= 0 {
			end := strings.LastIndex(line, standInPrefix) + standInBytes
			blank := blankLine{y: y, before: line[:start], blank: line[start:end], after: line[end:]}
			d.blanks = append(d.blanks, blank)
		}
	}
	return d
}

// show leaves the drawing's blanks to be filled in.
func (w *Window) show(d *drawing) {
	w.drawing = d
	w.filled = make([]string, len(d.blanks))

	w.lines = w.lines[:0]
	for _, line := range d.frame.lines {
		w.lines = append(w.lines, d.still.Look.spell(line))
	}
}

func (w *Window) fillIn(digits []rune) {
	digitFor := func(r rune) rune {
		index := int(r - firstStandIn)
		if index < 0 || index >= len(digits) {
			return r
		}
		return digits[index]
	}

	for i, line := range w.drawing.blanks {
		filled := strings.Map(digitFor, line.blank)
		if filled != w.filled[i] {
			w.filled[i] = filled
			w.lines[line.y] = w.drawing.still.Look.spell(line.before + filled + line.after)
		}
	}
}

// withoutDigits returns the screen with a stand-in for each digit of its clocks, and those digits.
func (s Screen) withoutDigits() (Screen, []rune) {
	play, isPlay := s.Body.(Play)
	if !isPlay {
		return s, nil
	}

	var digits []rune
	play.Players, digits = playersWithoutDigits(play.Players)
	s.Body = play
	return s, digits
}

func playersWithoutDigits(players []Player) ([]Player, []rune) {
	var digits []rune
	standIn := func(r rune) rune {
		if r > unicode.MaxASCII || !unicode.IsDigit(r) || len(digits) == maxStandIns {
			return r
		}
		digits = append(digits, r)
		return firstStandIn + rune(len(digits)-1)
	}

	players = slices.Clone(players)
	for i := range players {
		players[i].Clock = strings.Map(standIn, players[i].Clock)
	}
	return players, digits
}
