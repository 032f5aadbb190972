package phrase

import "tictactoe/internal/coach"

// Withheld stands in place of the engine's advice on a game that the player has in a room.
var Withheld = Sentence(coach.ErrWithheld)
