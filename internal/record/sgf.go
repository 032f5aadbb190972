package record

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"tictactoe/rules"
)

const fiveInARowGM = "4"

var (
	sgfSize   = regexp.MustCompile(`^(\d{1,9})(?:\s*:\s*(\d{1,9}))?$`)
	sgfEnding = regexp.MustCompile(`^([BW])\s*\+\s*(R|RES\w*|T|TIME\w*|F|FORFEIT\w*)\b`)
	sgfEscape = regexp.MustCompile(`(?s)\\(.)`)
)

// sgfReader gives meaning to the properties of a main line.
type sgfReader struct {
	*draft
	kind string // the value of GM
	// setUpNode is the latest node with a stone set up in it.
	setUpNode int
}

func (d *draft) readSGF(text string, wanted int) error {
	scanner, r := &sgfScanner{text: inUTF8(text)}, &sgfReader{draft: d, setUpNode: -1}
	if err := scanner.scan(wanted, r.take); err != nil {
		return err
	}
	if d.games = scanner.game; d.games == 0 {
		return errors.New("the SGF holds no game")
	}
	if r.kind != fiveInARowGM {
		d.note("the SGF is not marked as five in a row, which is GM[4], but is read as that")
	}
	if d.games > 1 {
		d.note("this is game %d of %d in the file; --game N chooses another", wanted, d.games)
	}
	if scanner.branched {
		d.note("the game has variations; only its main line is read")
	}
	return nil
}

func (r *sgfReader) take(p property) error {
	value := strings.TrimSpace(p.value)
	switch p.name {
	case "B", "W":
		return r.move(p.name, value, p.line)
	case "AB", "AW":
		// Some programs write each move as one stone set up. More than one is a diagram.
		if p.node == r.setUpNode || strings.Contains(value, ":") {
			return errors.New("this is a set-up diagram and no game: several stones are placed in one node")
		}
		r.setUpNode = p.node
		if err := r.move(p.name[1:], value, p.line); err != nil {
			return fmt.Errorf("this is a set-up diagram and no game: %w", err)
		}
	case "AE":
		return errors.New("this is a set-up diagram and no game: stones are taken off the board")
	case "SZ":
		size := sgfSize.FindStringSubmatch(value)
		if size == nil {
			return fmt.Errorf("%s is no size of a board", excerpt(value))
		}
		return r.setSize(toNumber(cmp.Or(size[2], size[1])), toNumber(size[1]))
	case "GM":
		r.kind = value
	case "PB", "PW":
		const longestName = 200
		r.players[strings.Index("BW", p.name[1:])] = sgfEscape.ReplaceAllString(value[:min(len(value), longestName)], "$1")
	case "RE":
		r.result(value)
	}
	return nil
}

func (r *sgfReader) move(colour, point string, line int) error {
	number := len(r.moves) + 1
	point = strings.ToLower(strings.Join(strings.Fields(point), ""))
	switch {
	case r.overfull(): // the rules will say where it went wrong
	case point == "":
		return fmt.Errorf("move %d is a pass, which these games do not have", number)
	case len(point) != 2 || !isLetter(point[0]) || !isLetter(point[1]):
		return fmt.Errorf("move %d: %s is no square", number, excerpt(point))
	case colour != "BW"[len(r.moves)%2:][:1]:
		return fmt.Errorf("move %d is %s's, out of turn: B moves first, and then each in turn", number, colour)
	default:
		r.add(rules.Square{Row: int(point[1]-'a') + 1, Column: int(point[0]-'a') + 1}, line)
	}
	return nil
}

// result keeps only what the board cannot show: a loss by resigning, on time or by forfeit.
func (r *sgfReader) result(value string) {
	ending := sgfEnding.FindStringSubmatch(strings.ToUpper(value))
	if ending == nil {
		return
	}
	r.resigned = ending[2][0] == 'R'
	r.loser = func(v rules.Variant) rules.Mark {
		if ending[1] == "W" {
			return v.First()
		}
		return v.First().Opponent()
	}
}

func writeSGF(r Record) string {
	const movesToALine = 12
	v, escape := r.Game.Variant(), strings.NewReplacer(`\`, `\\`, `]`, `\]`)
	size := fmt.Sprint(v.Columns())
	if v.Rows() != v.Columns() {
		size += fmt.Sprint(":", v.Rows())
	}
	var out strings.Builder
	fmt.Fprintf(&out, "(;FF[4]GM[%s]CA[UTF-8]SZ[%s]", fiveInARowGM, size)
	for i, name := range r.Players {
		if name != "" {
			fmt.Fprintf(&out, "P%c[%s]", "BW"[i], escape.Replace(name))
		}
	}
	fmt.Fprintf(&out, "RE[%s]", sgfResult(r))
	for i, move := range r.Game.Moves() {
		if i%movesToALine == 0 {
			out.WriteByte('\n')
		}
		fmt.Fprintf(&out, ";%c[%c%c]", "BW"[i%2], 'a'+move.Column-1, 'a'+move.Row-1)
	}
	return out.String() + ")\n"
}

func sgfResult(r Record) string {
	colours := map[rules.Mark]string{r.Game.Variant().First(): "B", r.Game.Variant().First().Opponent(): "W"}
	switch outcome := r.Game.Outcome(); {
	case r.Resigned != rules.None:
		return colours[r.Resigned.Opponent()] + "+R"
	case r.Forfeited != rules.None:
		return colours[r.Forfeited.Opponent()] + "+F"
	case outcome.Winner() != rules.None:
		return colours[outcome.Winner()] + "+"
	case outcome.Draw(), r.Drawn:
		return "0"
	}
	return "Void"
}
