package coach

import (
	_ "embed"
	"strconv"
	"strings"
	"sync"

	"tictactoe/rules"
)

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

// The columns of a table. Only a lesson has the last two.
const (
	idColumn = iota
	sizeColumn
	goalColumn
	winInColumn
	solutionsColumn
	movesColumn
	titleColumn
	textColumn
)

func readPuzzles(table string) []Puzzle {
	var puzzles []Puzzle
	for line := range strings.Lines(table) {
		puzzles = append(puzzles, readPuzzle(line))
	}
	return puzzles
}

// readPuzzle reads one line of a table. It ignores errors, since the tables are
// built in and a test reads them again, strictly.
func readPuzzle(line string) Puzzle {
	fields := strings.Split(strings.TrimSpace(line), "\t")
	variant, _ := rules.ParseVariant(fields[sizeColumn])
	winIn, _ := strconv.Atoi(fields[winInColumn])

	game := rules.New(variant)
	for _, move := range readSquares(fields[movesColumn]) {
		game, _ = game.Play(move)
	}

	puzzle := Puzzle{
		ID:        fields[idColumn],
		Game:      game,
		Goal:      Goal(fields[goalColumn]),
		WinIn:     winIn,
		Solutions: readSquares(fields[solutionsColumn]),
		MinChance: 1,
	}
	if len(fields) > titleColumn {
		puzzle.Title = fields[titleColumn]
		puzzle.Text = fields[textColumn]
	}
	return puzzle
}

func readSquares(names string) []rules.Square {
	var squares []rules.Square
	for name := range strings.FieldsSeq(names) {
		square, _ := rules.ParseSquare(name)
		squares = append(squares, square)
	}
	return squares
}
