package plain

import (
	"cmp"
	"fmt"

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

// tell says what a step has changed.
func (d *dialogue) tell(before flow.State) {
	game := d.game
	if !game.Open {
		return
	}
	if game.Game != before.Game || !before.Open {
		d.tellMoves(before)
	}
	if game.Choices != before.Choices {
		d.announced = false
	}
	if game.InRoom() && !before.Open {
		d.welcome()
	}
	d.tellPeople(before)
	if game.Refusal != nil {
		d.say(phrase.Sentence(game.Refusal))
	}
	if game.Hint.Kind != 0 && before.Hinting {
		d.say(phrase.Hint(game, phrase.Numbered))
	}
	if game.NextLevel != before.NextLevel && game.NextLevel != "" {
		d.say(phrase.NextLevel(game) + " That is --vs " + string(game.NextLevel) + ".")
	}
	switch {
	case game.Over() && (!before.Over() || !before.Open):
		d.tellResult()
	case !d.announced && !game.Over() && !game.OwnTurn() && !game.Room.Waiting:
		d.announced = true
		if !d.NoBoard || game.InRoom() {
			d.say(cmp.Or(phrase.Opening(game, names(game)), "Waiting for "+names(game)[game.Actor()]+" to move."))
		}
	}
}

// tellMoves shows the board, and announces the moves that are new.
func (d *dialogue) tellMoves(before flow.State) {
	game, known := d.game.Game, before.Game.Len()
	d.row, d.announced = 0, false
	change := ""
	switch {
	case !before.Open:
		known = game.Len() - 1
	case d.game.Number > before.Number:
		change, known = "The game starts again.", 0
	case d.game.Number < before.Number:
		change, known = "The last game is back.", game.Len()-1
	case game.Rewind(known) != before.Game:
		change, known = "Taken back.", game.Len()-1
	}
	if d.Clear {
		d.write(ansi.CursorHomePosition + ansi.EraseEntireScreen)
		known = min(known, game.Len()-2) // a quick reply must not wipe the move before it
	}
	if d.NoBoard && !before.Open {
		d.say(phrase.Terms(d.game.Terms()) + ". Type board to see it, or help.")
	} else if d.Clear || !before.Open {
		d.write(banner)
	}
	if terms := d.game.Terms(); !before.Open && phrase.ShortTerms(terms) != terms.Variant.String() {
		if !d.NoBoard {
			d.say(phrase.Terms(terms) + ".")
		}
		d.say(phrase.Goal(terms.Variant))
	}
	if !d.NoBoard {
		d.say("\n" + Grid(game))
	}
	if change != "" {
		d.say(change)
	}
	for n := max(known, 0) + 1; n <= game.Len(); n++ {
		d.say(phrase.Played(game.Rewind(n)))
	}
	if !game.Over() && !game.Winnable() {
		d.say(phrase.Unwinnable)
	}
}

func (d *dialogue) welcome() {
	room := d.game.Room
	if d.game.Sides == match.Neither {
		d.say("You are watching room " + room.Name + ".")
		return
	}
	d.say("Room " + room.Name + ". A friend joins with: " + phrase.Invitation(room))
	if phrase.Rejoin(room) != "" {
		d.say("Rejoin (keep it private): " + phrase.Rejoin(room))
	}
}

// names gives a player against the computer the name that the questions use.
func names(game flow.State) [2]string {
	if level := game.Computer.Level; level != "" {
		return [2]string{phrase.Player(game.Game.Variant(), game.Mark(match.Host)), "Computer (" + phrase.Level(level) + ")"}
	}
	return phrase.Players(game)
}

// tellPeople passes on what is new about the people at the game.
func (d *dialogue) tellPeople(before flow.State) {
	game := d.game
	introduced := game.Sides != match.Both && !game.Room.Waiting && (!before.Open || names(game) != names(before) || game.First != before.First)
	if game.Opening == match.Swap2 {
		introduced = game.Choices.Made && (introduced || !before.Choices.Made)
	}
	for _, seat := range match.Seats {
		if introduced && game.Sides == seat.Sides() {
			d.say(fmt.Sprintf("%s is %s (you).", game.Mark(seat), names(game)[seat]))
		} else if introduced {
			d.say(fmt.Sprintf("%s is %s.", game.Mark(seat), names(game)[seat]))
		}
	}
	switch news := phrase.News(game); {
	case news == phrase.News(before), game.Over():
	case game.Room.Claim != 0:
		d.say(news + " To do so, type claim.")
	case game.Awaits(game.Sides):
		d.say(news + " Type yes or no.")
	case news != "":
		d.say(news)
	case !introduced && game.Room.Players != before.Room.Players:
		d.say("Both players are here.")
	}
}

func (d *dialogue) tellResult() {
	game, winner := d.game, d.game.Winner()
	if ending := phrase.Ending(game.Round, names(game)); ending != "" {
		d.say(ending)
	}
	if winner != rules.None && game.Sides != match.Both {
		d.say(fmt.Sprintf("%s wins: %s.", winner, names(game)[game.Seat(winner)]))
	}
	if winner == rules.None || game.Sides.Has(game.Seat(winner)) {
		d.say(phrase.Verdict(game))
	}
}
