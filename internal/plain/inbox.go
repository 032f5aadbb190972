package plain

import (
	"tictactoe/internal/command"
	"tictactoe/internal/flow"
	"tictactoe/internal/phrase"
	"tictactoe/internal/room"
	"tictactoe/internal/screenio"
)

// inbox is the challenge that the player has been told of.
type inbox struct {
	challenge room.Challenge
	// answered is set once they have said yes or no to it.
	answered bool
	// linesBefore is how many lines had been read by then. None of those can be an answer.
	linesBefore int
	// watching is set while a change is waited for.
	watching bool
}

// followInbox waits for a challenge whenever one could come.
func (d *dialogue) followInbox() {
	couldCome := d.lobby != nil && !d.game.state.Engaged()

	switch {
	case couldCome && !d.inbox.watching:
		d.do(screenio.WatchInbox{Known: d.inbox.challenge})
		d.inbox.watching = true
	case !couldCome && d.inbox.watching:
		d.do(screenio.IgnoreInbox{})
		d.inbox = inbox{}
	}
}

// takeChallenge says what has changed in the inbox.
func (d *dialogue) takeChallenge(challenge room.Challenge) {
	if d.game.state.Engaged() {
		return // the news was on its way when the player sat down
	}

	if d.inbox.awaitsAnswer() {
		d.out.say(phrase.ChallengeGone(d.inbox.challenge))
	}
	if challenge.Stands() {
		d.out.say(phrase.Challenge(challenge)[0] + " Type yes or no.")
	}
	d.inbox = inbox{challenge: challenge, linesBefore: d.in.count}
}

func (i inbox) awaitsAnswer() bool { return i.challenge.Stands() && !i.answered }

// answersChallenge reports whether a line is a yes or a no to a challenge, and not to anything in the game.
func (d *dialogue) answersChallenge(next line) bool {
	id, _ := parseCommand(next.text)
	isAnswer := id == command.Accept || id == command.Decline
	return isAnswer && d.inbox.awaitsAnswer() && next.number > d.inbox.linesBefore
}

func (d *dialogue) answerChallenge(answer command.ID, in line) error {
	d.inbox.answered = true
	if answer == command.Accept {
		err := d.enter(flow.AcceptChallenge{Challenge: d.inbox.challenge})
		if err == nil {
			d.in.dropThrough(in.number) // moves for the game that was left
		}
		return err
	}

	d.do(screenio.DeclineChallenge{Challenge: d.inbox.challenge})
	d.out.say(phrase.ChallengeDeclined(d.inbox.challenge))
	return nil
}
