package plain

import (
	"fmt"
	"slices"
	"strings"

	"tictactoe/internal/phrase"
	"tictactoe/internal/room"
)

// mostListed keeps a crowd from being read out.
const mostListed = 50

// tellWho lists the people whose names hold a text, the free ones first.
func (d *dialogue) tellWho(part string) {
	lobby := d.readLobby()
	lines := []string{fmt.Sprintf("%d online, %d playing.", lobby.Online, lobby.Playing)}

	matches := 0
	for i := range lobby.People.Len() {
		person := lobby.People.At(i)
		if !strings.Contains(strings.ToLower(person.Name), strings.ToLower(part)) {
			continue
		}

		matches++
		if matches <= mostListed {
			lines = append(lines, describePerson(person, lobby.Self))
		}
	}

	switch {
	case matches == 0:
		lines = append(lines, fmt.Sprintf("Nobody here has %q in their name.", excerpt(part)))
	case matches > mostListed:
		const more = "And %d more. To find somebody, type who and part of a name."
		lines = append(lines, fmt.Sprintf(more, matches-mostListed))
	}
	d.out.say(strings.Join(lines, "\n"))
}

func describePerson(person room.Person, self room.Identity) string {
	switch {
	case person.ID == self:
		return person.Name + " (you): " + phrase.Presence(person.Status) + "."
	case person.InOpenRoom():
		return phrase.Doing(person) + " " + phrase.Terms(person.Room.Terms) + "."
	}
	return phrase.Doing(person)
}

// findPerson returns whom the player means. Guests may share a name, and the player is meant only if nobody else is.
func findPerson(lobby room.Lobby, name string) (room.Person, error) {
	named := lobby.People.Named(name)
	if len(named) > 1 {
		named = slices.DeleteFunc(named, func(p room.Person) bool { return p.ID == lobby.Self })
	}

	switch len(named) {
	case 0:
		return room.Person{}, fmt.Errorf("nobody here is called %q; who lists those who are", excerpt(name))
	case 1:
		return named[0], nil
	}

	const several = "%d guests are called %s; the one you mean can take another name"
	return room.Person{}, fmt.Errorf(several, len(named), named[0].Name)
}
