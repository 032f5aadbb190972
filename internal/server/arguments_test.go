package server

import (
	"strings"
	"testing"
)

func TestBadCommandsAreExplained(t *testing.T) {
	h := start(t)
	for command, want := range map[string]struct {
		status int
		text   string
	}{
		"r 4":                 {status: 2, text: `"4" is no size: `},
		"r 21":                {status: 2, text: "5 to 20"},
		"r 9 9":               {status: 2, text: "Too many arguments"},
		"r --seat x":          {status: 2, text: "16 letters"},
		"r --resume":          {status: 2, text: "A room is for two people"},
		"r --vs easy":         {status: 2, text: "A room is for two people"},
		"r --puzzles":         {status: 2, text: "Leave the room out"},
		"r --daily":           {status: 2, text: "Leave the room out"},
		"--daily --idea five": {status: 2, text: "takes no --idea"},
		"--idea luck":         {status: 2, text: "choose one of five, "},
		"r --review":          {status: 2, text: "Leave the room out"},
		"r 3 --rules renju":   {status: 2, text: "are for five in a row"},
		"--help":              {status: 0, text: "--seat TOKEN"},
		"--review":            {status: 1, text: "You have no saved games"},
		"../etc/passwd":       {status: 1, text: "A room's name is"},
		"BCD-1234":            {status: 1, text: "no room with that code"},
	} {
		p := h.open(h.connect("ann"), command)
		p.expectExit(want.status)
		p.expectOutput(want.text)

		hasUsage := strings.Contains(p.Raw(), "Usage: ssh")
		if hasUsage != (want.status == succeeded) {
			t.Errorf("%s: the usage is shown: %v", command, hasUsage)
		}
		pointsToHelp := strings.HasSuffix(strings.ReplaceAll(p.Raw(), "\r", ""), " -- --help\n")
		if pointsToHelp != (want.status == misused) {
			t.Errorf("%s: it points to the help: %v", command, pointsToHelp)
		}
	}
}
