package record

import (
	"errors"
	"fmt"
	"strings"

	"tictactoe/internal/match"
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

// Write returns a record as the text of a file, and notes on what the format cannot hold.
// It refuses a format in which the moves would make another game. Only a list has a numbering.
func Write(r Record, format Format, numbering rules.Numbering) (string, []Note, error) {
	switch format {
	case List:
		return writeList(r, numbering), lostWithoutSGF(r), nil
	case PSQ:
		if r.Game.HasSetup() {
			return "", nil, errors.New("psq cannot hold a set-up position; sgf and txt can")
		}
		return writePSQ(r), append(lostInPSQ(r), lostWithoutSGF(r)...), nil
	default:
		return writeSGF(r), lostInSGF(r), nil
	}
}

func lostWithoutSGF(r Record) []Note {
	var notes []Note
	if !r.Tree().IsBare() {
		notes = append(notes, OnlySGFHasStudy)
	}
	if r.Date != "" || r.Event != "" || r.Place != "" {
		notes = append(notes, OnlySGFHasTags)
	}
	return notes
}

// start returns the position before the first move.
func (r Record) start() rules.Setup { return r.Game.Rewind(0).Position() }

// describeRules adds the opening to the name of the rule set. It is empty for plain freestyle.
func (r Record) describeRules(name string) string {
	if r.Opening != match.InTurn {
		return name + " " + string(r.Opening)
	}
	if r.Game.Variant().Rules() == rules.Freestyle {
		return ""
	}
	return name
}

// gomocupNames has the rule sets as Gomocup and most programs name them.
var gomocupNames = [...]string{
	rules.Freestyle: "Freestyle",
	rules.Exact:     "Standard",
	rules.Renju:     "Renju",
	rules.Caro:      "Caro",
}

func lostInPSQ(r Record) []Note {
	onlyRecorded := r.Recorded != "" && !r.Game.Over()
	switch {
	case r.Resigned != rules.None, r.Forfeited != rules.None, r.Drawn, onlyRecorded:
		return []Note{PSQLacksEnding}
	case r.Opening != match.InTurn, r.Clock.IsSet():
		return []Note{PSQLacksTerms}
	default:
		return nil
	}
}

func writePSQ(r Record) string {
	var out strings.Builder
	v := r.Game.Variant()

	fmt.Fprintf(&out, "Piskvorky %dx%d, 0:0, 0\n", v.Columns(), v.Rows()) // 0 is a person
	for _, move := range r.Game.Moves() {
		fmt.Fprintf(&out, "%d,%d,0\n", move.Column, move.Row)
	}

	// Piskvork takes these two lines for the players, and any other name for an engine's.
	out.WriteString("homo-1\nhomo-2\n-1\n")
	if v.Rules() != rules.Freestyle {
		fmt.Fprintf(&out, "0,%s\n", gomocupNames[v.Rules()])
	}
	return out.String()
}
