package view

import "charm.land/bubbles/v2/textinput"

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
	// Buttons answer the message. Their place does not depend on its text.
	Buttons []Button
}

// Prompt is text being typed, with the number of runes before the caret.
type Prompt struct {
	Text  string
	Caret int
}

// words returns the text as it is shown. A warning has a sign, which needs no colour.
func (m Message) words() string {
	if m.Tone == Warning {
		return "! " + m.Text
	}
	return m.Text
}

func (t Tone) ink() ink {
	switch t {
	case Warning:
		return ink{fg: warning, bold: true}
	case Notable:
		return ink{fg: text, bold: true}
	default:
		return ink{fg: muted}
	}
}

// message draws a message centred in an area, wrapped if there are lines for it.
func (c *canvas) message(area rect, m Message) {
	switch {
	case m.Prompt != nil:
		c.question(area, m)
	case len(m.Buttons) > 0:
		c.choice(area, m)
	default:
		c.paragraph(area, m.words(), m.Tone.ink())
	}
}

// messageOnTop is message for a screen whose body has been drawn. A long warning covers the line above.
func (c *canvas) messageOnTop(area rect, m Message) {
	if m.Tone == Warning && len(wrap(m.words(), area.w)) > area.h {
		area.y--
		area.h++
		c.clear(area, page)
	}
	c.message(area, m)
}

// choice draws a message with its buttons after it, or under it in a narrow area
// that has the lines.
func (c *canvas) choice(area rect, m Message) {
	const usualWordsWidth, gap = 34, 1

	row := m.Buttons
	if rowWidth(row) > area.w {
		row = shortened(row)
	}
	wanted := usualWordsWidth + gap + rowWidth(row)

	if area.h > 1 && wanted > area.w {
		c.buttonRow(area.takeBottom(1).center(rowWidth(row), 1), row)
		c.paragraph(area, m.words(), m.Tone.ink())
		return
	}

	block := area.center(min(wanted, area.w), area.h)
	words := area.takeLeft(block.right() - rowWidth(row) - area.x)
	c.buttonRow(area.takeLeft(rowWidth(row)).line(0), row)

	words.w -= gap
	switch {
	case width(m.words()) <= words.w:
		c.flushRight(words, m.words(), m.Tone.ink())
	case words.w >= minWordsWidth:
		c.paragraph(words, m.words(), m.Tone.ink())
	}
}

// minWordsWidth is the least in which the start of a sentence says anything.
const minWordsWidth = 8

// question draws a message with its prompt and buttons after it. Words that do not
// fit beside those go above them, or are cut if there is only one line.
func (c *canvas) question(area rect, m Message) {
	const gap = 1

	promptWidth := min(m.Prompt.width(), area.w/2)
	answerWidth := gap + promptWidth + rowWidth(m.Buttons)

	words := m.words()
	line := area.line(0)
	if area.h > 1 && width(words)+answerWidth > area.w {
		line = area.takeBottom(1)
		c.paragraph(area, words, m.Tone.ink())
		words = ""
	}

	words = cut(words, line.w-answerWidth)
	line = line.center(min(width(words)+answerWidth, line.w), 1)
	c.flushLeft(line.takeLeft(width(words)+gap), words, m.Tone.ink())
	c.prompt(line.takeLeft(promptWidth), *m.Prompt)
	c.buttonRow(line, m.Buttons)
}

const (
	// minPromptWidth keeps the line still while a square is typed.
	minPromptWidth = 8
	// promptMargins is a blank column on each side of the text and its caret.
	promptMargins = 2
)

func (p Prompt) width() int {
	const caret = 1
	return max(width(p.Text)+caret+promptMargins, minPromptWidth)
}

func (c *canvas) prompt(field rect, p Prompt) {
	typed := c.palette.style(ink{fg: text, bg: raised, bold: true})
	input := textinput.New()
	input.Prompt = " "
	input.SetStyles(textinput.Styles{
		Focused: textinput.StyleState{Text: typed, Prompt: typed},
		Cursor:  textinput.CursorStyle{Color: c.palette.colors[accent]}, // no blinking: an idle screen must not tick
	})
	input.SetWidth(max(field.w-promptMargins, 1))
	input.Focus()
	input.SetValue(printable(p.Text))
	input.SetCursor(p.Caret)

	c.clear(field, raised)
	c.paste(field, input.View())
}
