package phrase

import (
	"time"

	"github.com/charmbracelet/x/ansi"

	"tictactoe/internal/match"
	"tictactoe/internal/room"
)

// Presence says in a word or two whether somebody has time for a game.
func Presence(status room.Status) string {
	switch status {
	case room.Waiting:
		return "waiting"
	case room.Playing:
		return "playing"
	case room.Undisturbed:
		return "no challenges"
	}
	return "free"
}

// Doing says what somebody is doing. Of a private room it says only that it is one.
func Doing(p room.Person) string {
	players := p.Room.Players

	switch {
	case p.Status == room.Free:
		return p.Name + " is free."
	case p.Status == room.Undisturbed:
		return p.Name + " has turned challenges off."
	case p.HasSeatToGive():
		return p.Name + " waits for an opponent in an open room."
	case p.Status == room.Waiting:
		return p.Name + " is waiting for somebody."
	case !p.InOpenRoom():
		return p.Name + " is playing a private game."
	case players[match.Host] == p.Name:
		return p.Name + " is playing " + players[match.Guest] + "."
	}
	return p.Name + " is playing " + players[match.Host] + "."
}

// Challenge words what somebody is asked. Each wording is shorter than the one before.
func Challenge(c room.Challenge) []string {
	const shortName = 8

	briefly := ansi.TruncateWc(c.From, shortName, "…")
	return []string{
		c.From + " challenges you: " + Terms(c.Terms) + ".",
		c.From + " challenges you: " + ShortTerms(c.Terms),
		c.From + " asks: " + ShortTerms(c.Terms),
		c.From + ": " + ShortTerms(c.Terms) + "?",
		briefly + ": " + ShortTerms(c.Terms) + "?",
		"Play " + ShortTerms(c.Terms) + "?",
		"Play " + briefly + "?",
		briefly + "?",
	}
}

// Challenged tells a challenger what has come of it so far.
func Challenged(c room.Challenged) string {
	switch c.Outcome {
	case room.Declined:
		return c.Name + " declined your challenge."
	case room.Expired:
		return c.Name + " did not answer your challenge."
	case room.Withdrawn:
		return "Your challenge to " + c.Name + " was withdrawn."
	case room.Lapsed:
		return c.Name + " has left, or begun another game."
	}
	return "Waiting up to a minute for " + c.Name + " to answer."
}

// ChallengeGone tells whoever was asked that there is nothing more to answer.
func ChallengeGone(c room.Challenge) string {
	return "The challenge from " + c.From + " no longer stands."
}

// ChallengeDeclined confirms a refusal.
func ChallengeDeclined(c room.Challenge) string {
	return "You declined the challenge from " + c.From + "."
}

func whyUnavailable(e room.UnavailableError) string {
	switch e.Why {
	case room.HasLeft:
		return e.Name + " has left."
	case room.IsBusy:
		return e.Name + " is not free now."
	case room.WantsNone:
		return e.Name + " has turned challenges off."
	case room.HasAnother:
		return e.Name + " has another challenge to answer."
	case room.AskedFirst:
		return e.Name + " has challenged you. Answer that."
	}
	return e.Name + " was asked not long ago. You can ask in " + roughly(e.Wait) + "."
}

// roughly rounds a wait up, so that it is over when it is said to be.
func roughly(wait time.Duration) string {
	if wait <= time.Minute-time.Second {
		return Count(int((wait+time.Second-1)/time.Second), "second")
	}
	return Count(int((wait+time.Minute-1)/time.Minute), "minute")
}
