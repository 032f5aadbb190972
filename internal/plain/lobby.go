package plain

import (
	"errors"
	"fmt"
	"strings"

	"tictactoe/internal/command"
	"tictactoe/internal/flow"
	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/internal/room"
	"tictactoe/internal/screenio"
	"tictactoe/internal/store"
	"tictactoe/internal/work"
)

var (
	errNoGame   = errors.New("there is no game here; type who, challenge and a name, or help")
	errNotAsked = errors.New("nobody is challenging you")
	errOnOrOff  = errors.New("say challenges on, or challenges off")
)

// Lobby is what a dialogue needs on a server that has one.
type Lobby struct {
	// Terms is those of the player's challenges.
	Terms match.Terms
	// NoChallenges is the player's setting, and Saves is where a change of it is kept.
	NoChallenges bool
	Saves        *store.Store
}

// parseLobbyCommand returns the command that a line is on a server, if any, and the rest of the line as it was typed.
func (d *dialogue) parseLobbyCommand(text string) (command.ID, string) {
	if d.lobby == nil {
		return command.None, ""
	}

	word, argument, _ := strings.Cut(text, " ")
	return command.InLobby.Named(strings.ToLower(word)), strings.TrimSpace(argument)
}

// lobbyCommand obeys a word that is about the server's people. Each works in any activity.
func (d *dialogue) lobbyCommand(id command.ID, argument string) error {
	switch id {
	case command.Who:
		d.tellWho(argument)
	case command.Challenge, command.Watch, command.Join:
		return d.approach(id, argument)
	case command.Withdraw:
		d.goToLobby()
	case command.Challenges:
		return d.allowChallenges(argument)
	case command.Rename:
		return d.rename(argument)
	}
	return nil
}

// refusalInLobby says why a move or a game's word does nothing there.
func refusalInLobby(id command.ID) error {
	if id == command.Accept || id == command.Decline {
		return errNotAsked
	}
	return errNoGame
}

// goToLobby leaves the open game, if there is one.
func (d *dialogue) goToLobby() {
	if d.game.state.Room.Challenged.Stands() && d.game.state.Engaged() {
		d.out.say("You have withdrawn your challenge.")
	}

	d.step(flow.Left{})
	d.activity = hall{}
	d.out.say("You are in the lobby. Type who to list people, challenge and a name, or help.")
}

// backInLobby reports whether the game has come to an end that leads to the lobby, and not out of the program.
func (d *dialogue) backInLobby() bool {
	status := d.activity.status()
	ended := status.over || status.shutOut
	return d.game.state.Room.Challenged.Failed() || (ended && d.staysInLobby)
}

// approach challenges somebody, joins them or watches them.
func (d *dialogue) approach(how command.ID, name string) error {
	if name == "" {
		return fmt.Errorf("say whom, as in: %s ann", how.Spec().LobbyWords[0])
	}
	if d.game.state.Engaged() {
		return room.ErrChallengerBusy
	}

	person, err := findPerson(d.readLobby(), name)
	if err != nil {
		return err
	}

	switch {
	case how == command.Challenge:
		return d.enter(flow.Challenge{Whom: person, Terms: d.lobby.Terms})
	case how == command.Join && person.HasSeatToGive():
		return d.enter(flow.JoinListed{Room: person.Room})
	case how == command.Watch && person.InOpenRoom():
		return d.enter(flow.JoinListed{Room: person.Room, WatchOnly: true})
	}

	d.out.sayf("%s There is nothing to %s.", phrase.Doing(person), how.Spec().LobbyWords[0])
	return nil
}

// enter goes into a room. If that is refused, the activity goes on as it was.
func (d *dialogue) enter(effect work.Effect) error {
	answer := d.answerTo(effect)

	// The serial goes on, so that late news of an earlier room is passed over.
	fresh := flow.State{Serial: d.game.state.Serial}
	if tried, _ := fresh.Step(answer, d.runner.Now()); tried.Refusal != nil {
		return tried.Refusal
	}

	d.game.state = fresh
	d.activity = d.game
	d.row = 0
	d.step(answer)
	return nil
}

func (d *dialogue) readLobby() room.Lobby {
	listed, _ := d.answerTo(screenio.ListRooms{}).(screenio.RoomsListed)
	return listed.Lobby
}

func (d *dialogue) allowChallenges(argument string) error {
	switch strings.ToLower(argument) {
	case "on":
		d.out.say("Challenges are on.")
	case "off":
		d.out.say("Challenges are off. Nobody can challenge you until you type: challenges on")
	default:
		return errOnOrOff
	}

	allowed := strings.EqualFold(argument, "on")
	d.do(screenio.AllowChallenges(allowed))
	d.lobby.Saves.ChangeSettings(func(s *store.Settings) { s.NoChallenges = !allowed })
	return nil
}

// rename only says the name, if it is given none.
func (d *dialogue) rename(name string) error {
	var effect work.Effect = screenio.Rename{Name: name}
	if name == "" {
		effect = screenio.AskName{}
	}

	known, _ := d.answerTo(effect).(screenio.NameKnown)
	if known.Refusal != nil {
		return known.Refusal
	}
	d.out.say(phrase.OwnName(known.OwnName))
	return nil
}
