package teatest

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"tictactoe/rules"
)

var namedKeys = map[string]rune{
	"enter":     tea.KeyEnter,
	"esc":       tea.KeyEscape,
	"tab":       tea.KeyTab,
	"backspace": tea.KeyBackspace,
	"space":     tea.KeySpace,
	"up":        tea.KeyUp,
	"down":      tea.KeyDown,
	"left":      tea.KeyLeft,
	"right":     tea.KeyRight,
	"pgup":      tea.KeyPgUp,
	"pgdown":    tea.KeyPgDown,
	"home":      tea.KeyHome,
	"end":       tea.KeyEnd,
	"f2":        tea.KeyF2,
}

var modifiers = map[string]tea.KeyMod{"ctrl": tea.ModCtrl, "alt": tea.ModAlt, "shift": tea.ModShift}

var wheelButtons = map[string]tea.MouseButton{"up": tea.MouseWheelUp, "down": tea.MouseWheelDown}

func (s *stage) press(names []string) {
	for _, name := range names {
		s.program.Send(s.parseKey(name))
	}
}

// parseKey reads a key such as u, enter or ctrl+c.
func (s *stage) parseKey(name string) tea.KeyPressMsg {
	var key tea.KeyPressMsg
	if modifier, rest, ok := strings.Cut(name, "+"); ok && rest != "" {
		key.Mod = modifiers[modifier]
		name = rest
	}

	if code, ok := namedKeys[name]; ok {
		key.Code = code
	} else if len(name) == 1 {
		key.Code = rune(name[0])
	} else {
		s.script.Fatalf("no key is called %q", name)
	}

	printable := key.Code >= ' ' && key.Code <= '~'
	if printable && key.Mod == 0 {
		key.Text = string(key.Code)
	}
	return key
}

func (s *stage) typeText(words []string) { s.program.Type(strings.Join(words, " ")) }

func (s *stage) paste(words []string) {
	s.program.Send(tea.PasteMsg{Content: strings.Join(words, " ")})
}

func (s *stage) play(squares []string) {
	for _, square := range squares {
		s.program.Type("/" + square)
		s.press([]string{"enter"})
	}
}

func (s *stage) click(args []string) {
	button := tea.MouseLeft
	if args[0] == "-right" {
		button = tea.MouseRight
		args = args[1:]
	}

	for _, target := range args {
		mouse := s.locate(target, button)
		s.program.Send(tea.MouseClickMsg(mouse))
		s.program.Send(tea.MouseReleaseMsg(mouse))
	}
}

func (s *stage) hover(args []string) {
	s.program.Send(tea.MouseMotionMsg(s.locate(args[0], tea.MouseNone)))
}

func (s *stage) wheel(args []string) {
	direction, target := args[0], args[1]
	s.program.Send(tea.MouseWheelMsg(s.locate(target, wheelButtons[direction])))
}

// locate finds a target as a player would: by reading the screen.
func (s *stage) locate(target string, button tea.MouseButton) tea.Mouse {
	mouse := tea.Mouse{Button: button}
	if _, err := fmt.Sscanf(target, "%d,%d", &mouse.X, &mouse.Y); err == nil {
		return mouse
	}

	if name, ok := strings.CutPrefix(target, "@"); ok {
		mouse.X, mouse.Y = s.locateSquare(name)
	} else {
		mouse.X, mouse.Y = s.locateText(target)
	}
	return mouse
}

// locateText waits for a text, and returns where it starts on the lowest line that has it.
func (s *stage) locateText(text string) (x, y int) {
	s.await(text)
	lines := strings.Split(s.plainScreen(), "\n")
	slices.Reverse(lines)
	x, fromBottom := s.find(lines, "("+regexp.QuoteMeta(text)+")")
	return x, len(lines) - 1 - fromBottom
}

// Patterns for a board's labels. Columns have letters, or on 3x3 numbers.
const (
	columnLabelsPattern = `^ +([A-T1]) +[B-T2] `
	columnLabelPattern  = `^ +(?:[A-T123] +)*?(%c|%d) `
	rowLabelPattern     = `^ *(%d)[ ◀]`
)

// locateSquare returns the cell that lines up with both labels of a square.
func (s *stage) locateSquare(name string) (x, y int) {
	square, err := rules.ParseSquare(name)
	s.script.Check(err)
	lines := strings.Split(s.plainScreen(), "\n")

	x, _ = s.find(lines, fmt.Sprintf(columnLabelPattern, 'A'+square.Column-1, square.Column))

	// On 3x3 the first column's label would pass for the first row's.
	_, columnLabels := s.find(lines, columnLabelsPattern)
	lines[columnLabels] = ""
	_, y = s.find(lines, fmt.Sprintf(rowLabelPattern, square.Row))
	return x, y
}

// find returns where a pattern's first group starts, in the first line that matches.
func (s *stage) find(lines []string, pattern string) (x, y int) {
	compiled := regexp.MustCompile(pattern)
	for y, line := range lines {
		match := compiled.FindStringSubmatchIndex(line)
		if match != nil {
			groupStart := match[2]
			return ansi.StringWidth(line[:groupStart]), y
		}
	}
	s.script.Fatalf("nothing matches %s on this screen:\n%s", pattern, s.plainScreen())
	return 0, 0
}
