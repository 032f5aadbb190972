package model

import (
	"tictactoe/internal/command"
	"tictactoe/internal/flow"
	"tictactoe/internal/phrase"
	"tictactoe/internal/room"
	"tictactoe/internal/screenio"
)

// commandFor returns what choosing somebody does.
func (s *lobbyScreen) commandFor(person room.Person) command.ID {
	switch {
	case person.ID == s.lobby.Self:
		return command.Rename
	case person.HasSeatToGive():
		return command.Join
	case person.InOpenRoom():
		return command.Watch
	}
	return command.Challenge
}

// approach challenges somebody, joins them or watches them, or says why not.
func (s *lobbyScreen) approach(person room.Person, how command.ID) reply {
	inPrivate := !person.InOpenRoom() && (person.Status == room.Playing || person.Status == room.Waiting)

	switch {
	case how == command.Watch && person.InOpenRoom():
		return startEffect(flow.JoinListed{Room: person.Room, WatchOnly: true})
	case how == command.Watch && !inPrivate:
		return warn(person.Name + " is not playing anybody.")
	case inPrivate:
		return warn(phrase.Doing(person))
	case how == command.Join && person.InOpenRoom():
		return s.joinPerson(person)
	}
	return startEffect(screenio.CheckChallenge{Whom: person})
}

// joinPerson asks first on other terms, since the person may have been free an instant ago.
func (s *lobbyScreen) joinPerson(person room.Person) reply {
	if !s.choices.terms().Like(person.Room.Terms) {
		return s.askAbout(person.Room)
	}
	return startEffect(flow.JoinListed{Room: person.Room})
}

// askForTerms shows those of a challenge, if one can be made.
func (s *lobbyScreen) askForTerms(checked screenio.ChallengeChecked) reply {
	if checked.Refusal != nil {
		return warn(phrase.Sentence(checked.Refusal))
	}

	s.challenged = checked.Whom
	return askForChallenge(checked.Whom.Name, s.choices)
}
