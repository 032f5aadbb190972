package room

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"strings"

	"tictactoe/internal/store"
)

// Identity owns seats. It is a hash of a public key or of a guest's token, so
// it can be stored without giving either away.
type Identity string

// KeyIdentity returns the identity of a public key that the client has signed with.
func KeyIdentity(key []byte) Identity { return identity("key", key) }

// IsKey reports whether the identity is a key's, and so lasts beyond one visit.
func (id Identity) IsKey() bool { return strings.HasPrefix(string(id), "key-") }

func identity(kind string, proof []byte) Identity {
	sum := sha256.Sum256(proof)
	return Identity(kind + "-" + hex.EncodeToString(sum[:16]))
}

// Token is the secret by which a guest without a key comes back to a seat.
type Token string

// tokenLength gives 80 bits, and keeps the rejoin command on one line.
const tokenLength = 16

// NewToken returns a fresh token.
func NewToken() Token { return Token(strings.ToLower(rand.Text()[:tokenLength])) }

// ParseToken reads a token that a guest has typed.
func ParseToken(text string) (Token, error) {
	if text = strings.ToLower(text); len(text) != tokenLength || strings.Trim(text, "abcdefghijklmnopqrstuvwxyz234567") != "" {
		return "", errors.New("a seat is the 16 letters and digits at the end of your rejoin command")
	}
	return Token(text), nil
}

// Identity returns whom the token stands for.
func (t Token) Identity() Identity { return identity("guest", []byte(t)) }

// Visitor is one connection's way into the rooms of a hub.
type Visitor struct {
	Hub *Hub
	ID  Identity
	// Token is set for a guest.
	Token Token
	// Name is a label, never an identity.
	Name string
	// Address is what limits are counted by.
	Address string
	// Command is how to reach the server, as "ssh -t -p 23234 example.org".
	Command string
	// History, if set, is where rooms save the visitor's games until Close.
	History *store.Store

	// The hub's lock guards the rest. own is complete once searched is set.
	latest   *Seat
	own      []*room
	searched bool
}

// Latest returns the visitor's place in the last room that they entered, if any.
func (v *Visitor) Latest() *Seat {
	v.Hub.mu.Lock()
	defer v.Hub.mu.Unlock()
	return v.latest
}

// Arrive counts the visitor as online, until Close.
func (v *Visitor) Arrive() {
	v.Hub.mu.Lock()
	defer v.Hub.mu.Unlock()
	v.Hub.online++
	v.Hub.relistSoon()
}

// Close says that the visitor has left the server.
func (v *Visitor) Close() {
	v.Hub.mu.Lock()
	defer v.Hub.mu.Unlock()
	v.History = nil
	v.Hub.online--
	v.Hub.relistSoon()
}
