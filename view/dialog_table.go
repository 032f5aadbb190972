package view

import (
	"strings"

	"charm.land/lipgloss/v2"
)

const (
	// keyColumnGap parts the keys of a table from their labels, and its two columns from each other.
	keyColumnGap          = 2
	minWidthForTwoColumns = 60
)

// keyTable is a dialog's list of keys, each with its label.
type keyTable []Button

// keyWidth returns the columns before the labels.
func (t keyTable) keyWidth() int {
	widest := 0
	for _, entry := range t {
		widest = max(widest, width(entry.Key)+keyColumnGap)
	}
	return widest
}

// lines returns the table with its labels wrapped to a width.
func (t keyTable) lines(p *palette, columns int) []string {
	keyWidth := t.keyWidth()
	keyStyle := p.style(ink{fg: accent, bold: true}).Width(keyWidth)

	var lines []string
	for _, entry := range t {
		key := keyStyle.Render(printable(entry.Key))
		label := wrap(printable(entry.Label), columns-keyWidth)
		lines = append(lines, sideBySide([]string{key}, label)...)
	}
	return lines
}

// linesInTwoColumns is lines, with the second half of the entries beside the first.
func (t keyTable) linesInTwoColumns(p *palette, columns int) []string {
	if len(t) == 0 {
		return nil
	}
	half := (len(t) + 1) / 2
	columnWidth := (columns - keyColumnGap) / 2

	left := t[:half].lines(p, columnWidth)
	left[0] = lipgloss.PlaceHorizontal(columnWidth+keyColumnGap, lipgloss.Left, left[0]) // widens the whole block
	return sideBySide(left, t[half:].lines(p, columnWidth))
}

func sideBySide(left, right []string) []string {
	joined := lipgloss.JoinHorizontal(lipgloss.Top, strings.Join(left, "\n"), strings.Join(right, "\n"))
	return strings.Split(joined, "\n")
}
