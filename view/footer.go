package view

import (
	"slices"
	"strings"

	"charm.land/bubbles/v2/help"
	"charm.land/bubbles/v2/key"
	"charm.land/bubbles/v2/textinput"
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
		return m.Text, ink{fg: text, bold: true}
	default:
		return m.Text, ink{fg: muted}
	}
}

// promptWidth keeps the line still while a square is typed.
const promptWidth = 8

// message draws a message centred in an area, wrapped if there are lines for it.
func (c *canvas) message(area rect, m Message) {
	words, in := m.styled()
	if m.Prompt == nil && m.Buttons == nil {
		c.paragraph(area, words, in)
		return
	}
	line, buttons, field := area.line(0), rowWidth(m.Buttons), 0
	if m.Prompt != nil {
		field = min(max(width(m.Prompt.Text)+3, promptWidth), area.w/2)
	}
	if area.h > 1 && width(words)+1+buttons+field > area.w {
		line = area.takeBottom(1)
		c.paragraph(area, words, in)
		words = ""
	}
	words = cut(words, line.w-buttons-field-1)
	line = line.center(min(width(words)+1+buttons+field, line.w), 1)
	c.left(line.takeLeft(width(words)+1), words, in)
	if m.Prompt != nil {
		c.prompt(line.takeLeft(field), *m.Prompt)
	}
	c.buttonRow(line, m.Buttons)
}

// lastMessage is message for a screen that has been drawn. A long warning covers the line above.
func (c *canvas) lastMessage(area rect, m Message) {
	if words, _ := m.styled(); m.Tone == Warning && len(wrap(words, area.w)) > area.h {
		area.y, area.h = area.y-1, area.h+1
		c.fill(area, ' ', ink{fg: text, bg: page})
	}
	c.message(area, m)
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

func (c *canvas) prompt(field rect, p Prompt) {
	typed := c.palette.style(ink{fg: text, bg: raised, bold: true})
	input := textinput.New()
	input.Prompt = " "
	input.SetStyles(textinput.Styles{
		Focused: textinput.StyleState{Text: typed, Prompt: typed},
		Cursor:  textinput.CursorStyle{Color: c.palette.colors[accent]}, // no blinking: an idle screen must not tick
	})
	input.SetWidth(max(field.w-2, 1))
	input.Focus()
	input.SetValue(printable(p.Text))
	input.SetCursor(p.Caret)
	c.fill(field, ' ', ink{fg: text, bg: raised})
	c.paste(field, input.View())
}

const keyGap = "   "

var keyLines memo[string]

// keys draws the key help, dropping the least important entries until it fits.
func (c *canvas) keys(line rect, keys []Button) {
	size := func(b Button) int { return width(b.Key) + 1 + width(b.Label) }
	total := -len(keyGap)
	for _, b := range keys {
		total += size(b) + len(keyGap)
	}
	for ; total > line.w; keys = keys[1:] {
		total -= size(keys[0]) + len(keyGap)
	}
	line = line.center(total, 1)
	var name strings.Builder
	for i, rest := 0, line; i < len(keys); i++ {
		name.WriteString(keys[i].Key + "\n" + keys[i].Label + "\n")
		// Bubbles' help ignores the mouse, so its entries are measured here.
		if entry := rest.takeLeft(size(keys[i]) + len(keyGap)); keys[i].Action != 0 {
			c.claim(rect{entry.x, entry.y, size(keys[i]), 1}, keys[i].target())
		}
	}
	c.paste(line, keyLines.get(c, name.String(), func() string {
		shown := help.Model{ShortSeparator: keyGap}
		shown.Styles.ShortKey, shown.Styles.ShortDesc = c.palette.style(ink{fg: text, bold: true}), c.palette.style(ink{fg: muted})
		var bindings []key.Binding
		for _, b := range keys {
			bindings = append(bindings, key.NewBinding(key.WithKeys(b.Key), key.WithHelp(printable(b.Key), printable(strings.ToLower(b.Label)))))
		}
		return shown.ShortHelpView(bindings)
	}))
}

// withKeys returns the buttons followed by the keys that can be clicked.
func withKeys(buttons, keys []Button) []Button {
	return append(slices.Clip(buttons), slices.DeleteFunc(slices.Clone(keys), func(b Button) bool { return b.Action == 0 })...)
}
