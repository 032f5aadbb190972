package phrase

import (
	"net"

	"tictactoe/internal/flow"
	"tictactoe/internal/match"
	"tictactoe/internal/room"
	"tictactoe/internal/work"
	"tictactoe/rules"
)

// OtherNetwork says what to do if an invited friend cannot reach this machine.
const OtherNetwork = "Not on the same network? Use a VPN, or forward the port on your router."

// Invitations returns a command for each of the host's addresses, the likeliest first.
func Invitations(s flow.State) []string {
	var commands []string
	for _, command := range s.Reach.Commands {
		commands = append(commands, command+" "+s.Room.Name)
	}
	return commands
}

// Listening says that this machine listens, on what, and for how long.
func Listening(reach *work.Reach) string {
	return "This machine is listening on " + listenedOn(reach) + " until you leave."
}

// BrieflyListening is [Listening] for a narrow place.
func BrieflyListening(reach *work.Reach) string { return "Listening on port " + reach.Port + "." }

func listenedOn(reach *work.Reach) string {
	if reach.Host == "" {
		return "port " + reach.Port
	}
	return net.JoinHostPort(reach.Host, reach.Port)
}

// Reachable says who can connect, and what to do about those who cannot. Each sentence is for a line.
func Reachable(reach *work.Reach) []string {
	switch {
	case !reach.LocalOnly:
		return []string{OtherNetwork}
	case reach.Host == "":
		return []string{"It is on no network, so no other machine can connect yet.", OtherNetwork}
	}
	return []string{"No other machine can connect to that address. --listen gives another."}
}

// leavingInvitation is [Leaving] for a host.
func leavingInvitation(s flow.State) []string {
	friend := s.Room.Players[match.Guest]
	if s.Room.Waiting || s.Over() {
		return nil
	}

	ends := "The invitation ends, and " + friend.Name + " is disconnected."
	if friend.Away {
		ends = "The invitation ends, so " + friend.Name + " cannot come back."
	}
	if s.Game.Len() == 0 {
		return []string{ends}
	}
	return []string{ends, "The game is saved, and can go on with a new invitation."}
}

// HostHasLeft tells those who were invited why they are sent away, and what has come of
// the game. Each sentence is for a line.
func HostHasLeft(r room.Snapshot) []string {
	left := "Your host, " + r.Players[match.Host].Name + ", has left, so the invitation has ended."
	round := r.State.Round

	switch {
	case round.Winner() != rules.None:
		winner := r.Players[round.Seat(round.Winner())]
		return []string{left, "The game was won by " + winner.Name + "."}
	case round.Drawn():
		return []string{left, "The game was a tie."}
	case round.Over(), round.Game.Len() == 0:
		return []string{left}
	}
	return []string{left, "The game is saved there, and can go on with a new invitation."}
}
