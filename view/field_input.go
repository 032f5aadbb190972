package view

import "cmp"

// Input is a text that is typed in its field.
type Input struct {
	Text string
	// Caret is the number of runes before the caret, which shows while the field has the focus.
	Caret int
	// Placeholder stands in for no text.
	Placeholder string
}

// drawInput shows a text, in a box while it is being typed.
func (p *fieldPainter) drawInput(f Field) {
	const gap = 1

	box := p.rest.takeLeft(p.rest.w - gap)
	pointed := p.claim(box, Target{Part: OnField, Index: p.index})
	if f.Focused {
		p.drawTyping(box, *f.Input)
		return
	}

	in := ink{fg: text, underline: true}
	if f.Input.Text == "" {
		in = ink{fg: muted, underline: true}
	}
	if pointed {
		p.clear(box, lit)
		in = p.palette.pointedAt(in)
	}
	p.flushLeft(box, cmp.Or(f.Input.Text, f.Input.Placeholder), in)
}

// drawTyping scrolls a long text as far as keeps its caret in the box.
func (p *fieldPainter) drawTyping(box rect, input Input) {
	runes := []rune(input.Text)
	caret := clamp(input.Caret, 0, len(runes))
	before := string(runes[:caret])
	after := string(runes[caret:])

	in := ink{fg: text, bold: true}
	if input.Text == "" {
		after = input.Placeholder
		in = ink{fg: muted}
	}

	underCaret := " "
	if after != "" {
		underCaret, _ = nextGlyph(after)
		after = after[len(underCaret):]
	}
	for before != "" && width(before+underCaret) > box.w {
		first, _ := nextGlyph(before)
		before = before[len(first):]
	}

	p.clear(box, raised)
	p.writeOn(&box, before, in)
	p.writeOn(&box, underCaret, ink{fg: accent, bold: true, reverse: true})
	p.flushLeft(box, after, in)
}
