package model

// wrap brings an index into a ring of n, from either side.
func wrap(index, n int) int { return (index%n + n) % n }

// clamp brings a number into a range. An empty range gives its low end.
func clamp(n, low, high int) int { return max(low, min(n, high)) }
