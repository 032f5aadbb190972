package record

import (
	"strings"
	"unicode/utf8"

	"tictactoe/internal/study"
	"tictactoe/rules"
)

// result is how a file says that its game ended. The zero value says nothing.
type result struct {
	// text is the file's own words.
	text string
	// subject won or lost. If there is none, whoever was to move lost.
	subject side
	// won and lost are what the subject did. At most one is set.
	won, lost bool

	resigned, forfeited, onTime, draw bool
}

// scoreWords turns scores and Chinese or Japanese words into English ones.
var scoreWords = strings.NewReplacer(
	"1/2-1/2", " draw ", "½-½", " draw ", "0.5-0.5", " draw ", "和", " draw ",
	"1-0", " b wins ", "1:0", " b wins ",
	"0-1", " w wins ", "0:1", " w wins ",
	"黑", " b ", "黒", " b ", "白", " w ",
	"+", " wins ", "胜", " wins ", "勝", " wins ", "负", " loses ",
	"认输", " resigns ", "投了", " resigns ", "超时", " time ",
)

// resultWord matches a word, or else an undecodable byte with a single letter that may be its second half.
var resultWord = pattern(`[a-z]+|\x{FFFD}[a-z]\b`)

// findResult reads a result in words, or as SGF or PGN write it. It skips words that it does not know.
func findResult(text string) result {
	r, _ := parseResult(text)
	return r
}

// parseResult is findResult, and also reports whether it knew every word.
func parseResult(text string) (result, bool) {
	const longest = 200
	english := scoreWords.Replace(strings.ToLower(clip(text, longest)))

	r := result{text: strings.TrimSpace(text)}
	allKnown := true
	for _, word := range resultWord().FindAllString(english, -1) {
		if !r.takeWord(word) {
			allKnown = false
		}
	}

	namesWinner := r.won && r.subject != ""
	if !namesWinner && !r.lost && !r.draw {
		return result{}, allKnown
	}
	return r, allKnown
}

// takeWord adds what a word says, and reports whether it knows the word. The first word
// of winning or losing is about the subject: "Black wins by resignation", "Black resigns".
func (r *result) takeWord(word string) bool {
	switch word {
	case "b", "black", "w", "white", "x", "o":
		if r.subject == "" {
			r.subject = side(word[:1])
		}
	case "wins", "won", "win", "winner":
		r.won = !r.lost
	case "loses", "lost":
		r.lost = !r.won
	case "r", "res", "resign", "resigns", "resigned", "resignation":
		r.resigned = true
		r.lost = !r.won
	case "t", "time", "timeout":
		r.forfeited = true
		r.onTime = true
		r.lost = !r.won
	case "f", "forfeit", "forfeits", "forfeited":
		r.forfeited = true
		r.lost = !r.won
	case "draw", "drawn", "tie", "jigo":
		r.draw = true
	case "result", "by", "on", "has", "is", "was", "a", "the", "game", "agreed", "agreement", "and":
	default:
		return strings.ContainsRune(word, utf8.RuneError)
	}
	return true
}

func (r result) isGiven() bool { return r.text != "" }

// winner returns whom the result gives a game to, or None for a draw.
func (r result) winner(game rules.Game) rules.Mark {
	subject := r.subject.mark(game.Variant())
	switch {
	case r.draw:
		return rules.None
	case subject == rules.None:
		return game.Position().Turn.Opponent()
	case r.lost:
		return subject.Opponent()
	default:
		return subject
	}
}

// addEnding gives a record what its board cannot show.
func (r result) addEnding(to *Record) {
	winner := r.winner(to.Game)
	loser := winner.Opponent()
	to.Recorded = study.WonBy(winner)

	switch {
	case r.draw:
		to.Drawn = !to.Game.Over()
	case r.resigned:
		to.Resigned = loser
	case r.forfeited:
		to.Forfeited = loser
		to.OnTime = r.onTime
	}
}

// fits reports whether the board shows the result, or the result says who gave up an unfinished game.
func (r result) fits(game rules.Game) bool {
	if game.Over() {
		return game.Outcome().Winner() == r.winner(game)
	}
	gaveUp := r.resigned || r.forfeited
	return gaveUp && r.subject != ""
}
