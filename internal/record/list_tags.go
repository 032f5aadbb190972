package record

import (
	"cmp"
	"strings"

	"tictactoe/internal/match"
	"tictactoe/rules"
)

// listSize matches rows and columns, with any unit of time after them, or the word "size" and a side or two.
var listSize = pattern(`(?i)\b(\d{1,3})\s*[x×]\s*(\d{1,3})\b(\s*(?:min|sec|[msh]\b|分|'))?` +
	`|\bsize\W*(\d{1,3})\b(?:\s*[x×]\s*(\d{1,3}))?`)

// takeTag takes a named value, and reports whether it knows what to do with it.
func (r *listReader) takeTag(name, value string) (bool, error) {
	switch strings.ToLower(strings.TrimSpace(name)) {
	case "black":
		r.players[0] = value
	case "white":
		r.players[1] = value
	case "result":
		r.result = findResult(value)
	case "rule", "rules", "opening":
		r.setRules(value)
	case "timecontrol":
		r.setClock(value)
	case "clock":
		isClock := r.clock.UnmarshalText([]byte(value)) == nil
		return isClock, nil
	case "gametype":
		return true, r.takePlayOKType(value)
	case "size", "board", "boardsize", "board size":
		return r.findSize("size " + value)
	case "setup o":
		return r.takeSetup(sideO, value), nil
	case "setup x":
		return r.takeSetup(sideX, value), nil
	case "first to move":
		r.turn = side(strings.ToLower(value))
	default:
		return false, nil
	}
	return true, nil
}

// takeOccasion takes a value that says when or where a game was played, and reports whether it is one.
func (r *listReader) takeOccasion(name, value string) bool {
	switch strings.ToLower(strings.TrimSpace(name)) {
	case "date":
		r.tags.Date = readDate(value)
	case "event", "tournament":
		r.tags.Event = knownText(value)
	case "site", "place":
		r.tags.Place = knownText(value)
	default:
		return false
	}
	return true
}

// takePlayOKType takes a value such as "61,15", which ends in the size. PlayOK plays exactly five, with Swap2.
func (r *listReader) takePlayOKType(value string) error {
	r.ruleSet = new(rules.Exact)
	r.opening = match.Swap2
	r.naming = namedFromBottom

	size := toNumber(value[strings.LastIndex(value, ",")+1:])
	return r.setSize(size, size)
}

// takeSetup sets up a side's marks, and reports whether the value held nothing else.
func (r *listReader) takeSetup(by side, value string) bool {
	found := scanMoves(value)
	for _, square := range found.moves {
		r.setUp(by, square)
	}
	return found.rest == ""
}

// findSize takes the board's size from some text, if it has none yet, and reports whether it found one.
func (r *listReader) findSize(text string) (bool, error) {
	if r.variant != nil {
		return false, nil
	}

	for _, groups := range listSize().FindAllStringSubmatch(text, -1) {
		// The pattern has two forms, and the groups of the one that did not match are empty.
		rowDigits := cmp.Or(groups[1], groups[4])
		columnDigits := cmp.Or(groups[2], groups[5], rowDigits)
		rows := toNumber(rowDigits)
		columns := toNumber(columnDigits)

		isClock := groups[3] != "" // as in "5x10 min"
		isTooSmall := min(rows, columns) < rules.Classic().Rows()
		if !isClock && !isTooSmall {
			return true, r.setSize(rows, columns)
		}
	}
	return false, nil
}
