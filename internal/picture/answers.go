package picture

import (
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"
)

// requestSixelLimits is XTSMGRAPHICS, for which x/ansi has no name. It asks for the number of
// colour registers, for the largest image that fits the window, and for the largest of all.
const requestSixelLimits = "\x1b[?1;1;0S" + "\x1b[?2;1;0S" + "\x1b[?2;4;0S"

// The forms of its answers.
const (
	registersReport  = "\x1b[?1;0;%dS"
	imageLimitReport = "\x1b[?2;0;%d;%dS"
)

// sixelAttribute is the primary device attribute of a terminal that has Sixel.
const sixelAttribute = 4

// answers is what a terminal has said of itself. Whatever it has not said is zero.
type answers struct {
	name string
	// fenced is set once it has given its attributes, and sixel if they include that.
	fenced, sixel bool

	kittyConfirmed bool
	// kittyFailed is set for good once it refuses any command of that protocol.
	kittyFailed bool

	reportedCell cellSize
	windowPixels pixelSize
	// imageLimits has the two sizes of requestSixelLimits, which are answered in the same form.
	imageLimits []pixelSize
	registers   int
}

// take notes a message if it is an answer, and reports whether it was.
func (a *answers) take(msg tea.Msg) bool {
	switch msg := msg.(type) {
	case tea.TerminalVersionMsg:
		const longestName = 64
		a.name = strings.Clone(strings.ToLower(msg.Name[:min(len(msg.Name), longestName)]))
	case uv.PrimaryDeviceAttributesEvent:
		a.fenced = true
		// The first number is the terminal's class, and no attribute.
		a.sixel = len(msg) > 0 && slices.Contains(msg[1:], sixelAttribute)
	case uv.CellSizeEvent:
		a.reportedCell = cellSize{width: msg.Width, height: msg.Height}
	case uv.PixelSizeEvent:
		a.windowPixels = pixelSize{width: msg.Width, height: msg.Height}
	case uv.UnknownCsiEvent:
		a.takeSixelLimit(string(msg))
	case uv.KittyGraphicsEvent:
		if string(msg.Payload) != "OK" {
			a.kittyFailed = true
		} else if msg.Options.ID == queryID {
			a.kittyConfirmed = true
		}
	default:
		return false
	}
	return true
}

func (a *answers) takeSixelLimit(report string) {
	var registers int
	if _, err := fmt.Sscanf(report, registersReport, &registers); err == nil {
		a.registers = registers
	}

	var size pixelSize
	_, err := fmt.Sscanf(report, imageLimitReport, &size.width, &size.height)
	if err == nil && len(a.imageLimits) < 2 {
		a.imageLimits = append(a.imageLimits, size)
	}
}
