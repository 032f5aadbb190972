package gomocup

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"tictactoe/rules"
)

// parseNumbers reads exactly count numbers with commas between them.
func parseNumbers(text string, count int) ([]int, error) {
	var numbers []int
	for word := range strings.SplitSeq(text, ",") {
		number, err := strconv.Atoi(strings.TrimSpace(word))
		if err != nil {
			return nil, fmt.Errorf("%s is no number", quote(word))
		}
		numbers = append(numbers, number)
	}
	if len(numbers) != count {
		return nil, errors.New("that is the wrong count of numbers")
	}
	return numbers, nil
}

// parsePoint reads "x,y".
func parsePoint(text string) (rules.Square, error) {
	numbers, err := parseNumbers(text, 2)
	if err != nil {
		return rules.Square{}, err
	}
	return squareAt(numbers[0], numbers[1]), nil
}

// parseStone reads "x,y,owner".
func parseStone(text string) (rules.Square, owner, error) {
	numbers, err := parseNumbers(text, 3)
	if err != nil {
		return rules.Square{}, 0, err
	}
	return squareAt(numbers[0], numbers[1]), owner(numbers[2]), nil
}

// squareAt converts the protocol's coordinates, which count from 0.
func squareAt(x, y int) rules.Square { return rules.Square{Row: y + 1, Column: x + 1} }

func formatPoint(s rules.Square) string { return fmt.Sprintf("%d,%d", s.Column-1, s.Row-1) }

// formatPoints puts spaces between the points.
func formatPoints(squares []rules.Square) string {
	points := make([]string, len(squares))
	for i, square := range squares {
		points[i] = formatPoint(square)
	}
	return strings.Join(points, " ")
}

// quote makes the manager's text fit to repeat in a reply: short, and in printable ASCII.
func quote(text string) string { return fmt.Sprintf("%+.32q", text) }
