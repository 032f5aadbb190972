package record

import (
	"fmt"
	"slices"
	"strings"

	"tictactoe/internal/movelist"
	"tictactoe/internal/study"
	"tictactoe/rules"
)

func writeList(r Record, numbering rules.Numbering) string {
	if numbering == rules.FromBottom {
		r.Game = study.Flip(r.Game)
	}

	lines := slices.Concat(listHeader(r), numberedMoves(r.Game.Moves()))
	if ending := listEnding(r); ending != "" {
		lines = append(lines, ending)
	}
	return strings.Join(lines, "\n") + "\n"
}

// listHeader returns the lines that come before the moves.
func listHeader(r Record) []string {
	v := r.Game.Variant()
	lines := []string{"Size " + v.String()}

	if name := r.describeRules(v.Rules().String()); name != "" {
		lines = append(lines, "Rules: "+name)
	}
	if r.Clock.IsSet() {
		lines = append(lines, "Clock: "+r.Clock.String())
	}
	if r.Game.HasSetup() {
		start := r.start()
		lines = append(lines,
			"Setup O: "+spellSquares(start.O),
			"Setup X: "+spellSquares(start.X),
			"First to move: "+start.Turn.String(),
		)
	}
	return lines
}

// numberedMoves returns lines such as "1. h8 i9 2. j8".
func numberedMoves(moves []rules.Square) []string {
	const pairsToALine = 5

	var pairs []string
	for pair := range slices.Chunk(moves, 2) {
		pairs = append(pairs, fmt.Sprintf("%d. %s", len(pairs)+1, spellSquares(pair)))
	}

	var lines []string
	for line := range slices.Chunk(pairs, pairsToALine) {
		lines = append(lines, strings.Join(line, " "))
	}
	return lines
}

// spellSquares writes squares as "h8 i9".
func spellSquares(squares []rules.Square) string { return strings.ToLower(movelist.Spell(squares)) }

// listEnding words an ending off the board, if there is one.
func listEnding(r Record) string {
	switch {
	case r.Resigned != rules.None:
		return r.Resigned.String() + " resigned"
	case r.OnTime:
		return r.Forfeited.String() + " lost on time"
	case r.Forfeited != rules.None:
		return r.Forfeited.String() + " forfeited"
	case r.Drawn:
		return "Draw"
	case r.Recorded.Winner() != rules.None && !r.Game.Over():
		return r.Recorded.Winner().String() + " wins"
	default:
		return ""
	}
}
