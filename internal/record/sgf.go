package record

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"tictactoe/internal/study"
)

// fiveInARowGM is the value of GM, which says what game an SGF holds.
const fiveInARowGM = "4"

var (
	// sgfSize matches the columns, and the rows if they differ.
	sgfSize = pattern(`^(\d{1,9})(?:\s*:\s*(\d{1,9}))?$`)
	// sgfEscape matches an escaped character, or a line end that is only for the file's layout.
	sgfEscape = pattern(`\\(?:\n|(.))`)

	// sgfIgnored are the properties that say nothing of the play.
	sgfIgnored = strings.Fields("FF AP ST RO GN SO US CP AN BR WR BT WT KM HA BL WL OB OW ON PM VW MN")
	sgfMarkup  = strings.Fields("LB TR SQ CR MA AR LN BM TE DO IT")
)

// readSGF finds the properties in a file's bytes, and decodes only their text, as SGF defines
// CA. So a wrong charset cannot take a closing bracket for half of a character.
func (r *reading) readSGF() error {
	scanner := newSGFScanner(&r.file)
	for {
		from := scanner.at
		found, err := scanner.findGame()
		switch {
		case err != nil:
			return err
		case !found && r.games == 0:
			return errors.New("the SGF holds no game")
		case !found:
			return nil
		}

		if err := r.readSGFGame(scanner, from); err != nil {
			return err
		}
	}
}

// readSGFGame reads the game that the scanner has found. Its title, if any, begins at from.
func (r *reading) readSGFGame(scanner *sgfScanner, from int) error {
	d := r.begin()
	if d == nil {
		return scanner.scanGame(skippedGame{})
	}

	game := &sgfReader{draft: d, details: map[string]string{}, sgfTree: sgfTree{latest: atStart}}
	err := scanner.scanGame(game)

	d.file = r.file.part(from, scanner.at)
	d.file.declare(game.detail("CA", utf8Charset))
	_ = d.file.text() // for the note, if letters are lost anywhere in the game

	if err != nil && d.fault == nil {
		r.file = *d.file // whose notes may explain the error
		return err
	}
	if d.fault == nil {
		d.fault = game.describe()
	}
	r.end(d, scanner.at, scanner.text)
	return err
}

// skippedGame visits a game that is not wanted.
type skippedGame struct{}

func (skippedGame) openBranch()    {}
func (skippedGame) closeBranch()   {}
func (skippedGame) endNode()       {}
func (skippedGame) visit(property) {}

// sgfReader gives meaning to the properties of one game.
type sgfReader struct {
	*draft
	sgfTree
	// details has the latest value of each property that describes the game, not yet decoded.
	details   map[string]string
	unknown   []string
	hasMarkup bool
}

func (r *sgfReader) visit(p property) {
	if r.fault != nil {
		return
	}
	if err := r.take(p); err != nil {
		r.fault = atLine(p.line, err)
	}
}

func (r *sgfReader) take(p property) error {
	const longestValue = 200
	short := p
	short.value = clip(p.value, longestValue)

	switch p.name {
	case "C", "GC", "N":
		r.addComment(p.value)
	case "B", "W", "AB", "AW", "AE":
		return r.takeStones(short)
	case "PB", "PW", "DT", "EV", "PC":
		r.takeDetail(p.name, clip(p.value, longestPlayerName))
	case "CA", "GM", "OT", "RE", "RU", "TM":
		r.takeDetail(p.name, short.value)
	case "PL":
		afterMove := len(r.stones) > 0 && !r.stones[len(r.stones)-1].setUp
		if !afterMove {
			r.takeDetail(p.name, short.value)
		}
	case "SZ":
		if !r.inVariations {
			return r.takeSize(strings.TrimSpace(respell(short.value)))
		}
	default:
		r.skip(short)
	}
	return nil
}

// takeDetail keeps a value that describes the game, as none in a variation does.
func (r *sgfReader) takeDetail(name, value string) {
	if !r.inVariations {
		r.details[name] = value
	}
}

// describe fills the draft, once the whole game has been scanned.
func (r *sgfReader) describe() error {
	r.noteOmissions()
	r.players = [2]string{r.text(r.details["PB"]), r.text(r.details["PW"])}
	r.tags = study.Tags{
		Date:  readDate(r.text(r.details["DT"])),
		Event: knownText(r.text(r.details["EV"])),
		Place: knownText(r.text(r.details["PC"])),
	}
	r.describeTerms(r.file.charset)
	r.describeResult(r.detail("RE", r.file.charset))
	return r.arrangeStones()
}

// text returns a value that is kept as words.
func (r *sgfReader) text(raw string) string {
	if raw == "" {
		return ""
	}

	text := r.file.decode(raw)
	if strings.Contains(text, `\`) {
		text = sgfEscape().ReplaceAllString(text, "$1")
	}
	return strings.TrimSpace(text)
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
	if slices.Contains(sgfMarkup, p.name) {
		r.hasMarkup = true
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
	raw, given := r.details[name]
	if !given {
		return ""
	}
	return strings.TrimSpace(keywordText(raw, charset))
}

func (r *sgfReader) noteOmissions() {
	if r.detail("GM", utf8Charset) != fiveInARowGM {
		r.note(NotFiveInARow)
	}
	if r.hasMarkup {
		r.note(MarkupSkipped)
	}
	if r.unknown != nil {
		r.note(UnreadProperties{Names: r.unknown})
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
