package main

import "tictactoe/internal/engine"

// classParts names the parts of a class's row in a role: one of its own, and one for each pair of its shapes.
// A class of Renju's O also has parts for being restricted, and shares the others only if it is surely allowed.
func classParts(class int, role engine.Role) []partName {
	c := engine.DescribeClass(class)
	r := int(role)
	parts := []partName{named(classPart, r, class)}

	if c.Restricted && c.StrongShapes > 0 {
		parts = append(parts,
			named(restrictedPart, r, int(c.Threat), c.Legality),
			named(restrictedShapePart, r, c.Shapes[0], c.Shapes[1]),
		)
	}
	if c.Legality != 0 {
		return parts
	}

	if c.Restricted {
		parts = append(parts, named(classPart, r, c.FreeClass))
	}
	for i, strong := range c.Shapes[:c.StrongShapes] {
		for _, lesser := range c.Shapes[i+1:] {
			parts = append(parts, named(shapesPart, r, strong, lesser))
		}
	}
	return parts
}
