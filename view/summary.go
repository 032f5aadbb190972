package view

import (
	"slices"
	"strings"
)

// Summary is the three lines in which a review ends.
type Summary struct {
	Accuracy, Decider, Idea SummaryLine
	// Move is the number of the move that a click on Decider goes to, or 0.
	Move int
	// Practise, if set, replaces Idea's label with a button.
	Practise Button
}

// SummaryLine is a line of a [Summary].
type SummaryLine struct{ Label, Text string }

const summaryLines = 3

// summary returns the review's, or nil if none is to be shown.
func (p Play) summary() *Summary {
	if p.Review == nil {
		return nil
	}
	return p.Review.Summary
}

// summaryReplacesOptions is true where a game is over, and so there are no lines of play to offer.
func (p Play) summaryReplacesOptions() bool { return p.summary() != nil && p.Board.Game.Over() }

// drawSummaryAboveMoves takes lines for it from the top of the panel, unless it has the place of the options.
func (p Play) drawSummaryAboveMoves(c *canvas, panel *rect) {
	if p.summary() == nil || p.summaryReplacesOptions() || panel.h < summaryLines {
		return
	}
	c.drawSummary(panel.takeTop(summaryLines), *p.summary())
	panel.takeTop(1)
}

// withPractise returns the buttons of a window that has no panel, and so no summary to hold that one.
func (p Play) withPractise() []Button {
	summary := p.summary()
	if summary == nil || summary.Practise.Label == "" {
		return p.Buttons
	}
	return slices.Concat(p.Buttons, []Button{summary.Practise})
}

func (c *canvas) drawSummary(card rect, s Summary) {
	c.clear(card, surface)

	c.drawSummaryLine(card.line(0), s.Accuracy)

	decider := card.line(1)
	if s.Move > 0 && c.claim(decider, Target{Part: OnMoves, Index: s.Move}) {
		c.clear(decider, lit)
	}
	c.drawSummaryLine(decider, s.Decider)

	idea := card.line(2)
	if s.Practise.Label != "" {
		c.claim(idea, s.Practise.target())
		c.button(idea.takeLeft(s.Practise.width()), s.Practise)
		s.Idea.Label = ""
	}
	c.drawSummaryLine(idea, s.Idea)
}

// drawSummaryLine leaves a column free at each end, if the words can spare them.
func (c *canvas) drawSummaryLine(row rect, line SummaryLine) {
	const margins = 2

	if width(line.Label+" "+line.Text)+margins <= row.w {
		row = row.inset(1, 0)
	}
	c.writeOn(&row, line.Label, ink{fg: muted})
	c.flushRight(row, line.Text, ink{fg: text, bold: true})
}

// inBrief is the summary as a message, for a window that has no panel.
func (s Summary) inBrief() string {
	var sentences []string
	for _, line := range []SummaryLine{s.Accuracy, s.Decider, s.Idea} {
		sentences = append(sentences, line.Label+": "+line.Text+".")
	}
	return strings.Join(sentences, " ")
}
