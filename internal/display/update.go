package display

import (
	"unicode/utf8"

	"github.com/charmbracelet/colorprofile"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
)

// update is the bytes that take a terminal from one frame to the next.
type update struct {
	bytes []byte

	colors colorprofile.Profile
	window uv.Rectangle
	// pen and cursor are as the bytes so far leave them.
	pen    uv.Style
	cursor uv.Position

	// shown and wanted are room for the cells of the line in hand.
	shown, wanted row
	// recent spares the work for a screen that changes as another has, as those of spectators do.
	recent map[lineChange]written
}

// lineChange is all that the bytes for one line depend on.
type lineChange struct {
	y             int
	shown, wanted string
	colors        colorprofile.Profile
	window        uv.Rectangle
	pen           uv.Style
}

// written is the bytes for one line, and the pen after them.
type written struct {
	bytes string
	pen   uv.Style
}

const maxRecent = 1024

// unknown is a position that no cell has.
var unknown = uv.Pos(-1, -1)

func (u *update) start(f *frame) {
	u.bytes = u.bytes[:0]
	u.colors = f.colors
	u.window = uv.Rect(0, 0, f.width, f.height)
	u.pen = f.pen

	if len(u.recent) > maxRecent {
		clear(u.recent)
	}
}

func (u *update) add(s string) { u.bytes = append(u.bytes, s...) }

func (u *update) eraseScreen() {
	u.add(ansi.ResetStyle + ansi.EraseEntireScreen)
	u.pen = uv.Style{}
}

// changeLine writes the cells in which two lines differ.
func (u *update) changeLine(y int, shown, wanted string) {
	change := lineChange{y: y, shown: shown, wanted: wanted, colors: u.colors, window: u.window, pen: u.pen}
	if known, ok := u.recent[change]; ok {
		u.add(known.bytes)
		u.pen = known.pen
		return
	}

	start := len(u.bytes)
	u.cursor = unknown
	for part := range differingParts(shown, wanted) {
		u.changePart(y, part)
	}
	u.recent[change] = written{bytes: string(u.bytes[start:]), pen: u.pen}
}

func (u *update) changePart(y int, part part) {
	columns := min(part.columns, u.window.Dx()-part.x)
	if columns <= 0 {
		return
	}

	u.shown.parse(part.shown, columns)
	u.wanted.parse(part.wanted, columns)

	// Where there was nothing, all is written, since a blank takes fewer bytes than a step over it.
	whole := part.shown == ""
	for i := range columns {
		cell := &u.wanted.Line[i]
		coveredByWideCell := cell.Width == 0
		differs := whole || !looksSame(cell, &u.shown.Line[i])
		smudged := cell.Content == " " && (u.blockLeaves(i-1) || u.blockLeaves(i+1))
		if (differs || smudged) && !coveredByWideCell {
			u.writeCell(uv.Pos(part.x+i, y), cell)
		}
	}
}

// blockLeaves reports whether a cell of the part in hand changes from a block to a blank.
func (u *update) blockLeaves(i int) bool {
	return IsBlock(u.shown.Line, i) && u.wanted.Line[i].Content == " "
}

// IsBlock reports whether a line has a block element in a column. Many fonts draw those a little
// too wide, and xterm leaves the overhang behind. So when one goes, a blank beside it is written too.
func IsBlock(line uv.Line, x int) bool {
	if x < 0 || x >= len(line) {
		return false
	}
	glyph, _ := utf8.DecodeRuneInString(line[x].Content)
	return glyph >= '▀' && glyph <= '▟'
}

func (u *update) writeCell(at uv.Position, cell *uv.Cell) {
	u.moveTo(at)
	u.setPen(uv.ConvertStyle(cell.Style, u.colors))

	after := uv.Pos(at.X+cell.Width, at.Y)
	endsLine := after.X == u.window.Dx()
	endsWindow := endsLine && at.Y == u.window.Dy()-1

	if endsWindow {
		// A terminal that wraps at once would scroll.
		u.add(ansi.ResetModeAutoWrap + cell.Content + ansi.SetModeAutoWrap)
	} else {
		u.add(cell.Content)
	}

	u.cursor = after
	if endsLine || widthIsDisputed(cell) {
		u.cursor = unknown
	}
}

// widthIsDisputed reports whether terminals may differ on how far a cell moves the cursor, as with emoji.
func widthIsDisputed(cell *uv.Cell) bool {
	return cell.Width > 1 || utf8.RuneCountInString(cell.Content) > 1
}

func (u *update) moveTo(to uv.Position) {
	switch {
	case to == u.cursor:
	case to.Y == u.cursor.Y:
		u.add(ansi.CursorForward(to.X - u.cursor.X))
	default:
		u.add(ansi.CursorPosition(to.X+1, to.Y+1))
	}
}

func (u *update) setPen(style uv.Style) {
	if style != u.pen {
		u.add(uv.StyleDiff(&u.pen, &style))
		u.pen = style
	}
}

// looksSame reports whether two cells could be told apart on a screen.
func looksSame(a, b *uv.Cell) bool {
	return a.Content == b.Content && visibleStyle(a) == visibleStyle(b)
}

// visibleStyle leaves out what does not show on a blank.
func visibleStyle(cell *uv.Cell) uv.Style {
	const drawnOnBlanks = uv.AttrReverse | uv.AttrStrikethrough

	style := cell.Style
	showsInk := cell.Content != " " || style.Attrs&drawnOnBlanks != 0 || style.Underline != uv.UnderlineNone
	if showsInk {
		return style
	}
	return uv.Style{Bg: style.Bg}
}
