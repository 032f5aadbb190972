package record

import (
	"errors"
	"fmt"
	"net/url"
	"strings"

	"golang.org/x/text/width"

	"tictactoe/internal/match"
	"tictactoe/rules"
)

// transcriptMove is in every line by which line mode reports a move.
const transcriptMove = " played row "

var (
	// listTag matches the name and value of a line such as [Black "Ann"].
	listTag = pattern(`^\[(\w+)\s+"(.*)"\]$`)
	// listLabel matches those of a line such as "**Rules:** renju". A name's letters may be undecodable.
	listLabel = pattern(`^[^\pL\d]*([\pL\x{FFFD}](?:[\pL \-]|\x{FFFD}[^:]?){0,30})[*_]*:[*_]*\s*(.*)$`)
	listLink  = pattern(`(?i)(?:https?://|www\.)[^\s)>\]]+`)

	// barePair and reportedPair match a move as a row and a column: as line mode takes it, and as it reports it.
	barePair     = pattern(`^\(?(\d{1,2})[\s,;]+(\d{1,2})\)?$`)
	reportedPair = pattern(`(?i)[XO] played row (\d{1,2}), column (\d{1,2})\.$`)

	// mistypedMoves matches what is meant as moves, and so is no title.
	mistypedMoves = pattern(`(?i)[a-t]\d{1,2}[\s,;]*[a-t]\d{1,2}\b` + // two moves in a row
		`|^\d{1,3}[.)]\s*\w{1,4}(\s+\w{1,4})?$` + // a move's number, and a short word or two
		`|^\d{1,2}[\s,;]+\d{1,2}\b[\d\s,;]*$`) // bare numbers
)

// listReader reads moves such as "1. h8 i9", with whatever people write round them.
type listReader struct {
	*draft
	line int
	// otherLines counts the lines that hold more than moves, and titles those that were skipped.
	otherLines, titles int
	// hadPair is set once a move was two numbers, and hadBareNumber once a title was one.
	hadPair, hadBareNumber bool
	// ending is the words that ended the game.
	ending string
}

// readList reads one list of moves, or several that each begin with tags.
func (r *reading) readList(text string) error {
	isTranscript := strings.Contains(text, transcriptMove)

	// The first game is read even if it is not wanted, since titles may stand among its tags.
	r.games = 1
	game := &listReader{draft: r.newDraft()}
	// inTags holds from a game's first tag until its moves. A tag after that begins the next game.
	inTags := true

	offset := 0
	for number, line := range filledLines(text) {
		offset += len(line) + 1
		line = strings.TrimSpace(respell(line))
		if line == "" {
			continue
		}

		isTag := line[0] == '[' && strings.HasSuffix(line, `"]`)
		if isTag && !inTags {
			r.end(game.finish(), offset, text)
			game = &listReader{draft: r.begin()}
		}

		isChatter := isTranscript && !strings.Contains(line, transcriptMove)
		if game.draft != nil && game.fault == nil && !isChatter {
			game.line = number
			game.fault = game.read(width.Fold.String(line))
		}

		beforeFirstMoves := r.games == 1 && len(game.moves) == 0 && !isDigit(line[0])
		inTags = isTag || (inTags && beforeFirstMoves)
	}

	r.end(game.finish(), len(text), text)
	return nil
}

// finish returns the draft, once all its lines have been read. That is nil for a game that is not wanted.
func (r *listReader) finish() *draft {
	if r.draft == nil {
		return nil
	}

	isEmptyBoard := r.variant != nil && r.titles == 0
	switch {
	case r.fault != nil && !errors.Is(r.fault, errNoGame):
		r.fault = atLine(r.line, r.fault)
	case len(r.moves) == 0 && !isEmptyBoard:
		r.fault = errNoGame
	case r.choices.Swapped:
		r.swapPlayers()
	}

	r.naming = max(r.naming, named)
	return r.draft
}

// swapPlayers turns names and a score, which are by player with the opener first, into those by colour.
func (r *listReader) swapPlayers() {
	r.players[0], r.players[1] = r.players[1], r.players[0]

	isScore := r.result.isGiven() && isDigit(r.result.text[0])
	if isScore {
		r.result.won, r.result.lost = r.result.lost, r.result.won
	}
}

func isComment(line string) bool { return strings.HasPrefix(line, "#") }

// read reads one line.
func (r *listReader) read(line string) error {
	// Lines that hold more than moves are slow to read, so they are bounded.
	const (
		mostOtherLines = 2000
		longest        = 4000
	)

	found := scanMoves(line)
	hasMoves := len(found.moves) > 0
	commentedOut := hasMoves && isComment(line)
	if found.rest == "" && !commentedOut && !strings.HasSuffix(line, `"]`) {
		return r.take(found)
	}

	r.otherLines++
	if r.otherLines > mostOtherLines || (len(line) > longest && !hasMoves) {
		return errNoGame
	}
	return r.readOther(clip(line, longest), found)
}

// readOther reads a line that holds something besides the moves that were found at its start.
func (r *listReader) readOther(line string, found scanned) error {
	if tag := listTag().FindStringSubmatch(line); tag != nil {
		r.takeOccasion(tag[1], tag[2])
		_, err := r.takeTag(tag[1], tag[2])
		return err
	}

	movesBegun := len(r.moves) > 0 || len(found.moves) > 0
	mayEnd := !isComment(line) && (movesBegun || r.variant != nil)
	ending, allKnown := parseResult(found.rest)
	if mayEnd && allKnown && ending.isGiven() {
		return r.takeEnding(found, ending)
	}

	if link := listLink().FindString(line); link != "" {
		return r.readLink(link, line)
	}

	mayBePair := r.hadPair || len(r.moves) == 0
	if square, ok := numberPair(line); ok && mayBePair {
		return r.takePair(square)
	}

	if known, err := r.readLabelled(line); known {
		return err
	}

	if !isComment(line) && (movesBegun || mistypedMoves().MatchString(line)) {
		return fmt.Errorf("%s is no move, which is a column letter and a row number, as h8", excerpt(found.stuck))
	}
	return r.skipTitle(line)
}

// take adds some moves to the game.
func (r *listReader) take(found scanned) error {
	hasMoves := len(found.moves) > 0
	if hasMoves && r.ending != "" {
		return fmt.Errorf("moves go on after %s", excerpt(r.ending))
	}

	if hasMoves && len(r.moves) == 0 && found.firstNumber > 1 {
		r.note(LateNumbering{First: found.firstNumber})
	}
	if found.commented {
		r.note(CommentsSkipped)
	}
	if r.opening == match.Swap2 {
		r.takeChoices(found.choices)
	}

	for _, square := range found.moves {
		r.addMove(square, r.line)
	}
	return nil
}

// takeChoices takes the colours that a line names where Swap2 has a player choose one.
func (r *listReader) takeChoices(choices map[int]side) {
	const (
		secondPlayerChoosesAfter = 3
		openerChoosesAfter       = 5
	)
	if colour, ok := choices[secondPlayerChoosesAfter-len(r.moves)]; ok {
		r.choices.Swapped = colour == black
	}
	if colour, ok := choices[openerChoosesAfter-len(r.moves)]; ok {
		r.choices.More = true
		r.choices.Swapped = colour == white
	}
}

// takeEnding takes a game's last moves, and the result that follows them.
func (r *listReader) takeEnding(found scanned, ending result) error {
	if err := r.take(found); err != nil {
		return err
	}
	r.result = ending
	r.ending = ending.text
	return nil
}

// numberPair reads a line that gives one move, as a row and a column.
func numberPair(line string) (rules.Square, bool) {
	pair := barePair().FindStringSubmatch(line)
	if pair == nil {
		pair = reportedPair().FindStringSubmatch(line)
	}
	if pair == nil {
		return rules.Square{}, false
	}
	return rules.Square{Row: toNumber(pair[1]), Column: toNumber(pair[2])}, true
}

func (r *listReader) takePair(square rules.Square) error {
	if r.hadBareNumber {
		return errNoGame // Yixin's files give the size and the count first, and then count from 0
	}

	r.hadPair = true
	r.note(NumberPairs)
	return r.take(scanned{moves: []rules.Square{square}})
}

// readLink takes the moves at the end of an address, and the rules and size from the rest of it.
func (r *listReader) readLink(link, line string) error {
	if unescaped, err := url.PathUnescape(link); err == nil {
		link = unescaped
	}
	link = strings.TrimRight(link, "/.`*")
	lastPart := strings.LastIndexAny(link, "/#=?:") + 1

	found := scanMoves(link[lastPart:])
	endsInMoves := found.rest == "" && len(found.moves) > 0
	if !endsInMoves || len(r.moves) > 0 {
		return r.skipTitle(line)
	}

	// The name of a site says nothing of one game's rules.
	if query := strings.IndexAny(link, "#?"); query >= 0 {
		r.findRules(link[query:])
	}
	if _, err := r.findSize(link[:lastPart]); err != nil {
		return err
	}
	return r.take(found)
}

// readLabelled reads a line such as "Rules: renju" or "Moves: h8 i9", and reports whether it is one.
func (r *listReader) readLabelled(line string) (bool, error) {
	label := listLabel().FindStringSubmatch(line)
	if label == nil {
		return false, nil
	}
	name := label[1]
	value := label[2]

	if known, err := r.takeTag(name, strings.Trim(value, "`*_")); known {
		return true, err
	}

	namesMoves := strings.HasPrefix(strings.ToLower(name), "move")
	if namesMoves || len(scanMoves(value).moves) > 1 {
		return true, r.read(value)
	}

	if r.takeOccasion(name, strings.Trim(value, "`*_")) {
		_, err := r.findSize(value) // as in "Event: Club night, 19x19"
		return true, err
	}
	return false, nil
}

// skipTitle takes the size from a line that holds no moves, or else notes that it skips the line.
func (r *listReader) skipTitle(line string) error {
	const mostQuoted = 3
	if len(r.moves) > 0 {
		r.note(CommentsSkipped)
		return nil
	}
	if found, err := r.findSize(line); found {
		return err
	}

	if toNumber(line) > 0 {
		r.hadBareNumber = true
	}
	r.titles++
	if r.titles <= mostQuoted {
		r.note(Title{Line: r.line, Text: excerpt(line)})
	} else {
		r.note(MoreTitles)
	}
	return nil
}
