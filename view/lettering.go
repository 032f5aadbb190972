package view

import "strings"

const letterHeight = 3

// largeLetters has what the logo and the results need.
var largeLetters = map[rune][letterHeight]string{
	' ': {"", "", ""},
	'A': {"▄▀▄", "█▀█", "▀ ▀"},
	'C': {"█▀▀", "█  ", "▀▀▀"},
	'D': {"█▀▄", "█ █", "▀▀ "},
	'E': {"█▀▀", "█▀▀", "▀▀▀"},
	'I': {"█", "█", "▀"},
	'L': {"█  ", "█  ", "▀▀▀"},
	'V': {"█ █", "█ █", " ▀ "},
	'N': {"█▄ █", "█ ▀█", "▀  ▀"},
	'O': {"▄▀▀▄", "█  █", " ▀▀ "},
	'R': {"█▀▄", "█▀▄", "▀ ▀"},
	'S': {"█▀▀", "▀▀█", "▀▀▀"},
	'T': {"▀█▀", " █ ", " ▀ "},
	'W': {"█   █", "█ █ █", " ▀ ▀ "},
	'X': {"▀▄ ▄▀", " ▄▀▄ ", "▀   ▀"},
}

// lettering returns words in large letters, or false if it lacks one of them.
func lettering(words string) (lines [letterHeight]string, ok bool) {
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

// headline draws words in the middle of an area, large if they can be, each word in the next ink.
func (c *canvas) headline(area rect, words string, inks ...ink) {
	all, large := lettering(words)
	large = large && !c.ascii && width(all[0])-1 <= area.w
	x := area.center(width(all[0])-1, 1).x
	if !large {
		x = area.center(2*len(words)-1, 1).x
	}
	for n, word := range strings.Fields(words) {
		in, start := inks[min(n, len(inks)-1)], x
		if lines, _ := lettering(word + " "); large {
			for i, line := range lines {
				c.write(start, area.y+i, strings.TrimRight(line, " "), in)
			}
			x = start + width(lines[0])
		} else {
			x = c.write(x, area.y+1, strings.Join(strings.Split(strings.ToUpper(word), ""), " "), in) + 3
		}
	}
}
