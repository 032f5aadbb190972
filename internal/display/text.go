package display

import (
	"io"

	"github.com/charmbracelet/colorprofile"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
)

// Text draws lines for a caller that puts pictures among them. It writes no cell but those that differ,
// that lay beside a block (see [IsBlock]), or that it is told to. It leaves the terminal in its own style.
type Text struct{ frame frame }

// NewText returns the text of a window, whose first drawing erases the screen.
func NewText(width, height int, colors colorprofile.Profile) *Text {
	return &Text{frame: frame{width: width, height: height, colors: colors}}
}

// Draw takes the terminal to some lines.
func (t *Text) Draw(out io.Writer, lines []string) {
	t.frame.draw(out, lines)
	t.resetPen(out)
}

// Rewrite writes some cells of a drawn line again, which wipes any picture in them. The columns must ascend.
func (t *Text) Rewrite(out io.Writer, y int, columns []int) {
	if len(columns) == 0 {
		return
	}

	u, _ := updates.Get().(*update)
	defer updates.Put(u)
	u.start(&t.frame)

	u.cursor = unknown
	u.wanted.parse(t.frame.lines[y], t.frame.width)
	for _, x := range columns {
		cell := &u.wanted.Line[x]
		if cell.Width > 0 {
			u.writeCell(uv.Pos(x, y), cell)
		}
	}

	_, _ = out.Write(u.bytes)
	t.frame.pen = u.pen
	t.resetPen(out)
}

func (t *Text) resetPen(out io.Writer) {
	if t.frame.pen != (uv.Style{}) {
		t.frame.pen = uv.Style{}
		_, _ = io.WriteString(out, ansi.ResetStyle)
	}
}

// Cells returns so many cells of a line, as a [Text] draws them. It uses the room of some old ones.
func Cells(old uv.Line, line string, columns int) uv.Line {
	r := row{Line: old}
	r.parse(line, columns)
	return r.Line
}
