package coach

import (
	"context"
	_ "embed"
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"
	"sync"

	"tictactoe/rules"
)

// Goal is what a puzzle asks for.
type Goal string

// The goals.
const (
	Win    Goal = "win"
	Defend Goal = "defend"
)

// Puzzle is a position, in which the solver is to move.
type Puzzle struct {
	// ID names it in a player's progress. A second try during a review has none.
	ID   string
	Game rules.Game
	Goal Goal
	// WinIn counts the solver's moves to a forced win.
	WinIn int
	// Solutions is first moves that are known to be right. Others may be.
	Solutions []rules.Square
	// MinChance is the least of the solver's chances that a defence must keep. At 1, only the solutions will do.
	MinChance float64
	// Title and Text are a lesson's.
	Title, Text string
}

var (
	//go:embed lessons.tsv
	lessonTable string
	//go:embed puzzles.tsv
	puzzleTable string

	// Lessons returns the lessons, in order. They are shared, so change none.
	Lessons = sync.OnceValue(func() []Puzzle { return readPuzzles(lessonTable) })
	// Puzzles does the same for the built-in puzzles.
	Puzzles = sync.OnceValue(func() []Puzzle { return readPuzzles(puzzleTable) })
)

// readPuzzles reads lines of: id, size, goal, win in, solutions, moves, and a lesson's title and text.
// A test reads each table again, strictly.
func readPuzzles(table string) (all []Puzzle) {
	squares := func(text string) (all []rules.Square) {
		for name := range strings.FieldsSeq(text) {
			square, _ := rules.ParseSquare(name)
			all = append(all, square)
		}
		return all
	}
	for line := range strings.Lines(table) {
		f := append(strings.Split(strings.TrimSpace(line), "\t"), "", "")
		variant, _ := rules.ParseVariant(f[1])
		p := Puzzle{ID: f[0], Game: rules.New(variant), Goal: Goal(f[2]), Solutions: squares(f[4]), MinChance: 1, Title: f[6], Text: f[7]}
		p.WinIn, _ = strconv.Atoi(f[3])
		for _, move := range squares(f[5]) {
			p.Game, _ = p.Game.Play(move)
		}
		all = append(all, p)
	}
	return all
}

// Retry returns the puzzle of doing better than the move that was played in a position.
func Retry(position rules.Game, a Assessment) Puzzle {
	if a.WinIn > 0 {
		return Puzzle{Game: position, Goal: Win, WinIn: a.WinIn, Solutions: []rules.Square{a.Move}}
	}
	return Puzzle{Game: position, Goal: Defend, Solutions: []rules.Square{a.Move}, MinChance: chanceFor(position.Turn(), a.Chance) - mistakeLoss}
}

// nameOf returns an ID that stays with a position, wherever it stands in a list.
func nameOf(prefix string, game rules.Game) string {
	return fmt.Sprintf("%s-%08x", prefix, crc32.ChecksumIEEE(fmt.Append(nil, game.Variant(), game.Variant().Rules(), game.Position())))
}

// Ruling is what came of a move in a puzzle.
type Ruling struct {
	Holds bool
	// Line is the opponent's answer and what follows. A move that ends the puzzle well has none.
	Line []rules.Square
	// WinIn and LossIn are the solver's, from here, where they are proved.
	WinIn, LossIn int
}

// A ruling searches more than a review does, so that it finds again what that has found.
var rulingEffort = effort{nodes: 2 * fullNodes, whole: true}

// Judge rules on the last move of a game, which a puzzle's solver has played. The caller checks the context.
func (p *Pool) Judge(ctx context.Context, puzzle Puzzle, game rules.Game) Ruling {
	known := game.Len() == puzzle.Game.Len()+1 && slices.Contains(puzzle.Solutions, game.Last())
	if game.Over() || known && puzzle.Goal == Defend {
		return Ruling{Holds: puzzle.Goal == Defend || game.Outcome().Winner() != rules.None}
	}
	reply := p.analyse(ctx, game, rulingEffort)
	r := Ruling{Holds: known || reply.LossIn > 0, Line: reply.Line, WinIn: reply.LossIn, LossIn: reply.WinIn}
	if puzzle.Goal == Defend && reply.WinIn == 0 && 1-reply.Chance() >= puzzle.MinChance {
		return Ruling{Holds: true}
	}
	if played := (game.Len() - puzzle.Game.Len() + 1) / 2; (puzzle.Title != "" || puzzle.WinIn == 1) && played+r.WinIn > puzzle.WinIn {
		r.Holds = false // a lesson is about one way to win, and a five is not to be put off
	}
	if r.LossIn == 0 {
		r.Line = r.Line[:min(len(r.Line), 1)] // beyond the answer, the line is a guess
	}
	return r
}

// Solution returns a right move in a puzzle, or in a game that goes on from it. The caller checks the context.
func (p *Pool) Solution(ctx context.Context, puzzle Puzzle, game rules.Game) rules.Square {
	if game == puzzle.Game {
		return puzzle.Solutions[0]
	}
	return p.analyse(ctx, game, rulingEffort).Move
}
