package view

import "slices"

const (
	// fieldGutter is the columns before a label, for the arrow of the focus.
	fieldGutter = 2
	labelWidth  = 8
	// maxLabelGap is how much further off the values stand, if they can spare it.
	maxLabelGap = 2
	// valuesWidth is what the values of a line are designed for. The second of two stands at secondColumn.
	valuesWidth  = 27
	secondColumn = 12
	// fewOptions is the most options that are worth narrowing the labels for.
	fewOptions = 3
)

// fieldSpacing is the space round fields.
type fieldSpacing struct {
	// field and group are the blank lines above each field, and above each group of them.
	field, group int
	// overhang is the columns beyond the fields' own that a row of three options may use.
	overhang int
}

func (s fieldSpacing) above(f Field) int {
	switch {
	case f.Under:
		return 0
	case f.Apart:
		return s.field + s.group
	}
	return s.field
}

// fieldLines returns the line of each field, counted from 0.
func fieldLines(fields []Field, spacing fieldSpacing) []int {
	lines := make([]int, len(fields))
	for i := 1; i < len(fields); i++ {
		lines[i] = lines[i-1]
		if !fields[i].Beside {
			lines[i] += 1 + spacing.above(fields[i])
		}
	}
	return lines
}

func fieldsHeight(fields []Field, spacing fieldSpacing) int {
	if len(fields) == 0 {
		return 0
	}
	return slices.Max(fieldLines(fields, spacing)) + 1
}

// fields draws fields from the top of an area. It leaves out the first lines if
// the focused field would not show otherwise.
func (c *canvas) fields(area rect, fields []Field, spacing fieldSpacing) {
	lines := fieldLines(fields, spacing)
	hidden := 0
	if focused := slices.IndexFunc(fields, func(f Field) bool { return f.Focused }); focused >= 0 {
		hidden = max(lines[focused]+1-area.h, 0)
	}

	labels := labelColumns(fields, area.w, spacing.overhang)
	for first := 0; first < len(fields); {
		end := first + 1
		for end < len(fields) && fields[end].Beside {
			end++
		}

		y := lines[first] - hidden
		if y >= 0 && y < area.h {
			line := area.line(y)
			if fields[first].mayOverhang() {
				line.w += spacing.overhang
			}
			c.fieldLine(line, labels, first, fields[first:end])
		} else {
			c.lose(fields[first].Label)
		}
		first = end
	}
}

func (f Field) mayOverhang() bool { return f.showsOptions() && len(f.Options) == fewOptions }

// labelColumns returns how much of a line lies before the values.
func labelColumns(fields []Field, lineWidth, overhang int) int {
	needed := valuesWidth
	for _, f := range fields {
		switch {
		case f.mayOverhang():
			needed = max(needed, optionsWidth(f.Options)-overhang)
		case f.showsOptions() && len(f.Options) < fewOptions:
			needed = max(needed, optionsWidth(f.Options))
		}
	}

	const least = fieldGutter + labelWidth
	columns := least + clamp(lineWidth-least-needed, 0, maxLabelGap)

	// A longer label keeps a blank column after it.
	for _, f := range fields {
		if width(f.Label) > labelWidth {
			columns = max(columns, fieldGutter+width(f.Label)+1)
		}
	}
	return columns
}

// fieldLine draws fields that share a line, under the label of the first.
func (c *canvas) fieldLine(line rect, labels, firstIndex int, fields []Field) {
	c.claim(line, Target{Part: OnField, Index: firstIndex})

	if fields[0].Label == "" {
		labels = clamp(line.w-valuesWidth, fieldGutter, labels)
	}
	focused := slices.ContainsFunc(fields, func(f Field) bool { return f.Focused })
	c.fieldLabel(line.takeLeft(labels), fields[0], focused)

	last := len(fields) - 1
	for i, f := range fields[:last] {
		c.fieldValues(line.takeLeft(secondColumn), firstIndex+i, f)
	}
	c.fieldValues(line, firstIndex+last, fields[last])
}

func (c *canvas) fieldLabel(area rect, f Field, focused bool) {
	in := ink{fg: muted}
	if focused {
		in = ink{fg: accent, bold: true}
		c.put(area.x, area.y, '›', in)
	}

	area.takeLeft(fieldGutter)
	if f.Under && area.w > labelWidth {
		area.takeLeft(1)
	}
	c.flushLeft(area, f.Label, in)
}
