package engine

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"tictactoe/rules"
)

// problem is a Renju position in which the side to move wins, by fours or by threats.
type problem struct {
	kind     string
	position rules.Setup
}

// readProblems skips the test if they are absent. They are other people's, and are kept beside the repository.
func readProblems(tb testing.TB) []problem {
	table, err := os.ReadFile(filepath.Join("..", "..", "..", "shared", "engine", "human-puzzles.tsv"))
	if err != nil {
		tb.Skip("no table of problems")
	}

	var problems []problem
	rows := strings.Split(strings.TrimSpace(string(table)), "\n")
	for _, row := range rows[1:] {
		fields := strings.Split(row, "\t") // the kind, the winner, the stones
		problems = append(problems, problem{kind: fields[0], position: positionOf(tb, fields[2])})
	}
	return problems
}

// positionOf reads O's and X's stones in turn, each as x,y from 0.
func positionOf(tb testing.TB, stones string) rules.Setup {
	position := rules.Setup{Turn: rules.O}
	for stone := range strings.FieldsSeq(stones) {
		var x, y int
		if _, err := fmt.Sscanf(stone, "%d,%d", &x, &y); err != nil {
			tb.Fatal(err)
		}

		square := rules.Square{Row: y + 1, Column: x + 1}
		if position.Turn == rules.O {
			position.O = append(position.O, square)
		} else {
			position.X = append(position.X, square)
		}
		position.Turn = position.Turn.Opponent()
	}
	return position
}

func BenchmarkProblems(b *testing.B) {
	problems := readProblems(b)
	renju := rules.Standard().WithRules(rules.Renju)
	engine := New(32 << 20)

	for _, kind := range []string{"fours", "threats"} {
		b.Run(kind, func(b *testing.B) {
			var tried, proved float64
			for i, p := range problems {
				if p.kind != kind {
					continue
				}

				engine.Forget()
				tried++
				if engine.Search(b.Context(), renju, p.position, Limits{Time: 500 * time.Millisecond}).WinIn > 0 {
					proved++
				} else {
					b.Logf("problem %d is not proved", i+1)
				}
			}
			b.ReportMetric(100*proved/tried, "proved-%")
		})
	}
}
