package view

import (
	"strings"

	"tictactoe/rules"
)

const letterHeight = 3

// largeLetters has what the logo and the results need.
var largeLetters = map[rune][letterHeight]string{
	' ': {"", "", ""}, // the gap after each letter makes it one column wide
	'A': {"▄▀▄", "█▀█", "▀ ▀"},
	'C': {"█▀▀", "█  ", "▀▀▀"},
	'D': {"█▀▄", "█ █", "▀▀ "},
	'E': {"█▀▀", "█▀▀", "▀▀▀"},
	'I': {"█", "█", "▀"},
	'L': {"█  ", "█  ", "▀▀▀"},
	'N': {"█▄ █", "█ ▀█", "▀  ▀"},
	'O': {"▄▀▀▄", "█  █", " ▀▀ "},
	'R': {"█▀▄", "█▀▄", "▀ ▀"},
	'S': {"█▀▀", "▀▀█", "▀▀▀"},
	'T': {"▀█▀", " █ ", " ▀ "},
	'V': {"█ █", "█ █", " ▀ "},
	'W': {"█   █", "█ █ █", " ▀ ▀ "},
	'X': {"▀▄ ▄▀", " ▄▀▄ ", "▀   ▀"},
}

// lettering returns words in large letters, each followed by a gap, or false if it lacks one of them.
func lettering(words string) ([letterHeight]string, bool) {
	var lines [letterHeight]string
	for _, r := range strings.ToUpper(words) {
		letter, known := largeLetters[r]
		if !known {
			return lines, false
		}
		for i := range lines {
			lines[i] += letter[i] + " "
		}
	}
	return lines, true
}

// logo draws the game's name at the top of an area, on one line if that is too short for large letters.
func (c *canvas) logo(area rect) {
	const name = "tic tac toe"

	inks := []ink{markInk(rules.X), markInk(rules.None), markInk(rules.O)}
	if area.h >= letterHeight {
		c.headline(area, name, inks...)
		return
	}

	x := area.center(2*len(name)-1, 1).x
	for i, word := range strings.Fields(name) {
		x = c.spacedWord(x, area.y, word, inks[i])
	}
}

// headline draws words in the middle of an area, large if they can be. Each word
// has the next ink, and the last ink does for the rest.
func (c *canvas) headline(area rect, words string, inks ...ink) {
	lines, known := lettering(words)
	columns := width(lines[0]) - 1 // without the last gap
	large := known && !c.ascii && columns <= area.w
	if !large {
		columns = 2*len(words) - 1 // a space after each letter but the last
	}

	x := area.center(columns, 1).x
	for n, word := range strings.Fields(words) {
		in := inks[min(n, len(inks)-1)]
		if large {
			x = c.largeWord(x, area.y, word, in)
		} else {
			x = c.spacedWord(x, area.y+letterHeight/2, word, in)
		}
	}
}

// largeWord draws a word in large letters, and returns the column of the next.
func (c *canvas) largeWord(x, y int, word string, in ink) int {
	lines, _ := lettering(word + " ")
	for i, line := range lines {
		c.write(x, y+i, strings.TrimRight(line, " "), in)
	}
	return x + width(lines[0])
}

// spacedWord draws a word as "W O R D", and returns the column of the next.
func (c *canvas) spacedWord(x, y int, word string, in ink) int {
	const wordGap = 3

	letters := strings.Split(strings.ToUpper(word), "")
	return c.write(x, y, strings.Join(letters, " "), in) + wordGap
}
