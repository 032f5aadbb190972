package coach

import (
	_ "embed"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"sync"

	"tictactoe/internal/movelist"
	"tictactoe/rules"
)

var (
	//go:embed lessons.tsv
	lessonTable string
	//go:embed puzzles.tsv
	puzzleTable string
	//go:embed classic.tsv
	classicTable string

	// Lessons returns the lessons, in order. They are shared, so change none.
	Lessons = sync.OnceValue(func() []Puzzle { return builtIn(lessonTable) })
	// Puzzles does the same for the built-in puzzles, which are in the order in which they were composed.
	Puzzles = sync.OnceValue(func() []Puzzle { return builtIn(puzzleTable) })
	// ClassicPuzzles does it for those at 3x3, which have no rating.
	ClassicPuzzles = sync.OnceValue(func() []Puzzle { return builtIn(classicTable) })
)

// The columns of a table. Only a lesson has the last two, and its rating is 0.
const (
	idColumn = iota
	sizeColumn
	rulesColumn
	goalColumn
	winInColumn
	themeColumn
	ratingColumn
	solutionsColumn
	movesColumn
	titleColumn
	textColumn
)

func builtIn(table string) []Puzzle {
	puzzles, _ := ParsePuzzles(table) // a test reads the built-in tables too
	return puzzles
}

// ParsePuzzles reads a table, which has a puzzle on each line.
func ParsePuzzles(table string) ([]Puzzle, error) {
	puzzles := make([]Puzzle, 0, strings.Count(table, "\n"))
	for line := range strings.Lines(table) {
		puzzle, err := parseRow(line)
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", len(puzzles)+1, err)
		}
		puzzles = append(puzzles, puzzle)
	}
	return puzzles, nil
}

func parseRow(line string) (Puzzle, error) {
	fields := strings.Split(strings.TrimSpace(line), "\t")
	isLesson := len(fields) == textColumn+1
	if len(fields) != movesColumn+1 && !isLesson {
		return Puzzle{}, fmt.Errorf("a puzzle has %d columns, not %d", movesColumn+1, len(fields))
	}

	game, gameErr := parsePosition(fields)
	winIn, winInErr := strconv.Atoi(fields[winInColumn])
	rating, ratingErr := strconv.Atoi(fields[ratingColumn])
	solutions, solutionsErr := movelist.Parse(fields[solutionsColumn])
	if len(solutions) == 0 {
		solutionsErr = errors.New("a puzzle needs a solution")
	}

	puzzle := Puzzle{
		ID:        fields[idColumn],
		Game:      game,
		Goal:      Goal(fields[goalColumn]),
		WinIn:     winIn,
		Solutions: solutions,
		MinChance: 1,
		Theme:     Theme(fields[themeColumn]),
		Rating:    rating,
	}
	if isLesson {
		puzzle.Title = fields[titleColumn]
		puzzle.Text = fields[textColumn]
	}
	return puzzle, errors.Join(gameErr, winInErr, ratingErr, solutionsErr)
}

func parsePosition(fields []string) (rules.Game, error) {
	var set rules.RuleSet
	setErr := set.UnmarshalText([]byte(fields[rulesColumn]))
	variant, sizeErr := rules.ParseVariant(fields[sizeColumn])
	moves, movesErr := movelist.Parse(fields[movesColumn])

	err := errors.Join(setErr, sizeErr, movesErr)
	if err != nil {
		return rules.Game{}, err
	}

	game := rules.New(variant.WithRules(set))
	for _, move := range moves {
		game, err = game.Play(move)
		if err != nil {
			return rules.Game{}, err
		}
	}
	return game, nil
}

// TableRow returns the line that ParsePuzzles reads as a composed puzzle.
func (p Puzzle) TableRow() string {
	fields := []string{
		idColumn:        p.ID,
		sizeColumn:      strconv.Itoa(p.Game.Variant().Rows()),
		rulesColumn:     p.Game.Variant().Rules().String(),
		goalColumn:      string(p.Goal),
		winInColumn:     strconv.Itoa(p.WinIn),
		themeColumn:     string(p.Theme),
		ratingColumn:    strconv.Itoa(p.Rating),
		solutionsColumn: movelist.Spell(p.Solutions),
		movesColumn:     movelist.Spell(p.Game.Moves()),
	}
	return strings.Join(fields, "\t") + "\n"
}
