package record

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"tictactoe/internal/study"
	"tictactoe/rules"
)

// xmlFieldNames is what is read of a game. RenjuNet has attributes where renjuoffline has elements.
var xmlFieldNames = []string{
	"move", "board", "moves", "info",
	"black", "white", "rule", "tournament", "date", "start_time", "end_time",
	"bresult", "winner", "winby",
}

// xmlGames makes a draft of each game element.
type xmlGames struct {
	*reading
	tables *xmlTables
	text   string

	// draft is nil outside a wanted game.
	draft *draft
	// fields has the game's attributes, and the text of its elements.
	fields map[string]string
	// inElement says which of those were elements. Their values are never numbers of a table.
	inElement map[string]bool
	// movesIn is the element from which moves have been taken.
	movesIn string
}

func (g *xmlGames) open(element string, attributes []xml.Attr) {
	if element != "game" {
		return
	}

	g.draft = g.begin()
	if g.draft == nil {
		return
	}
	g.fields = map[string]string{}
	g.inElement = map[string]bool{}
	g.movesIn = ""
	for _, a := range attributes {
		name := strings.ToLower(a.Name.Local)
		if slices.Contains(xmlFieldNames, name) {
			g.fields[name] = strings.TrimSpace(a.Value)
		}
	}
}

func (g *xmlGames) content(element string, text xml.CharData, line int) {
	const longestField = 2 * study.MaxCommentBytes
	if g.draft == nil || !slices.Contains(xmlFieldNames, element) {
		return
	}

	switch element {
	case "move", "board", "moves":
		g.takeMoves(element, string(text), line)
	default:
		if len(g.fields[element]) < longestField {
			g.fields[element] += string(text)
			g.inElement[element] = true
		}
	}
}

// takeMoves adds moves from only one element. Of renjuoffline's two, the board has the game as it stood in the end.
func (g *xmlGames) takeMoves(element, text string, line int) {
	d := g.draft
	if strings.TrimSpace(text) == "" {
		return
	}
	if element == "board" && g.movesIn == "moves" {
		*d = *g.newDraft()
		g.movesIn = ""
	}
	g.movesIn = cmp.Or(g.movesIn, element)
	if element != g.movesIn || d.fault != nil {
		return
	}

	// RenjuNet writes a pass as two dashes.
	found := scanMoves(strings.ReplaceAll(strings.ReplaceAll(text, "\n", " "), "--", " pass "))
	if found.rest != "" {
		d.fault = fmt.Errorf("line %d: %s is no move", line, excerpt(found.stuck))
		return
	}
	for _, square := range found.moves {
		d.addMove(square, line)
	}
}

func (g *xmlGames) close(element string, offset int) {
	if element != "game" || g.draft == nil {
		return
	}

	g.describe(g.draft)
	g.end(g.draft, offset, g.text)
	g.draft = nil
}

// describe fills in all but the moves.
func (g *xmlGames) describe(d *draft) {
	held := g.tables.tournaments[g.field("tournament")]
	ownDate := cmp.Or(g.field("date"), unixDate(g.field("end_time")), unixDate(g.field("start_time")))

	d.variant = new(rules.Standard())
	d.naming = namedFromBottom
	d.players = [2]string{g.player("black"), g.player("white")}
	d.result = g.result()
	d.tags = study.Tags{
		Date:  readDate(cmp.Or(ownDate, held.date)),
		Event: held.name,
		Place: g.tables.placeOf(held),
	}
	if info := g.field("info"); info != "" {
		d.steps = []study.Step{{Comment: info}}
	}

	// The rules are Renju's openings, and a few that say that they are gomoku.
	rule := cmp.Or(g.field("rule"), held.rule)
	ruleName := strings.ToLower(g.tables.nameOf("rule", rule))
	if strings.Contains(ruleName, "gomoku") {
		d.findRules(ruleName + " exact")
	} else if rule != "" {
		d.ruleSet = new(rules.Renju)
	}
}

func (g *xmlGames) field(name string) string { return strings.TrimSpace(g.fields[name]) }

func (g *xmlGames) player(colour string) string {
	if g.inElement[colour] {
		return g.field(colour)
	}
	return g.tables.nameOf("player", g.field(colour))
}

// result reads RenjuNet's score for Black, or else renjuoffline's winner and reason.
func (g *xmlGames) result() result {
	switch strings.Replace(g.field("bresult"), ",", ".", 1) {
	case "1", "1.0":
		return findResult("1-0")
	case "0", "0.0":
		return findResult("0-1")
	case "0.5":
		return findResult("draw")
	}

	winner := strings.ToLower(g.field("winner"))
	reason := strings.ToLower(g.field("winby"))
	switch {
	case winner == "black", winner == "white":
		return findResult(strings.TrimSuffix(winner+" wins by "+reason, " by "))
	case winner == "draw", reason == "draw":
		return findResult("draw")
	}
	return result{}
}

// unixDate returns the day of a count of seconds since 1970, or nothing if it is none.
func unixDate(seconds string) string {
	count, err := strconv.ParseUint(seconds, 10, 32)
	if err != nil || count == 0 {
		return ""
	}
	return time.Unix(int64(count), 0).UTC().Format(time.DateOnly)
}
