package view

import (
	"strconv"
	"strings"

	"tictactoe/rules"
)

// Study is what a [Play] shows of a board on which moves are tried.
type Study struct {
	// Shared counts the moves of the line before it leaves the game that is reviewed.
	Shared int
	// Variations leave the line, in the order of its moves.
	Variations []Variation
	// Commented says of each move of the line whether it has a comment.
	Commented []bool
	// Comment is on the position shown. A click on it has the action EditComment.
	Comment     string
	EditComment Action

	Options Options
}

// Variation is a line of play that leaves another.
type Variation struct {
	// Number is that of its first move.
	Number int
	Moves  []rules.Square
	// Label, if set, follows the moves.
	Label string
}

// Options is a few lines of play under a heading, such as the engine's best.
type Options struct {
	Heading string
	// Button, if it has a label, stands beside the heading.
	Button Button
	// Rows is the lines that are kept for them, so that nothing else moves as they come and go.
	Rows  int
	Lines []Option
	// Empty is shown in place of no lines.
	Empty string
	// Selected counts from 1, and is 0 for none.
	Selected int
}

// Option is one of [Options].
type Option struct {
	// Figure says how good it is. As many of the moves follow as there is room for.
	Figure string
	Moves  []rules.Square
	// Remark, if set, stands at the end of the line.
	Remark string
}

const (
	// commentSign follows a move that has a comment.
	commentSign = "*"
	// maxCommentLines is how much of a comment the panel shows.
	maxCommentLines = 4
)

// height returns the lines that the options take, with their heading and a blank line under them.
func (o Options) height() int { return 1 + o.Rows + 1 }

// drawOptions takes the lines for the options from the top of the panel, if it has them.
func (p Play) drawOptions(c *canvas, panel *rect) {
	o := p.Study.Options
	if panel.h < o.height()-1 {
		return
	}
	area := panel.takeTop(o.height() - 1)
	panel.takeTop(1)

	if p.summaryReplacesOptions() {
		c.drawSummary(area.takeBottom(summaryLines), *p.summary())
		return
	}

	heading := area.takeTop(1)
	if o.Button.Label != "" {
		words := heading.takeLeft(heading.w - o.Button.width())
		c.button(heading, o.Button)
		heading = words
	}
	c.flushLeft(heading, o.Heading, ink{fg: muted})

	if len(o.Lines) == 0 {
		c.takeLinesFor(&area, o.Empty, ink{fg: rule})
		return
	}

	figureWidth := 0
	for _, line := range o.Lines {
		figureWidth = max(figureWidth, width(line.Figure))
	}
	for i, line := range o.Lines[:min(len(o.Lines), o.Rows)] {
		p.drawOption(c, area.takeTop(1), i, line, figureWidth)
	}
}

func (p Play) drawOption(c *canvas, row rect, index int, line Option, figureWidth int) {
	selected := p.Study.Options.Selected == index+1

	if c.claim(row, Target{Part: OnOption, Index: index}) {
		c.clear(row, lit)
	} else if selected {
		c.clear(row, raised)
	}

	// The board has the same number on the line's first square.
	if selected {
		c.writeOn(&row, "› ", ink{fg: accent, bold: true})
	} else {
		c.writeOn(&row, strconv.Itoa(index+1)+" ", ink{fg: rule})
	}
	c.flushLeft(row.takeLeft(figureWidth), line.Figure, ink{fg: text, bold: index == 0})
	c.lineOfPlay(&row, p.variant(), line.Moves, p.Board.Game.Turn())
	c.flushRight(row, line.Remark, ink{fg: text})
}

// lineOfPlay writes as many whole moves as fit, each in its side's colour, and takes their columns from the row.
func (c *canvas) lineOfPlay(row *rect, v rules.Variant, moves []rules.Square, first rules.Mark) {
	const more = "…"

	mark := first
	for i, move := range moves {
		name := " " + c.squareName(v, move)
		needed := width(name)
		if i+1 < len(moves) {
			needed += width(more)
		}
		if needed > row.w {
			c.writeOn(row, cut(more, row.w), ink{fg: rule})
			return
		}

		c.writeOn(row, name, ink{fg: crosses.of(mark)})
		mark = mark.Opponent()
	}
}

// drawComment shows the start of the comment, and takes its lines from the bottom of the panel.
func (p Play) drawComment(c *canvas, panel *rect) {
	room := min(maxCommentLines, panel.h-minMoveLines)
	if p.Study.Comment == "" || room < 1 {
		return
	}

	const barWidth = 2
	lines := wrap(p.Study.oneLineComment(), panel.w-barWidth)
	if len(lines) > room {
		lines[room-1] = cut(lines[room-1]+" "+lines[room], panel.w-barWidth)
		lines = lines[:room]
	}

	area := panel.takeBottom(len(lines))
	c.claim(area, Target{Part: OnButton, Action: p.Study.EditComment})
	for _, line := range lines {
		row := area.takeTop(1)
		c.writeOn(&row, "│ ", ink{fg: accent})
		c.flushLeft(row, line, ink{fg: text})
	}
}

func (s *Study) oneLineComment() string {
	return strings.Join(strings.Fields(printable(strings.ReplaceAll(s.Comment, "\n", " "))), " ")
}

// inBrief is the comment, or else the summary or the chosen option, for a window that has no panel.
func (p Play) inBrief(c *canvas) string {
	const shownMoves = 4
	if p.Study.Comment != "" {
		return cut(p.Study.oneLineComment(), c.w)
	}

	if p.summary() != nil {
		return p.summary().inBrief()
	}

	o := p.Study.Options
	if len(o.Lines) == 0 {
		return ""
	}
	line := o.Lines[clamp(o.Selected-1, 0, len(o.Lines)-1)]
	words := []string{line.Figure}
	for _, move := range line.Moves[:min(len(line.Moves), shownMoves)] {
		words = append(words, c.squareName(p.variant(), move))
	}
	return strings.TrimSpace(strings.Join(words, " ") + " " + line.Remark)
}
