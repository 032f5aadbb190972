package plain

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"tictactoe/internal/coach"
	"tictactoe/internal/command"
	"tictactoe/internal/flow"
	"tictactoe/internal/phrase"
	"tictactoe/rules"
)

var errUselessWord = errors.New("that word does nothing here; help lists those that do")

// parseCommand returns the command that a line is, if any, and its argument.
// Only "row" takes one: "n 9" is a square, though "n" alone means no.
func parseCommand(text string) (command.ID, string) {
	word, argument, _ := strings.Cut(strings.ToLower(text), " ")
	id := command.InGame.Named(word)
	if argument != "" && id != command.Row {
		return command.None, ""
	}
	return id, strings.TrimSpace(argument)
}

// choosesSide reports whether a command is one of the choices of Swap2.
func choosesSide(id command.ID) bool {
	return id == command.TakeO || id == command.TakeX || id == command.PlaceMore
}

// command obeys a word. Those that only tell something are answered here.
func (d *dialogue) command(id command.ID, argument string) error {
	if !d.activity.knows(id) {
		return errUselessWord
	}

	position := d.activity.status().position
	switch id {
	case command.Help:
		d.tellHelp()
	case command.Board:
		d.out.sayBoard(position)
	case command.LastMove:
		d.out.say(phrase.Played(position, d.out.namer(position)))
	case command.Marks:
		d.out.sayMarks(position)
	case command.Row:
		return d.tellRow(position, argument)
	case command.Threats:
		return d.tellThreats(position)
	case command.Analyse:
		return d.studyOpenGame()
	case command.Exit:
		d.quit = true
		d.step(flow.Left{})
	default:
		d.step(flow.Asked{Command: id})
	}
	return nil
}

func (d *dialogue) tellHelp() {
	if !d.activity.status().inLobby {
		d.out.say("To move, give a row and a column, on one line or two, or a square such as b2.")
	}
	for _, id := range command.InGame.Commands() {
		if d.activity.knows(id) {
			spec := id.Spec()
			d.out.sayf("%s: %s.", spec.Words[0], cmp.Or(spec.LongHelp, spec.Help))
		}
	}
	if d.activity.status().studying {
		d.tellStudyHelp()
	} else if d.lobby != nil {
		d.tellLobbyHelp()
	}
}

func (d *dialogue) tellLobbyHelp() {
	for _, id := range command.InLobby.Commands() {
		d.out.sayf("%s: %s.", id.Spec().LobbyWords[0], id.Spec().LongHelp)
	}
	d.out.sayf("Answer a challenge with yes or no. Your own are for %s.", phrase.Terms(d.lobby.Terms))
}

func (d *dialogue) tellRow(position rules.Game, argument string) error {
	rows := rowsOf(position.Variant())
	row, err := rows.parse(argument)
	if err != nil {
		return fmt.Errorf("give row a number from 1 to %d, as in: row 2", rows.highest)
	}

	d.out.sayf("Row %d: %s.", row, marksInRow(position, d.out.numbering.Row(position.Variant(), row)))
	return nil
}

func (d *dialogue) tellThreats(position rules.Game) error {
	if d.activity.status().inRoom {
		return flow.ErrHelpInRoom
	}

	threats := phrase.Threats(position, coach.ThreatsIn(position), d.out.namer(position))
	if threats == "" {
		threats = "There is no threat on the board."
	}
	d.out.say(threats)
	return nil
}
