package teatest

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"tictactoe/model"
	"tictactoe/view"
)

// From this size up, no text may be lost.
const leastWidth, leastHeight = 80, 24

// proofSizes are the windows in which every screen is drawn again.
var proofSizes = []tea.WindowSizeMsg{
	{Width: leastWidth, Height: leastHeight},
	{Width: 81, Height: 25},
	{Width: 100, Height: 30},
	{Width: 120, Height: 30}, // 15x15 takes the whole height, and the message stands beside it
	{Width: 120, Height: 40},
	{Width: 200, Height: 55},
}

var moreSizes = flag.Int("sizes", 0, "also look for lost text in so many random windows for each screen")

// proofreader fails a scenario whose screens lose text.
type proofreader struct {
	tb     testing.TB
	random *rand.Rand
	// seen has the screens that have been read, and reported the texts that they lost.
	seen, reported map[string]bool
}

func newProofreader(tb testing.TB) *proofreader {
	return &proofreader{
		tb:       tb,
		random:   rand.New(rand.NewPCG(0, 0)),
		seen:     map[string]bool{},
		reported: map[string]bool{},
	}
}

// read draws a model's screen at its own size, and at the others.
func (p *proofreader) read(m *model.Model) {
	content := m.View().Content
	if p.seen[content] {
		return
	}
	p.seen[content] = true

	screen := m.Describe()
	for _, size := range p.sizesFor(screen) {
		screen.Width, screen.Height = size.Width, size.Height
		frame := view.Render(screen)

		for _, text := range frame.Lost {
			if !p.reported[text] {
				p.reported[text] = true
				p.tb.Errorf("%q is lost at %dx%d:\n%s", text, size.Width, size.Height, ansi.Strip(frame.Content))
			}
		}
	}
}

func (p *proofreader) sizesFor(screen view.Screen) []tea.WindowSizeMsg {
	const widthRange, heightRange = 100, 32

	sizes := slices.Clone(proofSizes)
	own := tea.WindowSizeMsg{Width: screen.Width, Height: screen.Height}
	largeEnough := own.Width >= leastWidth && own.Height >= leastHeight
	if largeEnough && !slices.Contains(sizes, own) {
		sizes = append(sizes, own)
	}

	for range *moreSizes {
		sizes = append(sizes, tea.WindowSizeMsg{
			Width:  leastWidth + p.random.IntN(widthRange),
			Height: leastHeight + p.random.IntN(heightRange),
		})
	}
	return sizes
}
