package view

import (
	"image"
	"strconv"

	"tictactoe/rules"
)

// No picture lies over text, since Sixel cannot share a cell with it. So whatever is written on a board is a sprite.

// The sizes of notes and their parts.
const (
	roomyNotePercent      = 86
	largeNotePercent      = 70
	outlinedNumberPercent = 90
	signPercent           = 82
	badgePercent          = 48
)

// badgeShift is the way from the centre of a square to that of a badge, in hundredths of the square.
const badgeShift = 25

// isGhost reports whether a note is a move of a line of play.
func (n Note) isGhost() bool { return n.Mark != rules.None && !n.Quiet }

// isAdvice reports whether a note is a hint, a better move or the like.
func (n Note) isAdvice() bool { return n.Mark == rules.None }

// placeNotes shows a square's last note, or its ghost if it has one.
func (p *boardPainter) placeNotes(s rules.Square) {
	note, noted := p.noteOn(s)
	if !noted {
		return
	}

	area := p.grid.square(s)
	empty := p.Game.At(s) == rules.None
	ghost, hasGhost := p.ghostOn(s)
	switch {
	case hasGhost && empty && note.isAdvice():
		p.placeAdvisedGhost(area, ghost, note)
	case hasGhost && empty:
		p.placeGhost(area, ghost, false)
	case hasGhost:
		p.placeBadge(area, ghost)
	case empty && note.Quiet:
		p.placeQuietSign(area, note)
	case empty:
		p.placeAdvice(area, note.Text, p.notePercent())
	}
}

func (p *boardPainter) ghostOn(s rules.Square) (Note, bool) {
	for _, note := range p.Notes {
		if note.Square == s && note.isGhost() {
			return note, true
		}
	}
	return Note{}, false
}

// placeAdvisedGhost keeps the advice's own sign on any but a line's first move. A number
// there would make the move to play now look like a later one.
func (p *boardPainter) placeAdvisedGhost(area rect, ghost, advice Note) {
	if ghost.Text != "1" {
		ghost.Text = advice.Text
	}
	p.placeGhost(area, ghost, true)
}

// placeGhost draws a faint mark or stone round a number. If the move is advised, the number has the look of advice.
func (p *boardPainter) placeGhost(area rect, ghost Note, advised bool) {
	percent := p.notePercent()
	number := Sprite{Shape: TextShape, Size: percent, Text: ghost.Text}
	face := boardCross.of(ghost.Mark)

	if p.palette.goban {
		stone := p.stone(ghost.Mark, percent)
		stone.Faint = true
		p.hideLines(area, percent)
		p.place(area, stone, boardCross.of(ghost.Mark))
		face = boardCross.of(ghost.Mark.Opponent())
	} else {
		p.place(area, Sprite{Shape: outlineOf(ghost.Mark), Size: percent}, fadedCross.of(ghost.Mark))
		number.Size = percent * outlinedNumberPercent / 100
	}

	if advised {
		p.placeAdvice(area, ghost.Text, percent*signPercent/100)
	} else {
		p.place(area, number, face)
	}
}

// outlineOf returns a mark's shape with room in its middle.
func outlineOf(mark rules.Mark) Shape {
	if mark == rules.O {
		return RingShape
	}
	return OpenCrossShape
}

// placeBadge numbers a mark that stands where a line of play would have gone: in a corner, if there is room.
func (p *boardPainter) placeBadge(area rect, ghost Note) {
	face := onFill
	if p.palette.goban {
		face = boardCross.of(ghost.Mark.Opponent())
	}

	badge := Sprite{Shape: DotShape, Size: signPercent}
	if p.grid.h > 1 {
		badge.Size = badgePercent
		badge.Shift = image.Pt(badgeShift*p.grid.w, -badgeShift*p.grid.h)
	}
	p.place(area, badge, boardCross.of(ghost.Mark))

	badge.Shape = TextShape
	badge.Text = ghost.Text
	p.place(area, badge, face)
}

// placeAdvice writes on a disc of the accent, or on a goban of red, since its accent is too like the wood.
func (p *boardPainter) placeAdvice(area rect, text string, percent int) {
	disc := accent
	face := page
	if p.palette.goban {
		disc = boardCursor
		face = boardCross
	}
	p.place(area, Sprite{Shape: DotShape, Size: percent}, disc)
	p.place(area, Sprite{Shape: TextShape, Size: p.notePercent(), Text: text}, face)
}

func (p *boardPainter) placeQuietSign(area rect, note Note) {
	color := boardCross.of(note.Mark)
	if p.palette.goban {
		color = boardCursor
		p.hideLines(area, p.notePercent()*signPercent/100)
	}
	p.place(area, Sprite{Shape: TextShape, Size: p.notePercent(), Text: note.Text}, color)
}

// hideLines clears a goban's crossing, so that what is written there can be read.
func (p *boardPainter) hideLines(area rect, percent int) {
	p.place(area, Sprite{Shape: DiscShape, Size: percent}, paleSquare)
}

// notePercent makes a note smaller than a mark, unless the square is so small that it needs all the room.
func (p *boardPainter) notePercent() int {
	switch {
	case p.grid.h == 1:
		return fullSize
	case p.grid.hasGaps() || (p.grid.large() && !p.palette.goban):
		return largeNotePercent
	default:
		return roomyNotePercent
	}
}

func (p *boardPainter) placeNumber(area rect, number int, r role) {
	p.place(area, Sprite{Shape: TextShape, Size: p.notePercent(), Text: strconv.Itoa(number)}, r)
}
