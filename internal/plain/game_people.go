package plain

import (
	"tictactoe/internal/flow"
	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
)

// namesIn returns what to call the players, by seat. A player keeps the name
// whichever mark they come to play.
func namesIn(state flow.State) [2]string {
	if !state.AgainstComputer() {
		return phrase.Players(state)
	}
	return [2]string{
		match.Host:  phrase.Number(state.Round, match.Host),
		match.Guest: "Computer (" + phrase.Level(state.Computer.Level) + ")",
	}
}

// welcome says which room has been entered, and how to come to it.
func (g *game) welcome() {
	room := g.state.Room
	if g.state.Sides == match.Neither {
		g.out.sayf("You are watching room %s.", room.Name)
		return
	}

	if room.Challenged.Name != "" {
		g.out.sayf("You have challenged %s to %s.", room.Challenged.Name, phrase.Terms(g.state.Terms()))
		g.out.say("To take that back, type withdraw.")
		return
	}

	if g.state.Over() {
		g.out.sayf("Your game in room %s has ended.", room.Name)
		return
	}

	switch {
	case g.state.Hosting():
		g.tellInvitation()
		return
	case g.state.Invited():
		g.out.say("If your connection drops, the same command brings you back to your seat.")
		return
	}

	g.out.sayf("Room %s. A friend joins with: %s", room.Name, phrase.Invitation(room))
	if rejoin := phrase.Rejoin(room); rejoin != "" {
		g.out.say("Rejoin (keep it private): " + rejoin)
	}
}

// tellInvitation gives the command on a line of its own. No other line begins with "ssh", so a script can find it.
func (g *game) tellInvitation() {
	commands := phrase.Invitations(g.state)

	g.out.say(phrase.Listening(g.state.Reach))
	g.out.say("Send your friend this command:")
	g.out.say(commands[0])
	for _, other := range commands[1:] {
		g.out.say("Or, by another address: " + other)
	}
	for _, line := range phrase.Reachable(g.state.Reach) {
		g.out.say(line)
	}
}

// tellPeople passes on what is new about the people at the game.
func (g *game) tellPeople(before flow.State) {
	state := g.state

	introducing := needsIntroduction(before, state)
	if introducing {
		g.introduce()
	}

	news := phrase.News(state)
	if news == phrase.News(before) || state.Over() {
		return
	}

	// "Side:" alone would not say what is asked, or how long is left for it.
	if state.SideChoices() != nil {
		g.announced = false
	}

	switch {
	case state.Room.Claim != match.Nothing:
		g.out.say(news + " To do so, type claim.")
	case state.Awaits(state.Sides):
		g.out.say(news + " Type yes or no.")
	case news != "":
		g.out.say(news)
	case !introducing && state.Room.Players != before.Room.Players:
		g.out.say("Both players are here.")
	}
}

// needsIntroduction reports whether a step has made it news who plays which mark.
func needsIntroduction(before, after flow.State) bool {
	if after.Opening == match.Swap2 {
		if !after.Choices.Made {
			return false
		}
		if !before.Choices.Made {
			return true
		}
	}

	if after.Sides == match.Both || after.Room.Waiting {
		return false
	}
	return !before.Open || namesIn(after) != namesIn(before) || after.First != before.First
}

// introduce says who plays which mark.
func (g *game) introduce() {
	state := g.state
	for _, seat := range match.Seats {
		name := namesIn(state)[seat]
		if state.Sides == seat.Sides() {
			name += " (you)"
		}
		g.out.sayf("%s is %s.", state.Mark(seat), name)
	}
}
