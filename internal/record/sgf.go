package record

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// fiveInARowGM is the value of GM, which says what game an SGF holds.
const fiveInARowGM = "4"

var (
	// sgfSize matches the columns, and the rows if they differ.
	sgfSize   = pattern(`^(\d{1,9})(?:\s*:\s*(\d{1,9}))?$`)
	sgfEscape = pattern(`(?s)\\(.)`)

	// sgfIgnored are the properties that say nothing of the play.
	sgfIgnored  = strings.Fields("FF AP ST DT EV RO PC GN SO US CP AN BR WR BT WT KM HA BL WL OB OW ON PM VW MN")
	sgfComments = strings.Fields("C GC N LB TR SQ CR MA AR LN BM TE DO IT")
)

// sgfReader gives meaning to the properties of a main line.
type sgfReader struct {
	*draft
	// details has the latest value of each property that describes the game, not yet decoded.
	details   map[string]string
	stones    []stone
	unknown   []string
	commented bool
}

// readSGF finds the properties in a file's bytes, and decodes only their text, as SGF defines
// CA. So a wrong charset cannot take a closing bracket for half of a character.
func (d *draft) readSGF(file *source) error {
	r := &sgfReader{draft: d, details: map[string]string{}}
	scanner := newSGFScanner(file, d.wanted)

	var fault error // the rest is still read, to count the games
	err := scanner.scan(func(p property) {
		if fault != nil {
			return
		}
		if err := r.take(p); err != nil {
			fault = atLine(scanner.line, err)
		}
	})
	file.declare(r.detail("CA", utf8Charset))
	_ = file.text() // for the note, if letters are lost anywhere in the file
	if err != nil {
		return cmp.Or(fault, err)
	}

	d.games = scanner.game
	if fault != nil {
		return fault
	}
	if d.games == 0 {
		return errors.New("the SGF holds no game")
	}

	r.noteOmissions(scanner.branched)
	r.describePlayers(file)
	r.describeTerms(file.charset)
	r.describeResult(r.detail("RE", file.charset))
	return r.arrangeStones()
}

func (r *sgfReader) take(p property) error {
	const longestValue = 200
	if p.name == "PB" || p.name == "PW" {
		p.value = clip(p.value, longestPlayerName)
	} else {
		p.value = clip(p.value, longestValue)
	}

	switch p.name {
	case "B", "W", "AB", "AW", "AE":
		return r.takeStones(p)
	case "SZ":
		return r.takeSize(strings.TrimSpace(respell(p.value)))
	case "CA", "GM", "OT", "PB", "PW", "RE", "RU", "TM":
		r.details[p.name] = p.value
	case "PL":
		afterMove := len(r.stones) > 0 && !r.stones[len(r.stones)-1].setUp
		if !afterMove {
			r.details[p.name] = p.value
		}
	default:
		r.skip(p)
	}
	return nil
}

func (r *sgfReader) takeSize(value string) error {
	size := sgfSize().FindStringSubmatch(value)
	if size == nil {
		return fmt.Errorf("%s is no size of a board", excerpt(value))
	}

	columns := size[1]
	rows := cmp.Or(size[2], columns)
	return r.setSize(toNumber(rows), toNumber(columns))
}

// skip remembers a property that is not read, if that deserves a note.
func (r *sgfReader) skip(p property) {
	const (
		longestName = 8
		mostUnknown = 8
	)
	if slices.Contains(sgfComments, p.name) {
		r.commented = r.commented || strings.TrimSpace(p.value) != ""
		return
	}

	name := clip(p.name, longestName)
	isNew := !slices.Contains(sgfIgnored, name) && !slices.Contains(r.unknown, name)
	if isNew && len(r.unknown) < mostUnknown {
		r.unknown = append(r.unknown, name)
	}
}

// detail returns the text of a property that is read for its meaning.
func (r *sgfReader) detail(name string, charset Charset) string {
	return strings.TrimSpace(keywordText(r.details[name], charset))
}

func (r *sgfReader) noteOmissions(branched bool) {
	if r.detail("GM", utf8Charset) != fiveInARowGM {
		r.note(NotFiveInARow)
	}
	if branched {
		r.note(VariationsSkipped)
	}
	if r.commented {
		r.note(CommentsSkipped)
	}
	if r.unknown != nil {
		r.note(UnreadProperties{Names: r.unknown})
	}
}

func (r *sgfReader) describePlayers(file *source) {
	for i, property := range []string{"PB", "PW"} {
		name := strings.TrimSpace(file.decode(r.details[property]))
		r.players[i] = sgfEscape().ReplaceAllString(name, "$1")
	}
}

// describeTerms takes the first turn, the rules and the clock from the details.
func (r *sgfReader) describeTerms(charset Charset) {
	switch strings.ToLower(r.detail("PL", charset)) {
	case "b", "1":
		r.turn = black
	case "w", "2":
		r.turn = white
	}

	r.setRules(r.detail("RU", charset))

	seconds := r.detail("TM", charset)
	r.setClock(seconds)
	overtime := strings.ToLower(r.detail("OT", charset))
	increment, kind, _ := strings.Cut(overtime, " ")
	if kind == "fischer" {
		r.setClock(seconds + "+" + increment)
	}
}

// describeResult takes the text of RE, unless a resignation was written as a move.
func (r *sgfReader) describeResult(text string) {
	if r.result.resigned {
		return
	}

	switch strings.ToLower(text) {
	case "", "?", "void", "*": // SGF's ways to give none
	case "0":
		r.result = result{text: text, draw: true}
	default:
		r.result = findResult(text)
		if !r.result.isGiven() {
			r.note(UnreadResult{Text: excerpt(text)})
		}
	}
}
