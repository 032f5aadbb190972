package record

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"tictactoe/rules"
)

const fiveInARowGM = "4"

var (
	sgfSize   = regexp.MustCompile(`^(\d{1,9})(?:\s*:\s*(\d{1,9}))?$`)
	sgfEscape = regexp.MustCompile(`(?s)\\(.)`)
	// These say nothing of the play.
	sgfDetails  = strings.Fields("FF CA AP ST DT EV RO PC GN SO US CP AN BR WR BT WT KM HA BL WL OB OW ON PM VW MN")
	sgfComments = strings.Fields("C GC N LB TR SQ CR MA AR LN BM TE DO IT")
)

// sgfReader gives meaning to the properties of a main line.
type sgfReader struct {
	*draft
	// details has the latest value of each property that describes the game.
	details   map[string]string
	stones    []stone
	unknown   []string
	commented bool
}

// stone is a move, or a mark that is set up. A pass has no square.
type stone struct {
	draftMove
	by    side
	setUp bool
	node  int
}

func (d *draft) readSGF(text string) error {
	text = inUTF8(text, func(text string) (properties int) {
		if (&sgfScanner{text: text}).scan(d.wanted, func(property) { properties++ }) != nil {
			return 0
		}
		return properties
	})
	scanner, r := &sgfScanner{text: text}, &sgfReader{draft: d, details: map[string]string{}}
	var fault error // the rest is still read, to count the games
	err := scanner.scan(d.wanted, func(p property) {
		if fault != nil {
			return
		}
		if err := r.take(p); err != nil {
			fault = fmt.Errorf("line %d: %w", scanner.line, err)
		}
	})
	if err != nil {
		return cmp.Or(fault, err)
	}
	d.games = scanner.game
	if fault != nil {
		return fault
	} else if d.games == 0 {
		return errors.New("the SGF holds no game")
	}
	if r.details["GM"] != fiveInARowGM {
		d.note("the SGF is not marked as five in a row, which is GM[4], but is read as that")
	}
	if scanner.branched {
		d.note("the game has variations; only its main line is read")
	}
	if r.commented {
		d.note("the file's comments were not read")
	}
	if r.unknown != nil {
		d.note("these properties were not read: %s", strings.Join(r.unknown, ", "))
	}
	r.describe()
	return r.arrange()
}

func (r *sgfReader) take(p property) error {
	const longest, mostUnknown = 200, 8
	value := strings.TrimSpace(p.value[:min(len(p.value), longest)])
	switch p.name {
	case "B", "W", "AB", "AW", "AE":
		return r.place(p, strings.ToLower(strings.Join(strings.Fields(value), "")))
	case "SZ":
		size := sgfSize.FindStringSubmatch(value)
		if size == nil {
			return fmt.Errorf("%s is no size of a board", excerpt(value))
		}
		return r.setSize(toNumber(cmp.Or(size[2], size[1])), toNumber(size[1]))
	case "GM", "OT", "PB", "PW", "RE", "RU", "TM":
		r.details[p.name] = value
	case "PL":
		if len(r.stones) == 0 || r.stones[len(r.stones)-1].setUp {
			r.details[p.name] = value
		}
	default:
		if slices.Contains(sgfComments, p.name) {
			r.commented = r.commented || value != ""
		} else if name := p.name[:min(len(p.name), 8)]; !slices.Contains(sgfDetails, name) && !slices.Contains(r.unknown, name) && len(r.unknown) < mostUnknown {
			r.unknown = append(r.unknown, name)
		}
	}
	return nil
}

func (r *sgfReader) describe() {
	r.players = [2]string{sgfEscape.ReplaceAllString(r.details["PB"], "$1"), sgfEscape.ReplaceAllString(r.details["PW"], "$1")}
	r.turn = map[string]side{"b": "b", "1": "b", "w": "w", "2": "w"}[strings.ToLower(r.details["PL"])]
	r.setRules(r.details["RU"])
	increment, kind, _ := strings.Cut(strings.ToLower(r.details["OT"]), " ")
	if r.setClock(r.details["TM"]); kind == "fischer" {
		r.setClock(r.details["TM"] + "+" + increment)
	}
	switch recorded, ok := readResult(r.details["RE"], true); {
	case r.result.resigned: // as a move
	case ok:
		r.result = recorded
	case r.details["RE"] == "0":
		r.result = result{text: "0", draw: true}
	case !slices.Contains([]string{"", "?", "void", "*"}, strings.ToLower(r.details["RE"])):
		r.note("the result %s was not read", excerpt(r.details["RE"]))
	}
}

// place takes a point, or for a set-up a rectangle of them, as aa:cc.
func (r *sgfReader) place(p property, point string) error {
	s := stone{draftMove: draftMove{line: p.line}, by: side(strings.ToLower(p.name[len(p.name)-1:])), setUp: p.name[0] == 'A', node: p.node}
	first, last, isRange := strings.Cut(point, ":")
	from, to := sgfSquare(first), sgfSquare(cmp.Or(last, first))
	switch {
	case len(r.stones) > 2*mostSquares, s.setUp && point == "": // the rules will say where it went wrong
	case strings.HasPrefix(point, "resign"):
		r.result = result{text: point, subject: s.by, lost: true, resigned: true}
	case point == "", point == "pass":
		r.stones = append(r.stones, s)
	case from.Row == 0 || to.Row < from.Row || to.Column < from.Column || isRange && !s.setUp:
		return fmt.Errorf("move %d: %s is no square", len(r.stones)+1, excerpt(point))
	case p.name == "AE":
		return errors.New("stones are taken off the board, which no game does")
	default:
		for s.square.Row = from.Row; s.square.Row <= to.Row; s.square.Row++ {
			for s.square.Column = from.Column; s.square.Column <= to.Column; s.square.Column++ {
				r.stones = append(r.stones, s)
			}
		}
	}
	return nil
}

func sgfSquare(point string) rules.Square {
	if len(point) != 2 || !isLetter(point[0]) || !isLetter(point[1]) {
		return rules.Square{}
	}
	return rules.Square{Row: int(point[1]-'a') + 1, Column: int(point[0]-'a') + 1}
}

// arrange parts the stones into a set-up and moves. Some programs write each move as
// one stone set up, so single stones that take turns are moves.
func (r *sgfReader) arrange() error {
	moves, placed := r.stones, 0
	for len(moves) > 0 && moves[len(moves)-1].square.Row == 0 {
		moves = moves[:len(moves)-1]
		r.note("a pass at the end was left out")
	}
	diagram := r.turn == "w"
	for ; placed < len(moves) && moves[placed].setUp; placed++ {
		diagram = diagram || moves[placed].by != side("bw"[placed%2:][:1]) || placed > 0 && moves[placed].node == moves[placed-1].node
	}
	if diagram = diagram || placed > 0 && (r.turn != "" || placed < len(moves) && moves[placed].by == moves[placed-1].by); diagram {
		for _, s := range moves[:placed] {
			r.setUp(s.by, s.square)
		}
		if moves = moves[placed:]; len(moves) > 0 {
			r.turn = cmp.Or(r.turn, moves[0].by)
		}
	}
	for i, s := range moves {
		switch first := cmp.Or(r.turn, "b"); {
		case s.square.Row == 0:
			return fmt.Errorf("line %d: move %d is a pass, which these games do not have", s.line, i+1)
		case s.setUp && i > 0 && s.node == moves[i-1].node:
			return fmt.Errorf("line %d: a position is set up in the middle of the game", s.line)
		case (s.by == first) != (i%2 == 0):
			return fmt.Errorf("line %d: move %d is %s's, out of turn", s.line, i+1, strings.ToUpper(string(s.by)))
		}
		r.add(s.square, s.line)
	}
	return nil
}
