package main

import (
	"path/filepath"
	"strings"
	"testing"

	"tictactoe/internal/coach"
	"tictactoe/internal/gametest"
	"tictactoe/internal/movelist"
	"tictactoe/rules"
)

func TestOpeningsAreWrittenForEachRuleSet(t *testing.T) {
	const each = 2
	out := filepath.Join(t.TempDir(), "openings.tsv")
	mustRun(t, "openings", "--out", out, "--each", "2", "--nodes", "3000")

	lines := strings.Split(strings.TrimSpace(string(readFile(t, out))), "\n")
	if len(lines) != each*len(rules.RuleSets()) {
		t.Fatalf("got %q", lines)
	}
	for i, line := range lines {
		name, moves, _ := strings.Cut(line, "\t")
		squares, err := movelist.Parse(moves)
		if name != rules.RuleSets()[i/each].String() || err != nil || len(squares) != 3 {
			t.Errorf("line %d is %q", i+1, line)
		}
	}
}

func TestALopsidedOpeningIsRefused(t *testing.T) {
	judge := newOpeningJudge(rules.Freestyle, 3000)
	for _, moves := range []string{"h8 a1 i8", "a1 h8 o15"} {
		if judge.isEven(t.Context(), coach.BookOpening(gametest.Squares(t, moves))) {
			t.Errorf("%s is called even", moves)
		}
	}
}
