package record

import (
	"fmt"
	"strconv"
	"strings"

	"tictactoe/internal/study"
	"tictactoe/rules"
)

var sgfEscaper = strings.NewReplacer(`\`, `\\`, `]`, `\]`, `[`, `\[`)

func lostInSGF(r Record) []Note {
	if r.Clock.PerMove {
		return []Note{SGFLacksDays}
	}
	return nil
}

// sgfWriter builds the text of one record.
type sgfWriter struct {
	Record
	tree study.Tree
	out  strings.Builder
}

func writeSGF(r Record) string {
	w := sgfWriter{Record: r, tree: r.Tree()}
	w.out.WriteString("(;")
	w.writeDetails()
	if r.Game.HasSetup() {
		w.writeSetup()
	}

	start := r.Game.Rewind(0)
	w.writeText("C", w.tree.Comment(start))
	w.writeAfter(start)
	w.out.WriteString(")\n")
	return w.out.String()
}

// write writes a property, unless it has no value.
func (w *sgfWriter) write(name, value string) {
	if value != "" {
		fmt.Fprintf(&w.out, "%s[%s]", name, value)
	}
}

func (w *sgfWriter) writeText(name, text string) { w.write(name, sgfEscaper.Replace(text)) }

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
		w.write("TM", fmt.Sprintf("%g", w.Clock.Base.Seconds()))
		w.write("OT", fmt.Sprintf("%g fischer", w.Clock.Increment.Seconds()))
	}
	w.writeText("PB", w.Players[0])
	w.writeText("PW", w.Players[1])
	w.writeText("DT", w.Date)
	w.writeText("EV", w.Event)
	w.writeText("PC", w.Place)
	w.write("RE", w.result())
}

func (w *sgfWriter) writeSetup() {
	start := w.start()
	w.write("A"+w.colour(rules.X), sgfPoints(start.X))
	w.write("A"+w.colour(rules.O), sgfPoints(start.O))
	w.write("PL", w.colour(start.Turn))
}

// writeAfter writes all that follows a line.
func (w *sgfWriter) writeAfter(line rules.Game) {
	const movesToALine = 12
	next := w.tree.Next(line)

	// The first branch is read as the game, so an empty one keeps what was tried after its end out of it.
	goesOnAfterEnd := line == w.Game && len(next) > 0
	if goesOnAfterEnd {
		w.out.WriteString("\n(;)")
	}

	forks := goesOnAfterEnd || len(next) > 1
	for _, move := range next {
		switch {
		case forks:
			w.out.WriteString("\n(")
		case line.Len()%movesToALine == 0:
			w.out.WriteByte('\n')
		}

		after, _ := line.PlayOrLose(move) // a tree has only legal moves
		w.out.WriteByte(';')
		w.write(w.colour(line.Turn()), sgfPoint(move))
		w.writeText("C", w.tree.Comment(after))
		w.writeAfter(after)
		if forks {
			w.out.WriteByte(')')
		}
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
	case w.Recorded.Winner() != rules.None:
		return w.colour(w.Recorded.Winner()) + "+"
	case w.Recorded == study.Drawn:
		return "0"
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
