package phrase

import (
	"testing"
	"time"

	"tictactoe/internal/flow"
	"tictactoe/internal/match"
	"tictactoe/internal/room"
)

func TestTheCommandsThatLeadToARoom(t *testing.T) {
	lunch := room.Snapshot{Command: "ssh host", Name: "lunch"}
	expect(t, Invitation(lunch), "ssh host lunch")
	expect(t, Rejoin(lunch), "")

	lunch.Token = "secret"
	expect(t, Invitation(lunch), "ssh host lunch")
	expect(t, Rejoin(lunch), "ssh host lunch --seat secret")
}

func TestMeant(t *testing.T) {
	for name, want := range map[string]string{
		"help":    "ssh host -- --help",
		"usage":   "ssh host -- --help",
		"puzzles": "ssh host -- --puzzles",
		"review":  "ssh host -- --review",
		"lunch":   "",
	} {
		expect(t, SuggestedCommand(room.Snapshot{Command: "ssh host", Name: name}), want)
	}
}

// annsRoom returns Ann's view of a game in which Bo is to move.
func annsRoom(t *testing.T) flow.State {
	t.Helper()
	s := openAt(roundOn(t, "15", "h8 i9 j8"), hostOnly)
	s.Room.Name = "lunch"
	s.Room.Command = "ssh host"
	s.Room.Players[match.Host].Name = "Ann"
	s.Room.Players[match.Guest].Name = "Bo"
	return s
}

func TestNewsOfTheRoom(t *testing.T) {
	s := annsRoom(t)
	expect(t, News(s), "")

	// Each piece of news outweighs those before it.
	s.Room.Waiting = true
	expect(t, News(s), "Waiting for an opponent.")
	s.Room.Name = "help"
	expect(t, News(s), "Waiting for an opponent. Or did you mean: ssh host -- --help")
	s.Room.Replaced = true
	expect(t, News(s), "You took your seat from another connection. This one now watches.")
	s.Room.Closed = true
	expect(t, News(s), "The room has been closed.")
}

func TestNewsOfAnAbsentPlayer(t *testing.T) {
	const away = "Bo is away."
	const warning = "Bo is away. After two minutes you may claim the win."
	byDays := match.Clock{Base: match.Day, PerMove: true}

	for _, test := range []struct {
		change func(*flow.State)
		want   string
	}{
		{func(*flow.State) {}, warning},
		{func(s *flow.State) { s.Offer.Kind = match.Undo }, warning},
		{func(s *flow.State) { s.Sides = match.Neither }, away},
		{func(s *flow.State) { s.Game = s.Game.Rewind(1) }, away}, // before Bo has had a turn
		{func(s *flow.State) { s.Game = s.Game.Rewind(2) }, away}, // on Ann's turn
		{func(s *flow.State) { s.Clock.Base = time.Minute }, away},
		{func(s *flow.State) { s.Clock = byDays }, away},
		{func(s *flow.State) { s.Ending = match.Agreed }, ""},
		{
			func(s *flow.State) { s.Room.Claim = match.Claim },
			"Bo has been away for two minutes. You may claim the win.",
		},
		{
			func(s *flow.State) { s.Room.Claim = match.CallOff },
			"Bo has been away for two minutes. You may call the game off.",
		},
		{
			func(s *flow.State) {
				s.Ending = match.Agreed
				s.Offer.Kind = match.Rematch
			},
			"Bo has left.",
		},
		{
			func(s *flow.State) {
				s.Clock = byDays
				s.Offer = match.Offer{Kind: match.Draw, By: match.Guest}
			},
			"Bo offers a draw.",
		},
		{
			func(s *flow.State) {
				s.Sides = match.Neither
				s.Room.Players[match.Host].Away = true
			},
			"Ann is away.",
		},
	} {
		s := annsRoom(t)
		s.Room.Players[match.Guest].Away = true
		test.change(&s)
		expect(t, News(s), test.want)
	}
}

func TestNewsOfAnOffer(t *testing.T) {
	const askAgain = "You can ask again after the next move."

	for offer, want := range map[match.Offer]string{
		{Kind: match.Draw, By: match.Guest}:                 "Bo offers a draw.",
		{Kind: match.Undo, By: match.Guest}:                 "Bo asks for an undo.",
		{Kind: match.Restart, By: match.Guest}:              "Bo asks for a restart.",
		{Kind: match.Rematch, By: match.Guest}:              "Bo asks for a rematch.",
		{Kind: match.Draw, By: match.Host}:                  "You asked for a draw. Waiting for Bo to answer.",
		{Kind: match.Undo, By: match.Host, Declined: true}:  "Bo declined an undo. " + askAgain,
		{Kind: match.Undo, By: match.Guest, Declined: true}: "",
	} {
		s := annsRoom(t)
		s.Offer = offer
		expect(t, News(s), want)
	}
}
