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
func (o Offer) Pending() bool { return o.Kind != 0 && !o.Declined }

// Awaits reports whether an offer waits for an answer from these sides.
func (s State) Awaits(sides Sides) bool { return s.Offer.Pending() && sides.Has(s.Offer.By.Other()) }

func (s State) needsConsent(kind Kind) bool {
	return s.Consent && (kind == Undo || kind == Restart || kind == Rematch)
}
