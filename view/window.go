package view

import (
	"reflect"
	"slices"
	"strings"
	"unicode"
)

// Window draws one screen after another, and does no work that it has done for the last.
//
// A screen that is described as the last was is not drawn again. Nor is one in which only
// the digits of clocks differ: those are laid out as stand-ins, and filled in afterwards.
//
// It keeps the last description to compare, so what a [Screen] refers to must not be changed
// once that is drawn. The zero value is ready for use.
type Window struct {
	// still is the last screen, with stand-ins for its digits, and frame is its drawing.
	still Screen
	frame Frame
	// blanks are the lines of that drawing which have stand-ins.
	blanks []blankLine

	lines []string
}

// blankLine is a line with stand-ins, and its place in the window.
type blankLine struct {
	y int
	// blank runs from the first stand-in to the last.
	before, blank, after string
	// filled is the blank as the window has it.
	filled string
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
	still, digits := s.withoutDigits()

	changed := len(w.lines) == 0 || !reflect.DeepEqual(&still, &w.still)
	if changed {
		w.drawStill(still)
	}
	w.fillIn(digits)
	return w.frame
}

// Lines returns a styled text for each line of the window. The slice is good until the next Draw.
func (w *Window) Lines() []string { return w.lines }

func (w *Window) drawStill(still Screen) {
	w.still = still
	w.frame = w.still.draw(w.frame.lines)
	w.lines = append(w.lines[:0], w.frame.lines...)

	w.blanks = nil
	for y, line := range w.lines {
		start := strings.Index(line, standInPrefix)
		if start < 0 {
			w.lines[y] = still.Look.spell(line)
			continue
		}

		end := strings.LastIndex(line, standInPrefix) + standInBytes
		w.blanks = append(w.blanks, blankLine{y: y, before: line[:start], blank: line[start:end], after: line[end:]})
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

	for i := range w.blanks {
		line := &w.blanks[i]
		filled := strings.Map(digitFor, line.blank)
		if filled != line.filled {
			line.filled = filled
			w.lines[line.y] = w.still.Look.spell(line.before + filled + line.after)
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
	standIn := func(r rune) rune {
		if r > unicode.MaxASCII || !unicode.IsDigit(r) || len(digits) == maxStandIns {
			return r
		}
		digits = append(digits, r)
		return firstStandIn + rune(len(digits)-1)
	}

	play.Players = slices.Clone(play.Players)
	for i := range play.Players {
		play.Players[i].Clock = strings.Map(standIn, play.Players[i].Clock)
	}
	s.Body = play
	return s, digits
}
