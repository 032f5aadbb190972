package match

// Offer is a request that needs the other seat's consent. The zero value is no
// offer. A declined offer stays until the next move, so that the asker can
// read the answer from the state.
type Offer struct {
	Kind     Kind
	By       Seat
	Declined bool
}

// Pending reports whether the offer waits for an answer.
func (o Offer) Pending() bool {
	return o.Kind != Nothing && !o.Declined
}

// Awaits reports whether an offer waits for an answer from these sides.
func (s State) Awaits(sides Sides) bool {
	return s.Offer.Pending() && sides.Has(s.Offer.By.Other())
}

// agrees reports whether a request accepts the offer. Asking for the same
// restart, rematch or draw does. Asking for an undo does not, since each player
// would mean their own move.
func (s State) agrees(by Sides, kind Kind) bool {
	if !s.Awaits(by) {
		return false
	}

	asksTheSame := kind == s.Offer.Kind && kind != Undo
	return kind == Accept || asksTheSame
}

// decline refuses the offer, and bars its maker from another until a move is made.
// No move follows the end of a game, so there the players take turns to ask.
func (s State) decline() State {
	if s.Over() {
		s.Refused = Neither
	}

	s.Offer.Declined = true
	s.Refused |= s.Offer.By.Sides()
	return s
}

func (s State) needsConsent(kind Kind) bool {
	switch kind {
	case Undo, Restart, Rematch, Draw:
		return s.Consent
	}
	return false
}
