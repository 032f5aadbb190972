package teatest

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"tictactoe/rules"
)

var (
	namedKeys = map[string]rune{
		"enter": tea.KeyEnter, "esc": tea.KeyEscape, "tab": tea.KeyTab, "backspace": tea.KeyBackspace,
		"up": tea.KeyUp, "down": tea.KeyDown, "left": tea.KeyLeft, "right": tea.KeyRight, "space": tea.KeySpace,
		"pgup": tea.KeyPgUp, "pgdown": tea.KeyPgDown, "home": tea.KeyHome, "end": tea.KeyEnd, "f2": tea.KeyF2,
	}
	modifiers = map[string]tea.KeyMod{"ctrl": tea.ModCtrl, "alt": tea.ModAlt, "shift": tea.ModShift}
)

func (s *stage) press(names []string) {
	for _, name := range names {
		var key tea.KeyPressMsg
		if modifier, rest, ok := strings.Cut(name, "+"); ok && rest != "" {
			key.Mod, name = modifiers[modifier], rest
		}
		if key.Code = namedKeys[name]; key.Code == 0 {
			if len(name) != 1 {
				s.script.Fatalf("no key is called %q", name)
			}
			key.Code = rune(name[0])
		}
		if key.Mod == 0 && key.Code >= ' ' && key.Code <= '~' {
			key.Text = string(key.Code)
		}
		s.program.Send(key)
	}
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
		button, args = tea.MouseRight, args[1:]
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
	button := map[string]tea.MouseButton{"up": tea.MouseWheelUp, "down": tea.MouseWheelDown}[args[0]]
	s.program.Send(tea.MouseWheelMsg(s.locate(args[1], button)))
}

// locate finds a target as a player would: by reading the screen.
func (s *stage) locate(target string, button tea.MouseButton) tea.Mouse {
	mouse := tea.Mouse{Button: button}
	if _, err := fmt.Sscanf(target, "%d,%d", &mouse.X, &mouse.Y); err == nil {
		return mouse
	}
	if !strings.HasPrefix(target, "@") {
		s.program.waitFor(func(screen string) bool { return strings.Contains(ansi.Strip(screen), target) })
	}
	lines := strings.Split(ansi.Strip(s.screen()), "\n")
	if name, ok := strings.CutPrefix(target, "@"); ok {
		square, err := rules.ParseSquare(name)
		s.script.Check(err)
		label := fmt.Sprintf("(%c|%d)", 'A'+square.Column-1, square.Column)
		mouse.X, _ = s.find(lines, `^ +(?:[A-T123] +)*?`+label+` `, false)
		_, top := s.find(lines, `^ +([A-T1]) +[B-T2] `, false)
		lines[top] = ""
		_, mouse.Y = s.find(lines, `^ *(`+strconv.Itoa(square.Row)+`)[ ◀]`, false)
		return mouse
	}
	mouse.X, mouse.Y = s.find(lines, "("+regexp.QuoteMeta(target)+")", true)
	return mouse
}

// find returns where a pattern's first group starts, in the top or bottom line that matches.
func (s *stage) find(lines []string, pattern string, fromBottom bool) (x, y int) {
	order := slices.All(lines)
	if fromBottom {
		order = slices.Backward(lines)
	}
	compiled := regexp.MustCompile(pattern)
	for y, line := range order {
		if at := compiled.FindStringSubmatchIndex(line); at != nil {
			return ansi.StringWidth(line[:at[2]]), y
		}
	}
	s.script.Fatalf("nothing matches %s on this screen:\n%s", pattern, strings.Join(lines, "\n"))
	return 0, 0
}
