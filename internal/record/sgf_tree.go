package record

import (
	"strings"

	"tictactoe/internal/study"
	"tictactoe/rules"
)

// atStart is the index of the stone that a game's first one follows.
const atStart = -1

// sgfTree collects a game's stones and comments in the order of the file, which has the main line first.
type sgfTree struct {
	stones []stone
	// mainLength counts the stones of the main line, once inVariations is set.
	mainLength   int
	inVariations bool

	// latest is the index of the last stone of the present line, and forks has that for each open bracket.
	latest int
	forks  []int

	// held is the comments of a node, whose move may be still to come. None of these is decoded yet.
	held         []string
	startComment []string
	commentBytes int
	// excess is set if something was over a bound.
	excess bool
}

func (t *sgfTree) openBranch() {
	t.endNode()
	t.forks = append(t.forks, t.latest)
}

func (t *sgfTree) closeBranch() {
	t.attachComments()
	if !t.inVariations {
		t.inVariations = true
		t.mainLength = len(t.stones)
	}

	last := len(t.forks) - 1
	t.latest = t.forks[last]
	t.forks = t.forks[:last]
}

// endNode attaches a node's comments, unless they introduce a variation: then they go with its first move.
func (t *sgfTree) endNode() {
	introduces := len(t.forks) > 1 && t.forks[len(t.forks)-1] == t.latest
	if !introduces {
		t.attachComments()
	}
}

func (t *sgfTree) attachComments() {
	if t.latest == atStart {
		t.startComment = append(t.startComment, t.held...)
	} else {
		latest := &t.stones[t.latest]
		latest.comments = append(latest.comments, t.held...)
	}
	t.held = t.held[:0]
}

func (t *sgfTree) addComment(raw string) {
	// A file may spend two bytes on one, by an escape.
	const mostBytes, longest = 2 * study.MaxTextBytes, 2*study.MaxCommentBytes + 1
	switch {
	case strings.TrimSpace(raw) == "":
	case t.commentBytes > mostBytes, t.isFull():
		t.excess = true
	default:
		raw = clip(raw, longest)
		t.held = append(t.held, raw)
		t.commentBytes += len(raw)
	}
}

func (t *sgfTree) addStone(s stone) {
	if t.isFull() {
		t.excess = true
		return
	}

	// In a file with no semicolons, a comment follows its move.
	if t.latest != atStart && t.stones[t.latest].node == s.node {
		t.attachComments()
	}
	s.follows = t.latest
	t.latest = len(t.stones)
	t.stones = append(t.stones, s)
}

// isFull allows for stones that are set up, and for moves that a file repeats.
func (t *sgfTree) isFull() bool { return len(t.stones) >= 2*study.MaxMoves }

// addSteps gives the draft the comments and variations. The main line's first stones are set up, and so are no moves.
func (r *sgfReader) addSteps(setUp int, first side) {
	const cutOff = -1
	if len(r.stones) == r.mainLength && r.commentBytes == 0 {
		return
	}

	r.addStep(0, rules.Square{}, r.startComment)
	numbers := make([]int, len(r.stones))
	for i, s := range r.stones {
		if i < setUp {
			r.addStep(0, rules.Square{}, s.comments)
			continue
		}

		before := 0
		if s.follows != atStart {
			before = numbers[s.follows]
		}
		afterSetUp := s.follows >= setUp-1
		isMove := !r.isPass(s) && !r.sharesSetUpNode(s) && s.by == mover(first, before)
		if before == cutOff || !afterSetUp || !isMove {
			numbers[i] = cutOff
			r.noteCut(i)
			continue
		}

		numbers[i] = before + 1
		r.addStep(numbers[i], s.square, s.comments)
	}

	if r.excess {
		r.note(StudyTooLarge)
	}
}

// noteCut notes a stone that is left out, unless it is on the main line, whose passes have a note of their own.
func (r *sgfReader) noteCut(index int) {
	if index >= r.mainLength {
		r.note(VariationsCut)
	}
}

// sharesSetUpNode reports whether a stone is one of several that are set up at once.
func (r *sgfReader) sharesSetUpNode(s stone) bool {
	return s.setUp && s.follows != atStart && r.stones[s.follows].node == s.node
}

func (r *sgfReader) addStep(number int, move rules.Square, comments []string) {
	texts := make([]string, len(comments))
	for i, raw := range comments {
		texts[i] = r.text(raw)
	}
	r.steps = append(r.steps, study.Step{Number: number, Move: move, Comment: strings.Join(texts, "\n")})
}
