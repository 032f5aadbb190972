package engine

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tictactoe/internal/gametest"
	"tictactoe/rules"
)

var repin = flag.Bool("update", false, "record the pinned searches anew")

// A search on one thread repeats exactly, so nearly any change to the tactics, the table, the pruning
// or the weights changes a count of nodes here. A change that is meant is recorded with -update.
func TestSearchesAreAsPinned(t *testing.T) {
	for _, set := range rules.RuleSets() {
		t.Run(set.String(), func(t *testing.T) {
			if testing.Short() && set != rules.Renju {
				t.Skip("one rule set shows that this processor agrees")
			}
			compareWithPinned(t, set.String()+".txt", searchesUnder(t, set))
		})
	}
}

// searchesUnder returns a line for each of many searches.
func searchesUnder(t *testing.T, set rules.RuleSet) string {
	var log strings.Builder

	middle := gametest.GameUnder(t, "15", set, middleGame)
	log.WriteString("# each depth of one search\n")
	search(t, middle, Limits{Nodes: 40_000, Progress: func(r Result) { log.WriteString(describe(r)) }})

	// Small boards fill up, which brings out long lines, fouls and draws.
	games := []struct {
		size, opening string
		limits        Limits
	}{
		{"20", "c3 d5 f4", Limits{Nodes: 2000}},
		{"15", "h8 h9 j10", Limits{Nodes: 2000}},
		{"15", "h8 i9 f6 g9", Limits{Nodes: 500, Noise: 100, Seed: 1}},
		{"10", "e5 f6", Limits{Nodes: 500, Noise: 200, Seed: 2}},
		{"7x9", "", Limits{Depth: 3}},
	}
	for _, g := range games {
		fmt.Fprintf(&log, "# a game on %s from [%s]\n", g.size, g.opening)
		// The table is small and is kept between moves, so that entries grow old and are replaced.
		engine := New(1 << 13)
		game := gametest.GameUnder(t, g.size, set, g.opening)
		for !game.Over() {
			result := engine.Search(t.Context(), game.Variant(), game.Position(), g.limits)
			log.WriteString(describe(result))
			game = gametest.Play(t, game, result.Move)
		}
	}
	return log.String()
}

func describe(r Result) string {
	return fmt.Sprintf("score %d, depth %d, nodes %d: %v\n", r.Score, r.Depth, r.Nodes, r.Line)
}

func compareWithPinned(t *testing.T, name, got string) {
	t.Helper()
	path := filepath.Join("testdata", name)
	if *repin {
		if err := os.WriteFile(path, []byte(got), 0o600); err != nil {
			t.Fatal(err)
		}
	}

	pinned, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	gotLines := strings.Split(got, "\n")
	wantLines := strings.Split(string(pinned), "\n")
	for i := range min(len(gotLines), len(wantLines)) {
		if gotLines[i] != wantLines[i] {
			t.Fatalf("%s:%d:\n got %s\nwant %s", path, i+1, gotLines[i], wantLines[i])
		}
	}
	if len(gotLines) != len(wantLines) {
		t.Fatalf("%s: got %d lines, want %d", path, len(gotLines), len(wantLines))
	}
}
