package phrase

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"tictactoe/internal/coach"
	"tictactoe/internal/engine"
	"tictactoe/internal/match"
	"tictactoe/rules"
)

// hearing checks a reason clause by clause, from its words alone.
type hearing struct {
	// before and after are the boards on either side of the faulty move.
	before, after   tally
	mover, opponent rules.Mark
	played          rules.Square
	// board, by and square are the move that the words are about just now, and made what it is said to make.
	board  tally
	by     rules.Mark
	square rules.Square
	made   []string
	// reply is the opponent's, which makes replyMakes and wins in replyWinsIn.
	reply       rules.Square
	replyMakes  []string
	replyWinsIn int
}

// clause is a piece of a reason, and how to tell whether it is true. In its pattern,
// @ stands for a square, # for a number, and % for what a move makes.
type clause struct {
	pattern *regexp.Regexp
	holds   func(h *hearing, words []string) bool
}

func newClause(pattern string, holds func(*hearing, []string) bool) clause {
	const grade = `(?:open )?(?:two|three|four)`
	expand := strings.NewReplacer(
		"@", `([A-T]\d+)`,
		"#", `(\d+)`,
		"%", `(two `+grade+`s|an? `+grade+`(?: and an? `+grade+`)?)`,
	)
	return clause{pattern: regexp.MustCompile("^" + expand.Replace(pattern)), holds: holds}
}

// shortWin is the longest that is searched in full on a large board, and wholeGame is enough for any at 3x3.
const shortWin, wholeGame = 2, 5

var clauses = []clause{
	newClause(`@ would have won at once`, func(h *hearing, w []string) bool {
		return h.better(w[0]) && h.board.winsAt(h.square, h.by)
	}),
	newClause(`@ would have forced a win in #`, func(h *hearing, w []string) bool {
		return h.better(w[0]) && h.winsIn(w[1])
	}),
	newClause(`Now [OX] can win at @`, func(h *hearing, w []string) bool {
		h.replyWinsIn = 1
		return h.replies(w[0]) && h.board.winsAt(h.square, h.by)
	}),
	newClause(`Now [OX] has a forced win in #(?::|, starting at) @`, func(h *hearing, w []string) bool {
		h.replyWinsIn, _ = strconv.Atoi(w[0])
		return h.replies(w[1]) && h.winsIn(w[0])
	}),
	newClause(`Now [OX] can play @`, func(h *hearing, w []string) bool { return h.replies(w[0]) }),
	newClause(`It makes %, but [OX] can block at @`, func(h *hearing, w []string) bool {
		return h.before.makes(h.played, h.mover, gradesIn(w[0])) && h.replies(w[1]) && h.blocks()
	}),
	newClause(`, where [OX] would make five`, func(h *hearing, _ []string) bool { return h.after.winsAt(h.reply, h.mover) }),
	newClause(`, where [OX] would make %`, func(h *hearing, w []string) bool {
		return h.after.makes(h.reply, h.mover, gradesIn(w[0]))
	}),
	newClause(`, with the line from @ to @`, func(h *hearing, w []string) bool {
		g := h.board.with(h.square, h.by).groupBetween(squareOf(w[0]), squareOf(w[1]), h.by)
		return len(g.marks) > 0 && slices.Equal(g.marks, h.board.winningLine(h.square, g.way, h.by))
	}),
	newClause(`(?:: it|, which) makes five(?: \(@ to @\))?`, func(h *hearing, _ []string) bool {
		return h.board.winsAt(h.square, h.by)
	}),
	newClause(`: it stops [OX] making five there`, func(h *hearing, _ []string) bool {
		return h.after.winsAt(h.square, h.opponent)
	}),
	newClause(`(?:: it|, which)? makes %`, func(h *hearing, w []string) bool {
		h.made = gradesIn(w[0])
		if h.by == h.opponent {
			h.replyMakes = h.made
		}
		return h.board.makes(h.square, h.by, h.made)
	}),
	newClause(` \(@ to @(?: and @ to @)?\)`, (*hearing).spansHold),
	newClause(`, and O may not block at @`, func(h *hearing, w []string) bool {
		threatened := h.board.with(h.square, h.by)
		return threatened.winsAt(squareOf(w[0]), h.by) && !threatened.mayPlay(squareOf(w[0]), rules.O)
	}),
	newClause(`If [OX] (?:answers|then takes) @, (?:then|next comes) @(?: follows)?`, (*hearing).goesOn),
	newClause(`(?:Better was to take|Taking) @ first(?: looks better)?`, func(h *hearing, w []string) bool {
		return h.better(w[0]) && h.square == h.reply
	}),
	newClause(`Better was @`, func(h *hearing, w []string) bool { return h.better(w[0]) && h.lastsLonger() }),
	newClause(`@ looks better`, func(h *hearing, w []string) bool { return h.better(w[0]) }),
	newClause(`The game was already lost, but @ holds out longer`, func(h *hearing, w []string) bool {
		return h.better(w[0]) && h.lastsLonger()
	}),
	newClause(`: it stops that`, func(h *hearing, _ []string) bool {
		stopped := h.board.with(h.square, h.by)
		if h.after.winsAt(h.reply, h.opponent) {
			return !stopped.winsAt(h.reply, h.opponent)
		}
		return len(h.replyMakes) > 0 && !stopped.makes(h.reply, h.opponent, h.replyMakes)
	}),
	newClause(`: it stops [OX] making % there`, func(h *hearing, w []string) bool {
		return h.after.makes(h.square, h.opponent, gradesIn(w[0]))
	}),

	// These are of 3x3.
	newClause(`[OX] could have won (?:at|with) @`, func(h *hearing, w []string) bool {
		return h.better(w[0]) && h.board.winsBy(h.square, h.by, wholeGame)
	}),
	newClause(`Now [OX] can win with @`, func(h *hearing, w []string) bool {
		h.replyWinsIn = shortWin
		return h.replies(w[0]) && h.board.winsBy(h.square, h.by, wholeGame)
	}),
	newClause(`, in line with @ and @`, func(h *hearing, w []string) bool {
		return slices.ContainsFunc(ways, func(way rules.Square) bool {
			line := h.board.winningLine(h.square, way, h.by)
			return slices.Contains(line, squareOf(w[0])) && slices.Contains(line, squareOf(w[1]))
		})
	}),
	newClause(`It makes two ways to win: at @ or at @`, func(h *hearing, w []string) bool {
		forked := h.board.with(h.square, h.by)
		return w[0] != w[1] && forked.winsAt(squareOf(w[0]), h.by) && forked.winsAt(squareOf(w[1]), h.by)
	}),
	newClause(`A safe square was @`, func(h *hearing, w []string) bool {
		return h.better(w[0]) && !h.board.with(h.square, h.by).canWin(h.opponent, wholeGame)
	}),
	newClause(`That was the square to block`, func(h *hearing, _ []string) bool {
		return h.better(h.reply.String()) && h.lastsLonger()
	}),
	newClause(`@ would last longer`, func(h *hearing, w []string) bool { return h.better(w[0]) && h.lastsLonger() }),

	newClause(`\. ?`, func(*hearing, []string) bool { return true }),
}

func squareOf(name string) rules.Square {
	square, _ := rules.ParseSquare(name) // the pattern has matched
	return square
}

// gradesIn splits words such as "a four and an open three" or "two fours".
func gradesIn(words string) []string {
	if grade, isPair := strings.CutPrefix(words, "two "); isPair {
		return slices.Repeat([]string{strings.TrimSuffix(grade, "s")}, 2)
	}

	var grades []string
	for part := range strings.SplitSeq(words, " and ") {
		_, grade, _ := strings.Cut(part, " ")
		grades = append(grades, grade)
	}
	return grades
}

// turnTo makes a move the one that the words are about, and reports whether it is legal.
func (h *hearing) turnTo(board tally, by rules.Mark, name string) bool {
	h.board = board
	h.by = by
	h.square = squareOf(name)
	return board.mayPlay(h.square, by)
}

func (h *hearing) better(name string) bool {
	return h.turnTo(h.before, h.mover, name) && h.after.isFree(h.square)
}

func (h *hearing) replies(name string) bool {
	h.reply = squareOf(name)
	return h.turnTo(h.after, h.opponent, name)
}

func (h *hearing) goesOn(words []string) bool {
	winner := h.by
	legal := h.turnTo(h.board.with(h.square, winner), winner.Opponent(), words[0])
	legal = legal && h.turnTo(h.board.with(h.square, h.by), winner, words[1])
	return legal && (!h.board.variant.IsClassic() || h.board.winsBy(h.square, winner, wholeGame))
}

// winsIn takes a long win on trust: the engine's own tests check those.
func (h *hearing) winsIn(number string) bool {
	moves, _ := strconv.Atoi(number)
	return moves > shortWin || h.board.winsBy(h.square, h.by, moves)
}

func (h *hearing) lastsLonger() bool {
	return !h.board.with(h.square, h.by).canWin(h.opponent, min(h.replyWinsIn, shortWin))
}

// blocks reports whether the move spoils a four or an open three that the faulty one made.
func (h *hearing) blocks() bool {
	blocked := h.board.with(h.square, h.by)
	return slices.ContainsFunc(h.board.groupsThrough(h.played), func(g group) bool {
		forces := func(t tally) bool { return t.is(g, "four") || t.is(g, "open three") }
		return forces(h.board) && !forces(blocked)
	})
}

func (h *hearing) spansHold(ends []string) bool {
	made := h.board.with(h.square, h.by)
	for i, grade := range h.made {
		g := made.groupBetween(squareOf(ends[2*i]), squareOf(ends[2*i+1]), h.by)
		if !slices.Contains(g.marks, h.square) || !made.is(g, grade) {
			return false
		}
	}
	return true
}

// falsePart returns the rest of a reason from the first clause that is not true or not known, or nothing.
func falsePart(fault coach.Fault, reason string) string {
	mover := fault.Position.Turn()
	before := tallyOf(fault.Position)
	h := &hearing{
		before:   before,
		after:    before.with(fault.Played, mover),
		mover:    mover,
		opponent: mover.Opponent(),
		played:   fault.Played,
	}

	for reason != "" {
		i := slices.IndexFunc(clauses, func(c clause) bool { return c.pattern.MatchString(reason) })
		if i < 0 {
			return reason
		}

		words := clauses[i].pattern.FindStringSubmatch(reason)
		if !clauses[i].holds(h, words[1:]) || namesWrongSide(h, words[0]) {
			return reason
		}
		reason = reason[len(words[0]):]
	}
	return ""
}

func namesWrongSide(h *hearing, words string) bool {
	if rest, isReply := strings.CutPrefix(words, "Now "); isReply {
		return !strings.HasPrefix(rest, h.opponent.String())
	}
	return strings.Contains(words, "could have won") && !strings.HasPrefix(words, h.mover.String())
}

var squareName = regexp.MustCompile(`[A-T]\d+`)

// namesAnotherSquare reports whether a reason has a square besides the move played and the better one.
func namesAnotherSquare(fault coach.Fault, reason string) bool {
	return slices.ContainsFunc(squareName.FindAllString(reason, -1), func(name string) bool {
		return squareOf(name) != fault.Played && squareOf(name) != fault.Move
	})
}

func plainReason(fault coach.Fault) string {
	return Reason(fault, match.BySeat[string]{"Ann", "Bo"}, rules.Square.String)
}

func anyMove(game rules.Game, random *rand.Rand) rules.Square {
	squares := slices.Collect(game.Variant().Squares())
	for {
		square := squares[random.IntN(len(squares))]
		if _, err := game.Play(square); err == nil {
			return square
		}
	}
}

// randomReview reviews a game of random moves. On a large board a search would be slow, so
// each move is given a verdict and a random better one. What is counted must be true of any.
func randomReview(t *testing.T, variant rules.Variant, random *rand.Rand) coach.Review {
	const longest = 40
	chanceOfO := map[rules.Mark]float64{rules.O: 0.7, rules.X: 0.3}

	game := rules.New(variant)
	var assessments []coach.Assessment
	for !game.Over() && game.Len() < longest {
		best := engine.Result{Move: anyMove(game, random)}
		assessments = append(assessments, coach.Assessment{Done: true, Chance: chanceOfO[game.Turn()], Result: best})
		game, _ = game.Play(anyMove(game, random))
	}

	if variant.IsClassic() {
		return reviewOf(t, match.New(game, match.Host).Round)
	}
	round := match.New(game.Rewind(game.Len()-1), match.Host).Round
	return coach.NewReview(round, match.Both).With(assessments)
}

func TestEveryReasonIsTrueAndMostNameAnotherSquare(t *testing.T) {
	small, _ := rules.FiveInARow(8, 8)
	variants := slices.Repeat([]rules.Variant{rules.Classic()}, 12)
	for _, set := range slices.Repeat(rules.RuleSets(), 2) {
		variants = append(variants, small.WithRules(set))
	}

	random := rand.New(rand.NewPCG(1, 1))
	faults := 0
	naming := 0
	for _, variant := range variants {
		for _, fault := range faultsIn(randomReview(t, variant, random)) {
			faults++
			reason := plainReason(fault)
			if namesAnotherSquare(fault, reason) {
				naming++
			}
			if part := falsePart(fault, reason); part != "" {
				t.Errorf("%v, %v after %v: %q is false from %q",
					variant.Rules(), fault.Played, fault.Position.Moves(), reason, part)
			}
		}
	}

	if faults < 200 || 4*naming < 3*faults {
		t.Errorf("%d of %d reasons name another square", naming, faults)
	}
}
