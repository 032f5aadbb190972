package view

import (
	"strings"

	"charm.land/lipgloss/v2"
)

// Button is a label, the key that does the same, and the action of both.
type Button struct {
	Label string
	// Short, if set, replaces the label in a message or a dialog that is too narrow for its buttons.
	Short string
	// Key is named as Bubble Tea names it, such as "u", "ctrl+n" or "enter".
	Key    string
	Action Action
	// KeyTaken hides the key while it does something else. The button keeps its size.
	KeyTaken bool
	// Disabled only greys the button: a click still arrives, to be told why not.
	Disabled bool
	// Focused makes it the screen's main button, the one that Enter presses.
	Focused bool
}

// buttonEnds is the columns of a button's two ends, which are blanks or brackets.
const buttonEnds = 2

// shortKey is the key as a button has room for it.
func (b Button) shortKey() string {
	if letter, ok := strings.CutPrefix(b.Key, "ctrl+"); ok {
		return "^" + strings.ToUpper(letter)
	}
	if b.Key == "enter" {
		return "" // the main button's look says so
	}
	return b.Key
}

// width returns the least that a button needs.
func (b Button) width() int { return width(strings.TrimSpace(b.Label+" "+b.shortKey())) + buttonEnds }

func (b Button) clickable() bool { return b.Action != 0 }

func (b Button) target() Target { return Target{Part: OnButton, Action: b.Action} }

// button draws the one kind of button: a filled line, or without colour one in brackets.
func (c *canvas) button(area rect, b Button) {
	if area.h <= 0 {
		c.lose(b.Label)
		return
	}

	pointed := c.claim(area, b.target())
	face := buttonFace{
		Button:    b,
		palette:   c.palette,
		w:         area.w,
		pointed:   pointed,
		bracketed: c.outlined,
	}
	c.paste(area, buttonCache.get(face, face.render))
}

// buttonFace is all that the look of a button depends on.
type buttonFace struct {
	Button
	palette            *palette
	w                  int
	pointed, bracketed bool
}

var buttonCache = newCache[buttonFace, string](blockCacheSize)

func (f buttonFace) render() string {
	labelInk, keyInk := f.inks()
	words := f.palette.styled(f.Label, labelInk)
	if f.shortKey() != "" && !f.KeyTaken {
		words += f.palette.styled(" "+f.shortKey(), keyInk)
	}

	fillInk := labelInk
	fillInk.underline = false
	fill := lipgloss.WithWhitespaceStyle(f.palette.style(fillInk))
	middle := lipgloss.PlaceHorizontal(f.w-buttonEnds, lipgloss.Center, words, fill)

	left, right := " ", " "
	if f.bracketed {
		left, right = "[", "]"
	}
	return f.palette.styled(left, fillInk) + middle + f.palette.styled(right, fillInk)
}

func (f buttonFace) inks() (label, key ink) {
	if f.Disabled {
		greyed := ink{fg: rule, bg: surface}
		return greyed, greyed
	}
	if f.Focused {
		return f.focusedInks()
	}

	label = ink{fg: text, bg: raised}
	key = ink{fg: muted, bg: raised}
	if f.pointed {
		return f.palette.pointedAt(label), f.palette.pointedAt(key)
	}
	return label, key
}

// focusedInks are reversed, so their foreground is the colour of the button.
func (f buttonFace) focusedInks() (label, key ink) {
	key = ink{fg: accent, bg: page, reverse: true}
	if f.pointed && f.palette.flat {
		key.underline = true
	} else if f.pointed {
		key.fg = text
	}

	label = key
	label.bold = true
	return label, key
}
