package record

import (
	"errors"
	"fmt"
	"strings"

	"tictactoe/rules"
)

// Format names a way to write a game.
type Format string

// The formats.
const (
	SGF  Format = "sgf"
	PSQ  Format = "psq"
	List Format = "txt"
)

// Formats lists the formats.
func Formats() []Format { return []Format{SGF, PSQ, List} }

// Write returns a record as the text of a file, and a note if the format cannot hold
// all of it. It refuses a format in which the moves would make another game.
func Write(r Record, format Format) (text, note string, err error) {
	switch {
	case format == List:
		return writeList(r), "", nil
	case format != PSQ && r.Clock.PerMove:
		return writeSGF(r), "sgf cannot hold a clock of days; txt can", nil
	case format != PSQ:
		return writeSGF(r), "", nil
	case r.Game.HasSetup():
		return "", "", errors.New("psq cannot hold a set-up position; sgf and txt can")
	case r.Resigned != rules.None, r.Forfeited != rules.None, r.Drawn:
		note = "psq cannot hold a game that ended off the board, so it will read as unfinished; sgf and txt can"
	case r.Opening != "", r.Clock.Base > 0:
		note = "psq cannot hold an opening rule or a clock; txt can"
	}
	return writePSQ(r), note, nil
}

// ruleNames is as Gomocup and most programs have them.
var ruleNames = [...]string{rules.Freestyle: "Freestyle", rules.Exact: "Standard", rules.Renju: "Renju", rules.Caro: "Caro"}

func writePSQ(r Record) string {
	var out strings.Builder
	v := r.Game.Variant()
	fmt.Fprintf(&out, "Piskvorky %dx%d, 0:0, 0\n", v.Columns(), v.Rows()) // 0 is a person
	for _, move := range r.Game.Moves() {
		fmt.Fprintf(&out, "%d,%d,0\n", move.Column, move.Row)
	}
	if out.WriteString("-1\n"); v.Rules() != rules.Freestyle {
		fmt.Fprintf(&out, "0,%s\n", ruleNames[v.Rules()])
	}
	return out.String()
}

func writeList(r Record) string {
	const pairsToALine = 5
	var out strings.Builder
	v, start := r.Game.Variant(), r.Game.Rewind(0).Position()
	fmt.Fprintf(&out, "Size %s", v)
	if v.Rules() != rules.Freestyle || r.Opening != "" {
		fmt.Fprintf(&out, "\nRules: %s", strings.TrimSpace(v.Rules().String()+" "+string(r.Opening)))
	}
	if r.Clock.Base > 0 {
		fmt.Fprintf(&out, "\nClock: %s", r.Clock)
	}
	if r.Game.HasSetup() {
		spell := func(squares []rules.Square) string { return strings.ToLower(strings.Trim(fmt.Sprint(squares), "[]")) }
		fmt.Fprintf(&out, "\nSetup O: %s\nSetup X: %s\nFirst to move: %s", spell(start.O), spell(start.X), start.Turn)
	}
	for i, move := range r.Game.Moves() {
		if i%(2*pairsToALine) == 0 {
			fmt.Fprintf(&out, "\n%d.", i/2+1)
		} else if i%2 == 0 {
			fmt.Fprintf(&out, " %d.", i/2+1)
		}
		out.WriteString(" " + strings.ToLower(move.String()))
	}
	switch {
	case r.Resigned != rules.None:
		fmt.Fprintf(&out, "\n%s resigned", r.Resigned)
	case r.OnTime:
		fmt.Fprintf(&out, "\n%s lost on time", r.Forfeited)
	case r.Forfeited != rules.None:
		fmt.Fprintf(&out, "\n%s forfeited", r.Forfeited)
	case r.Drawn:
		out.WriteString("\nDraw agreed")
	}
	return out.String() + "\n"
}

func writeSGF(r Record) string {
	const movesToALine = 12
	v, escape := r.Game.Variant(), strings.NewReplacer(`\`, `\\`, `]`, `\]`, `[`, `\[`)
	colours := map[rules.Mark]string{v.First(): "B", v.First().Opponent(): "W"}
	point := func(s rules.Square) string { return fmt.Sprintf("[%c%c]", 'a'+s.Column-1, 'a'+s.Row-1) }
	var out strings.Builder
	if fmt.Fprintf(&out, "(;FF[4]GM[%s]CA[UTF-8]SZ[%d", fiveInARowGM, v.Columns()); v.Rows() != v.Columns() {
		fmt.Fprint(&out, ":", v.Rows())
	}
	if out.WriteString("]"); v.Rules() != rules.Freestyle || r.Opening != "" {
		fmt.Fprintf(&out, "RU[%s]", strings.TrimSpace(ruleNames[v.Rules()]+" "+string(r.Opening)))
	}
	if r.Clock.Base > 0 && !r.Clock.PerMove {
		fmt.Fprintf(&out, "TM[%.0f]OT[%g fischer]", r.Clock.Base.Seconds(), r.Clock.Increment.Seconds())
	}
	for i, name := range r.Players {
		if name != "" {
			fmt.Fprintf(&out, "P%c[%s]", "BW"[i], escape.Replace(name))
		}
	}
	fmt.Fprintf(&out, "RE[%s]", sgfResult(r, colours))
	if start := r.Game.Rewind(0).Position(); r.Game.HasSetup() {
		for i, squares := range [...][]rules.Square{start.X, start.O} {
			for n, square := range squares {
				if n == 0 {
					out.WriteString("A" + colours[rules.X+rules.Mark(i)])
				}
				out.WriteString(point(square))
			}
		}
		fmt.Fprintf(&out, "PL[%s]", colours[start.Turn])
	}
	for i, move := range r.Game.Moves() {
		if i%movesToALine == 0 {
			out.WriteByte('\n')
		}
		out.WriteString(";" + colours[r.Game.At(move)] + point(move))
	}
	return out.String() + ")\n"
}

func sgfResult(r Record, colours map[rules.Mark]string) string {
	switch outcome := r.Game.Outcome(); {
	case r.Resigned != rules.None:
		return colours[r.Resigned.Opponent()] + "+R"
	case r.OnTime:
		return colours[r.Forfeited.Opponent()] + "+T"
	case r.Forfeited != rules.None:
		return colours[r.Forfeited.Opponent()] + "+F"
	case outcome.Winner() != rules.None:
		return colours[outcome.Winner()] + "+"
	case outcome.Draw(), r.Drawn:
		return "0"
	}
	return "Void"
}
