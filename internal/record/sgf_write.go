package record

import (
	"fmt"
	"strconv"
	"strings"

	"tictactoe/rules"
)

var sgfEscaper = strings.NewReplacer(`\`, `\\`, `]`, `\]`, `[`, `\[`)

func lostInSGF(r Record) Note {
	if r.Clock.PerMove {
		return SGFLacksDays
	}
	return nil
}

// sgfWriter builds the text of one record.
type sgfWriter struct {
	Record
	out strings.Builder
}

func writeSGF(r Record) string {
	w := sgfWriter{Record: r}
	w.out.WriteString("(;")
	w.writeDetails()
	if r.Game.HasSetup() {
		w.writeSetup()
	}
	w.writeMoves()
	w.out.WriteString(")\n")
	return w.out.String()
}

// write writes a property, unless it has no value.
func (w *sgfWriter) write(name, value string) {
	if value != "" {
		fmt.Fprintf(&w.out, "%s[%s]", name, value)
	}
}

func (w *sgfWriter) writeDetails() {
	v := w.Game.Variant()
	size := strconv.Itoa(v.Columns())
	if v.Rows() != v.Columns() {
		size += ":" + strconv.Itoa(v.Rows())
	}

	w.write("FF", "4")
	w.write("GM", fiveInARowGM)
	w.write("CA", "UTF-8")
	w.write("SZ", size)
	w.write("RU", w.describeRules(gomocupNames[v.Rules()]))
	if w.Clock.IsSet() && !w.Clock.PerMove {
		w.write("TM", fmt.Sprintf("%.0f", w.Clock.Base.Seconds()))
		w.write("OT", fmt.Sprintf("%g fischer", w.Clock.Increment.Seconds()))
	}
	w.write("PB", sgfEscaper.Replace(w.Players[0]))
	w.write("PW", sgfEscaper.Replace(w.Players[1]))
	w.write("RE", w.result())
}

func (w *sgfWriter) writeSetup() {
	start := w.start()
	w.write("A"+w.colour(rules.X), sgfPoints(start.X))
	w.write("A"+w.colour(rules.O), sgfPoints(start.O))
	w.write("PL", w.colour(start.Turn))
}

func (w *sgfWriter) writeMoves() {
	const movesToALine = 12
	for i, move := range w.Game.Moves() {
		if i%movesToALine == 0 {
			w.out.WriteByte('\n')
		}
		w.out.WriteByte(';')
		w.write(w.colour(w.Game.At(move)), sgfPoint(move))
	}
}

// result returns the value of RE.
func (w *sgfWriter) result() string {
	outcome := w.Game.Outcome()
	switch {
	case w.Resigned != rules.None:
		return w.colour(w.Resigned.Opponent()) + "+R"
	case w.OnTime:
		return w.colour(w.Forfeited.Opponent()) + "+T"
	case w.Forfeited != rules.None:
		return w.colour(w.Forfeited.Opponent()) + "+F"
	case outcome.Winner() != rules.None:
		return w.colour(outcome.Winner()) + "+"
	case outcome.Draw(), w.Drawn:
		return "0"
	default:
		return "Void"
	}
}

// colour returns B for the mark that usually moves first, and W for the other.
func (w *sgfWriter) colour(mark rules.Mark) string {
	if mark == w.Game.Variant().First() {
		return "B"
	}
	return "W"
}

func sgfPoint(square rules.Square) string {
	return fmt.Sprintf("%c%c", 'a'+square.Column-1, 'a'+square.Row-1)
}

// sgfPoints returns several values of one property, as they stand between its outermost brackets.
func sgfPoints(squares []rules.Square) string {
	points := make([]string, len(squares))
	for i, square := range squares {
		points[i] = sgfPoint(square)
	}
	return strings.Join(points, "][")
}
