package phrase

import (
	"cmp"

	"tictactoe/internal/flow"
	"tictactoe/internal/match"
	"tictactoe/internal/record"
	"tictactoe/internal/store"
	"tictactoe/internal/terminal"
)

// The labels that stand for a name.
const (
	you       = "You"
	computer  = "Computer"
	playerOne = "Player 1"
	playerTwo = "Player 2"
	freeSeat  = "(free seat)"
)

// Number names a seat by who placed the first mark, which no choice of side changes.
func Number(r match.Round, seat match.Seat) string {
	if seat == r.Opener() {
		return playerOne
	}
	return playerTwo
}

// Players returns what to call the players of the open game.
func Players(s flow.State) match.BySeat[string] {
	if !s.InRoom() {
		return Names(store.Opponent{Computer: s.Computer, Friends: s.Friends})
	}

	host := s.Room.Players[match.Host].Name
	guest := cmp.Or(s.Room.Players[match.Guest].Name, s.Room.Challenged.Name, freeSeat)
	return match.BySeat[string]{host, guest}
}

// Names returns what to call the players of a saved game.
func Names(o store.Opponent) match.BySeat[string] {
	switch o.Kind() {
	case store.Computer:
		return match.BySeat[string]{you, computer}
	case store.Online:
		return match.BySeat[string]{you, o.Name}
	}
	return numberUnnamed(o.Friends)
}

// FileNames returns what to call the players of a file's game. The host is the first to move.
func FileNames(r record.Record) match.BySeat[string] {
	var names match.BySeat[string]
	for seat, name := range r.Players {
		names[seat] = terminal.Printable(name)
	}
	return numberUnnamed(names)
}

func numberUnnamed(names match.BySeat[string]) match.BySeat[string] {
	if names[match.Host] == "" {
		names[match.Host] = playerOne
	}
	if names[match.Guest] == "" {
		names[match.Guest] = playerTwo
	}
	return names
}

// midSentence returns what a player is called after a sentence's first word.
func midSentence(name string) string {
	if name == you {
		return "you"
	}
	return name
}

// PlacedBy says who has placed a mark of a Swap2 opening.
func PlacedBy(name string) string { return "Placed by " + midSentence(name) + "." }

// PlayedBy says who has made a move, as the end of a sentence.
func PlayedBy(name string) string { return "played by " + midSentence(name) }

// SidesChosen says who plays what, once a Swap2 opening has settled that.
func SidesChosen(r match.Round, names match.BySeat[string]) string {
	playsO := midSentence(names[r.First])
	playsX := midSentence(names[r.First.Other()])
	return "The sides are chosen: O is " + playsO + ", and X is " + playsX + "."
}
