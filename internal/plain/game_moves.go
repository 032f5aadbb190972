package plain

import (
	"github.com/charmbracelet/x/ansi"

	"tictactoe/internal/flow"
	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/rules"
)

const banner = `*******************
*   Tic-Tac-Toe   *
*******************
`

// tellMoves shows the board, and announces the moves that are new.
func (g *game) tellMoves(before flow.State) {
	position := g.state.Game
	notice, firstMove := describeChange(before, g.state)

	if g.clear {
		g.out.write(ansi.CursorHomePosition + ansi.EraseEntireScreen)
		firstMove = min(firstMove, position.Len()-1) // a quick reply must not wipe the move before it
	}

	if !before.Open {
		g.tellTerms()
	} else if g.clear {
		g.out.write(banner)
	}
	if !g.noBoard {
		g.out.sayBoard(position)
	}

	if notice != "" {
		g.out.say(notice)
	}
	for n := max(firstMove, 1); n <= position.Len(); n++ {
		g.out.say(phrase.Played(position.Rewind(n), g.out.namer(position)))
	}
	if !position.Over() && !position.Winnable() {
		g.out.say(phrase.Unwinnable)
	}
}

// describeChange returns a notice if the board has changed by anything but moves,
// and the number of the first move to announce.
func describeChange(before, after flow.State) (notice string, firstMove int) {
	lastMove := after.Game.Len()

	switch {
	case !before.Open:
		return "", lastMove
	case after.Number > before.Number:
		return "The game starts again.", 1
	case after.Number < before.Number:
		return "The last game is back.", lastMove
	case after.Game.Rewind(before.Game.Len()) != before.Game:
		return "Taken back.", lastMove
	}
	return "", before.Game.Len() + 1
}

// tellTerms heads a game that has just opened. Its goal is explained only if
// there is more to its terms than a size.
func (g *game) tellTerms() {
	terms := g.state.Terms()
	onlySize := terms == match.Terms{Variant: terms.Variant.WithRules(rules.Freestyle)}

	switch {
	case g.noBoard:
		g.out.say(phrase.Terms(terms) + ". Type board to see it, or help.")
	case onlySize:
		g.out.write(banner)
	default:
		g.out.write(banner)
		g.out.say(phrase.Terms(terms) + ".")
	}

	if !onlySize {
		g.out.say(phrase.Goal(terms.Variant))
	}
}
