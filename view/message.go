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

// linesAt counts the lines of the words at a width.
func (m Message) linesAt(columns int) int {
	if m.Text == "" {
		return 0
	}
	return len(wrap(m.words(), columns))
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

// fits reports whether [canvas.message] has room in an area for all the words. A prompt's always stay with it.
func (m Message) fits(area rect) bool {
	if m.Prompt != nil {
		return true
	}
	if len(m.Buttons) > 0 {
		area = layOutChoice(area, m.Buttons).words
	}
	return len(wrap(m.words(), area.w)) <= area.h
}

// messageUnderGap draws a message under a blank line, or on that line too if it must. Words that
// are too long even so are left out, and returned to be drawn elsewhere.
func (c *canvas) messageUnderGap(area rect, m Message) (overflow Message) {
	underGap := area
	if area.h > 1 {
		underGap.takeTop(1)
	}

	// Buttons must not move with the length of the words.
	mayTakeGap := len(m.Buttons) == 0
	switch {
	case m.fits(underGap):
		c.message(underGap, m)
	case mayTakeGap && m.fits(area):
		c.message(area, m)
	default:
		c.message(underGap, Message{Buttons: m.Buttons})
		overflow = Message{Text: m.Text, Tone: m.Tone}
	}
	return overflow
}

// messageOnTop is message for a screen whose body has been drawn. A long warning covers the lines above.
func (c *canvas) messageOnTop(area rect, m Message) {
	const maxCovered = 3

	covered := min(len(wrap(m.words(), area.w))-area.h, maxCovered, area.y)
	if m.Tone == Warning && covered > 0 {
		area.y -= covered
		area.h += covered
		c.clear(area, page)
	}
	c.message(area, m)
}

// choiceLayout is where the parts of a message with buttons go.
type choiceLayout struct {
	words, line rect
	// row is the buttons of the line, with the labels that fit.
	row []Button
	// stacked is set if the buttons are under the words.
	stacked bool
}

// layOutChoice puts buttons after the words, or under them in a narrow area that has the lines.
func layOutChoice(area rect, row []Button) choiceLayout {
	const usualWordsWidth, gap = 34, 1

	if rowWidth(row) > area.w {
		row = shortened(row)
	}
	wanted := usualWordsWidth + gap + rowWidth(row)

	if area.h > 1 && wanted > area.w {
		line := area.takeBottom(1).center(rowWidth(row), 1)
		return choiceLayout{words: area, line: line, row: row, stacked: true}
	}

	block := area.center(min(wanted, area.w), area.h)
	words := area.takeLeft(block.right() - rowWidth(row) - area.x)
	words.w -= gap
	return choiceLayout{words: words, line: area.takeLeft(rowWidth(row)).line(0), row: row}
}

// choice draws a message with its buttons.
func (c *canvas) choice(area rect, m Message) {
	layout := layOutChoice(area, m.Buttons)
	c.buttonRow(layout.line, layout.row)

	words := layout.words
	switch {
	case !layout.stacked && width(m.words()) <= words.w:
		c.flushRight(words, m.words(), m.Tone.ink())
	case words.w >= minWordsWidth:
		c.paragraph(words, m.words(), m.Tone.ink())
	default:
		c.lose(m.words())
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

	words = c.fitted(words, line.w-answerWidth)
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
