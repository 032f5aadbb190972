package view

import (
	"slices"
	"strings"
)

// Tone is how urgently a message is drawn.
type Tone uint8

// The tones.
const (
	Calm Tone = iota
	Notable
	Warning
)

// Message is the line under the body: news, a question, or a prompt.
type Message struct {
	Text string
	Tone Tone
	// Prompt, if any, is typed after the text.
	Prompt *Prompt
	// Buttons answer the message. Nothing else on this line can be clicked, so
	// a click that was meant for something else cannot land on one.
	Buttons []Button
}

// Prompt is text being typed, with the number of runes before the caret.
type Prompt struct {
	Text  string
	Caret int
}

func (m Message) styled() (string, ink) {
	switch m.Tone {
	case Warning:
		return "! " + m.Text, ink{fg: warning, bold: true}
	case Notable:
		return m.Text, ink{fg: accent, bold: true}
	default:
		return m.Text, ink{fg: muted}
	}
}

// message draws a message centred in an area, wrapped if there are lines for it.
func (c *canvas) message(area rect, m Message) {
	words, in := m.styled()
	if m.Prompt == nil && m.Buttons == nil {
		c.paragraph(area, words, in)
		return
	}
	line, tail := area.line(area.h-1), rowWidth(m.Buttons)
	if m.Prompt != nil {
		tail += max(width(m.Prompt.Text)+2, promptWidth) + 1
	}
	if area.h > 1 && width(words)+1+tail > area.w {
		area.takeBottom(1)
		c.paragraph(area, words, in)
		words = ""
	}
	words = cut(words, line.w-tail-1)
	line = line.center(min(width(words)+1+tail, line.w), 1)
	c.left(line.takeLeft(width(words)+1), words, in)
	if m.Prompt != nil {
		c.prompt(line.takeLeft(line.w-rowWidth(m.Buttons)-1), *m.Prompt)
		line.takeLeft(1)
	}
	c.buttonRows(line, [][]Button{m.Buttons})
}

// paragraph draws wrapped, centred text, and cuts the last line that fits.
func (c *canvas) paragraph(area rect, words string, in ink) {
	lines := wrap(words, area.w)
	for i := range min(len(lines), area.h) {
		if i == area.h-1 && len(lines) > area.h {
			lines[i] += " " + lines[i+1]
		}
		c.centered(area.line(i), lines[i], in)
	}
}

// promptWidth keeps the line still while a square is typed.
const promptWidth = 8

func (c *canvas) prompt(field rect, p Prompt) {
	in := ink{fg: text, bg: raised, bold: true, underline: c.palette.flat}
	c.fill(field, " ", in)
	runes := []rune(p.Text + " ")
	caret := clamp(p.Caret, 0, len(runes)-1)
	x := c.write(field.x+1, field.y, string(runes[:caret]), in)
	x = c.write(x, field.y, string(runes[caret]), ink{fg: accent, bg: page, reverse: true})
	c.write(x, field.y, string(runes[caret+1:]), in)
}

// keyGap separates the entries of the key help.
const keyGap = 3

// keys draws the key help, dropping the least important entries until it fits.
func (c *canvas) keys(line rect, keys []Button) {
	size := func(b Button) int { return width(b.Key) + 1 + width(b.Label) }
	total := -keyGap
	for _, b := range keys {
		total += size(b) + keyGap
	}
	for ; total > line.w; keys = keys[1:] {
		total -= size(keys[0]) + keyGap
	}
	c.fill(line, " ", ink{fg: muted, bg: surface})
	line = line.center(total, 1)
	for _, b := range keys {
		entry, key, label := line.takeLeft(size(b)), ink{fg: text, bold: true}, ink{fg: muted}
		if b.Action != 0 && c.claim(entry, b.target()) {
			key, label = c.pointedAt(key), c.pointedAt(label)
		}
		c.write(c.write(entry.x, entry.y, b.Key, key), entry.y, " "+strings.ToLower(b.Label), label)
		line.takeLeft(keyGap)
	}
}

// withKeys returns the buttons followed by the keys that can be clicked.
func withKeys(buttons, keys []Button) []Button {
	return append(slices.Clip(buttons), slices.DeleteFunc(slices.Clone(keys), func(b Button) bool { return b.Action == 0 })...)
}
