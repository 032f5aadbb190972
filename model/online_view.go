package model

import (
	"fmt"
	"strings"

	"tictactoe/internal/match"
	"tictactoe/view"
)

// describeRoom adds the people in the room to a game's description.
func (p *play) describeRoom(body *view.Play, message *view.Message) {
	o, watching := p.online, p.sides == match.Neither
	body.Line = p.state.Game // a room has no redo
	for _, seat := range match.Seats {
		if o.Players[seat].Away {
			body.Players[seat].Tag = "away"
		} else if p.sides.Has(seat) {
			body.Players[seat].Tag = "you"
		}
	}
	if o.Waiting {
		body.Detail = "Waiting"
	} else if p.state.Awaits(p.sides) {
		body.Detail = "Answer the offer below"
	}
	if watching {
		body.Remark += ", you are watching"
	} else if o.Watchers > 0 {
		body.Remark += fmt.Sprintf(", %d watching", o.Watchers)
	}
	body.Remark = strings.TrimPrefix(body.Remark, ", ")
	if rejoin := o.seat.Rejoin(); rejoin != "" && !watching {
		body.Footnote = "Rejoin: " + rejoin
	}
	if news := p.roomNews(); news != "" {
		*message = view.Message{Text: news, Tone: view.Notable}
		if answers := p.answers(); answers != nil {
			message.Buttons = buttons(answers...)
		}
	}
}

var offerNames = map[match.Kind]string{match.Undo: "an undo", match.Restart: "a restart", match.Rematch: "a rematch"}

// roomNews returns what matters more than the game's own message, if anything does.
func (p *play) roomNews() string {
	offer, news := p.state.Offer, p.online.News()
	what, asked := offerNames[offer.Kind], p.name(offer.By.Other())
	switch {
	case p.online.Replaced, news != "" && (!p.state.Over() || offer.Pending()):
		return news
	case offer.Pending() && p.sides.Has(offer.By):
		return "You asked for " + what + ". Waiting for " + asked + " to answer."
	case offer.Pending():
		return p.name(offer.By) + " asks for " + what + "."
	case offer.Declined && p.sides.Has(offer.By):
		return asked + " declined " + what + "."
	}
	return ""
}
