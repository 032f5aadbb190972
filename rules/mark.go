package rules

// Mark is what stands on a square.
type Mark uint8

// The marks. The zero value is an empty square.
const (
	None Mark = iota
	X
	O
)

// Opponent returns the other player's mark, and None for None.
func (m Mark) Opponent() Mark {
	switch m {
	case X:
		return O
	case O:
		return X
	default:
		return None
	}
}

// String returns "X", "O", or a space for None.
func (m Mark) String() string {
	switch m {
	case X:
		return "X"
	case O:
		return "O"
	default:
		return " "
	}
}
