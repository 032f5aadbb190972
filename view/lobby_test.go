package view

import (
	"fmt"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
)

// crowdedLobby has two tables of 3,000 rows, of which one is changed. It counts the rows that are asked for.
func crowdedLobby(changed int, asked *int) Screen {
	table := Table{
		Columns: []Column{{Title: "People", Names: true}, {Title: "Status", Width: 12}},
		Count:   3000,
		Row: func(index int) TableRow {
			*asked++
			status := "free"
			if index == changed {
				status = "playing"
			}
			return TableRow{Cells: []string{fmt.Sprint("player", index), status}}
		},
	}
	return Screen{Width: 80, Height: 24, Body: Lobby{Title: "Online", Tables: [2]Table{table, table}}}
}

func TestALobbyIsDrawnAgainOnlyIfWhatItShowsHasChanged(t *testing.T) {
	var window Window
	var asked int
	window.Draw(crowdedLobby(100, &asked))
	first := window.drawing
	if asked > 24 {
		t.Errorf("%d rows were asked for", asked)
	}

	window.Draw(crowdedLobby(200, &asked))
	if window.drawing != first {
		t.Error("a change out of view has been drawn")
	}

	window.Draw(crowdedLobby(2, &asked))
	shown := ansi.Strip(strings.Join(window.Lines(), "\n"))
	if !strings.Contains(shown, "playing") || !strings.Contains(shown, "of 3000") {
		t.Errorf("got:\n%s", shown)
	}
}

func BenchmarkLobby(b *testing.B) {
	for name, firstChanged := range map[string]int{"change in view": 0, "change out of view": 100} {
		b.Run(name, func(b *testing.B) {
			var window Window
			var asked int
			for i := 0; b.Loop(); i++ {
				window.Draw(crowdedLobby(firstChanged+i%2, &asked))
			}
		})
	}
}
