package report

import (
	"bufio"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"tictactoe/internal/ladder"
	"tictactoe/internal/names"
	"tictactoe/internal/phrase"
)

// Ladder lists the rated players, the best first. It writes a piece at a time,
// so that a long ladder takes no more memory than a short one.
func (p Printer) Ladder(players *ladder.View) error {
	const pieceBytes = 32 << 10

	if players.Len() == 0 && !p.JSON {
		return p.printLine(phrase.NobodyRated)
	}

	write := writeLadderTable
	if p.JSON {
		write = writeLadderJSON
	}

	out := bufio.NewWriterSize(p.Out, pieceBytes)
	if err := write(out, players); err != nil {
		return err
	}
	return out.Flush()
}

// A bufio.Writer keeps its first error, so the functions below check only one write for each player.

func writeLadderTable(out *bufio.Writer, players *ladder.View) error {
	const (
		headings = "%*s  %-*s  Rating  Games   Wins  Losses  Draws  Form\n"
		row      = "%*d  %s  %6d  %5d  %5d  %6d  %5d  %s\n"
	)

	rankWidth := max(len("Rank"), len(strconv.Itoa(players.Len())))
	_, _ = fmt.Fprintf(out, headings, rankWidth, "Rank", names.MaxShownWidth, "Name")

	for p := range players.All() {
		name := padded(p.Name)
		_, err := fmt.Fprintf(out, row, rankWidth, p.Rank, name, p.Rating, p.Games(), p.Wins, p.Losses, p.Draws, p.Form)
		if err != nil {
			return err
		}
	}
	return nil
}

// padded goes by columns, of which a character may take two.
func padded(name string) string {
	missing := names.MaxShownWidth - ansi.StringWidth(name)
	return name + strings.Repeat(" ", max(missing, 0))
}

// ratedPlayerJSON has fields that are a promise: docs/formats.md lists them.
type ratedPlayerJSON struct {
	Name   string `json:"name"`
	Rating int    `json:"rating"`
	Games  int    `json:"games"`
	Wins   int    `json:"wins"`
	Losses int    `json:"losses"`
	Draws  int    `json:"draws"`
}

func writeLadderJSON(out *bufio.Writer, players *ladder.View) error {
	_, _ = out.WriteString("[")

	separator := ""
	for p := range players.All() {
		object, _ := json.Marshal(ratedPlayerJSON{ // a text and numbers always marshal
			Name:   p.Name,
			Rating: p.Rating,
			Games:  p.Games(),
			Wins:   p.Wins,
			Losses: p.Losses,
			Draws:  p.Draws,
		})

		_, _ = out.WriteString(separator)
		if _, err := out.Write(object); err != nil {
			return err
		}
		separator = ","
	}

	_, err := out.WriteString("]\n")
	return err
}
