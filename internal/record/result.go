package record

import (
	"fmt"
	"regexp"
	"strings"

	"tictactoe/rules"
)

// result is how a file says that its game ended. The zero value says nothing.
type result struct {
	// text is the file's own words.
	text string
	// subject won or lost. If there is none, whoever was to move lost.
	subject                                 side
	lost, resigned, forfeited, onTime, draw bool
}

var (
	scoreWords = strings.NewReplacer(
		"1/2-1/2", " draw ", "½-½", " draw ", "0.5-0.5", " draw ", "1-0", " b wins ", "0-1", " w wins ", "1:0", " b wins ", "0:1", " w wins ", "+", " wins ",
		"黑", " b ", "黒", " b ", "白", " w ", "胜", " wins ", "勝", " wins ", "负", " loses ", "和", " draw ", "认输", " resigns ", "投了", " resigns ", "超时", " time ",
	)
	resultWord = regexp.MustCompile(`[a-z]+`)
)

// readResult reads a result in words, or as SGF or PGN write it. Free text may have other words too.
func readResult(text string, free bool) (r result, ok bool) {
	const longest = 200
	won := false
	for _, word := range resultWord.FindAllString(scoreWords.Replace(strings.ToLower(text[:min(len(text), longest)])), -1) {
		switch word {
		case "b", "black", "w", "white", "x", "o":
			if r.subject == "" {
				r.subject = side(word[:1])
			}
		case "wins", "won", "win", "winner":
			won = won || !r.lost
		case "loses", "lost":
			r.lost = !won
		case "r", "res", "resign", "resigns", "resigned", "resignation":
			r.resigned, r.lost = true, !won
		case "t", "time", "timeout":
			r.forfeited, r.onTime, r.lost = true, true, !won
		case "f", "forfeit", "forfeits", "forfeited":
			r.forfeited, r.lost = true, !won
		case "draw", "drawn", "tie", "jigo":
			r.draw = true
		case "result", "by", "on", "has", "is", "was", "a", "the", "game", "agreed", "agreement", "and":
		default:
			if !free {
				return result{}, false
			}
		}
	}
	if r.lost = r.lost && !won; !r.draw && !r.lost && (!won || r.subject == "") {
		return result{}, false
	}
	r.text = strings.TrimSpace(text)
	return r, true
}

// record keeps what the board cannot show, and returns a note if the board shows something else.
func (r result) record(to *Record) (note string) {
	game := to.Game
	loser := r.subject.mark(game.Variant())
	if loser == rules.None {
		loser = game.Position().Turn
	} else if !r.lost {
		loser = loser.Opponent()
	}
	claim := fmt.Sprintf("a win for %s", loser.Opponent())
	switch {
	case r.text == "":
		return ""
	case r.draw:
		claim, loser, to.Drawn = "a draw", rules.None, !game.Over()
	case r.resigned:
		to.Resigned = loser
	case r.forfeited:
		to.Forfeited, to.OnTime = loser, r.onTime
	}
	if game.Over() && game.Outcome().Winner() == loser.Opponent() || !game.Over() && (r.resigned || r.forfeited) && r.subject != "" {
		return ""
	}
	return fmt.Sprintf("the file records %s (%s), which the board does not show", claim, excerpt(r.text))
}
