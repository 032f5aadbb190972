package record

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"strings"

	"golang.org/x/text/width"

	"tictactoe/internal/match"
	"tictactoe/rules"
)

var (
	listTag   = regexp.MustCompile(`^\[(\w+)\s+"(.*)"\]$`)
	listLabel = regexp.MustCompile(`^[^\pL\d]*(\pL[\pL \-]{0,30})[*_]*:[*_]*\s*(.*)$`)
	listSize  = regexp.MustCompile(`(?i)\b(\d{1,3})\s*[x×]\s*(\d{1,3})\b(\s*(?:min|sec|[msh]\b|分|'))?|\bsize\W*(\d{1,3})\b(?:\s*[x×]\s*(\d{1,3}))?`)
	listLink  = regexp.MustCompile(`(?i)(?:https?://|www\.)[^\s)>\]]+`)
	listPair  = regexp.MustCompile(`(?i)^(?:\(?(\d{1,2})[\s,;]+(\d{1,2})\)?|.*[XO] played row (\d{1,2}), column (\d{1,2})\.)$`)
	// listNoTitle is what moves look like even when mistyped: two in a row, a
	// move's number and one word, or bare numbers.
	listNoTitle = regexp.MustCompile(`(?i)[a-t]\d{1,2}[\s,;]*[a-t]\d{1,2}\b|^\d{1,3}[.)]\s*\w{1,4}(\s+\w{1,4})?$|^\d{1,2}[\s,;]+\d{1,2}\b[\d\s,;]*$`)
)

// listReader reads moves such as "1. h8 i9", with whatever people write round them.
type listReader struct {
	*draft
	line int
	// others counts the lines that hold more than moves. Each is dear, so they are bounded.
	others, titles int
	// numeric is set once a move was two numbers, and bareNumber once a title was one.
	numeric, bareNumber bool
	// swapped is set if, under Swap2, the opener did not end up with O.
	swapped bool
	// ended is the words that ended the game.
	ended string
}

func (d *draft) readList(text string) error {
	r, inTags := &listReader{draft: d}, true
	var fault error // the rest is still read, to count the games
	transcript := strings.Contains(text, " played row ")
	for number, line := range filledLines(text) {
		isTag := line[0] == '[' && strings.HasSuffix(line, `"]`)
		if isTag && !inTags {
			d.games++
		}
		if inTags = isTag || inTags && d.games == 1 && len(d.moves) == 0 && !isDigit(line[0]); fault != nil || d.games != d.wanted || transcript && !strings.Contains(line, " played row ") {
			continue
		}
		r.line = number
		if fault = r.read(width.Fold.String(line)); fault != nil && !errors.Is(fault, errNoGame) {
			fault = fmt.Errorf("line %d: %w", number, fault)
		}
	}
	if fault != nil {
		return fault
	}
	if len(d.moves) == 0 && d.wanted <= d.games && (d.variant == nil || r.titles > 0) {
		return errNoGame
	}
	if r.swapped { // names and scores are by player, the opener first
		d.players[0], d.players[1] = d.players[1], d.players[0]
		if d.result.text != "" && isDigit(d.result.text[0]) {
			d.result.lost = !d.result.lost
		}
	}
	return nil
}

func (r *listReader) read(line string) error {
	const mostOthers, longest = 2000, 4000
	found := scanMoves(line)
	if found.rest == "" && (line[0] != '#' || len(found.moves) == 0) && !strings.HasSuffix(line, `"]`) {
		return r.take(found)
	}
	if r.others++; r.others > mostOthers || len(line) > longest && len(found.moves) == 0 {
		return errNoGame
	}
	line = line[:min(len(line), longest)]
	if tag := listTag.FindStringSubmatch(line); tag != nil {
		_, err := r.tag(tag[1], tag[2])
		return err
	}
	if ending, ok := readResult(found.rest, false); ok && line[0] != '#' && (len(r.moves)+len(found.moves) > 0 || r.variant != nil) {
		err := r.take(found)
		r.result, r.ended = ending, ending.text
		return err
	}
	if link := listLink.FindString(line); link != "" {
		return r.link(link, line)
	}
	if pair := listPair.FindStringSubmatch(line); pair != nil && (r.numeric || len(r.moves) == 0) {
		return r.pair(rules.Square{Row: toNumber(pair[1] + pair[3]), Column: toNumber(pair[2] + pair[4])})
	}
	if label := listLabel.FindStringSubmatch(line); label != nil {
		if known, err := r.tag(label[1], strings.Trim(label[2], "`*_")); known {
			return err
		}
		if found := scanMoves(label[2]); len(found.moves) > 1 || strings.HasPrefix(strings.ToLower(label[1]), "move") {
			return r.read(cmp.Or(label[2], " "))
		}
	}
	if line[0] != '#' && (len(r.moves)+len(found.moves) > 0 || listNoTitle.MatchString(line)) {
		return fmt.Errorf("%s is no move, which is a column letter and a row number, as h8", excerpt(found.stuck))
	}
	return r.title(line)
}

func (r *listReader) take(found scanned) error {
	if r.ended != "" && len(found.moves) > 0 {
		return fmt.Errorf("moves go on after %s", excerpt(r.ended))
	}
	if len(r.moves) == 0 && len(found.moves) > 0 && found.firstNumber > 1 {
		r.note("the moves are numbered from %d, so earlier ones may be missing", found.firstNumber)
	}
	if found.commented {
		r.note("the file's comments were not read")
	}
	for before, colour := range found.choices {
		if n := len(r.moves) + before; r.opening == match.Swap2 && (n == 3 || n == 5) {
			r.swapped = (colour == "b") == (n == 3)
		}
	}
	for _, square := range found.moves {
		r.add(square, r.line)
	}
	return nil
}

func (r *listReader) pair(square rules.Square) error {
	if r.numeric = true; r.bareNumber {
		return errNoGame // Yixin's files give the size and the count first, and then count from 0
	}
	r.note("each pair of numbers is read as a row and then a column, from 1")
	return r.take(scanned{moves: []rules.Square{square}})
}

// link takes the moves at the end of an address.
func (r *listReader) link(link, line string) error {
	if plain, err := url.PathUnescape(link); err == nil {
		link = plain
	}
	link = strings.TrimRight(link, "/.`*")
	cut := strings.LastIndexAny(link, "/#=?:") + 1
	if found := scanMoves(link[cut:]); found.rest == "" && len(found.moves) > 0 && len(r.moves) == 0 {
		r.nameRules(link[strings.IndexAny(link+"?", "#?"):])
		_, err := r.size(link[:cut])
		return cmp.Or(err, r.take(found))
	}
	return r.title(line)
}

// tag takes a named value, if it knows the name.
func (r *listReader) tag(name, value string) (known bool, err error) {
	switch name = strings.ToLower(strings.TrimSpace(name)); name {
	case "black", "white":
		r.players[strings.Index("bw", name[:1])] = value
	case "result":
		r.result, _ = readResult(value, true)
	case "rule", "rules", "opening":
		r.setRules(value)
	case "timecontrol":
		r.setClock(value)
	case "clock":
		return r.clock.UnmarshalText([]byte(value)) == nil, nil
	case "gametype": // PlayOK's
		size := toNumber(value[strings.LastIndex(value, ",")+1:])
		r.set, r.opening = new(rules.Exact), match.Swap2
		return true, r.setSize(size, size)
	case "size", "board", "boardsize", "board size":
		return r.size("size " + value)
	case "setup o", "setup x":
		found := scanMoves(value)
		for _, square := range found.moves {
			r.setUp(side(name[len(name)-1:]), square)
		}
		return found.rest == "", nil
	case "first to move":
		r.turn = side(strings.ToLower(value))
	default:
		return false, nil
	}
	return true, nil
}

// size takes a board's size from some text. A clock, as in "5x10 min", is none.
func (r *listReader) size(text string) (found bool, err error) {
	for _, size := range listSize.FindAllStringSubmatch(text, -1) {
		rows := size[1] + size[4]
		if high, wide := toNumber(rows), toNumber(cmp.Or(size[2]+size[5], rows)); r.variant == nil && size[3] == "" && min(high, wide) >= rules.Classic().Rows() {
			return true, r.setSize(high, wide)
		}
	}
	return false, nil
}

// title takes the size from a line that holds no moves, or else says that it skips the line.
func (r *listReader) title(line string) error {
	const mostNotes = 3
	if len(r.moves) > 0 {
		return r.take(scanned{commented: true})
	}
	if found, err := r.size(line); found {
		return err
	}
	r.bareNumber = r.bareNumber || toNumber(line) > 0
	if r.titles++; r.titles <= mostNotes {
		r.note("line %d is taken as a title: %s", r.line, excerpt(line))
	} else {
		r.note("so is any other line before the first move")
	}
	return nil
}
