package room

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"strings"
)

// Identity owns seats. It is a hash of a public key or of a guest's token, so
// it can be stored without giving either away.
type Identity string

const (
	keyPrefix   = "key-"
	guestPrefix = "guest-"
	// identityBytes is how much of the hash is kept.
	identityBytes = 16
)

// KeyIdentity returns the identity of a public key that the client has signed with.
func KeyIdentity(key []byte) Identity { return newIdentity(keyPrefix, key) }

// HashedKeyIdentity returns the identity of the key that has a SHA-256, which its fingerprint gives.
func HashedKeyIdentity(sum [sha256.Size]byte) Identity { return identityOfSum(keyPrefix, sum) }

// IsKey reports whether the identity is a key's, and so lasts beyond one visit.
func (id Identity) IsKey() bool { return strings.HasPrefix(string(id), keyPrefix) }

func newIdentity(prefix string, proof []byte) Identity {
	return identityOfSum(prefix, sha256.Sum256(proof))
}

func identityOfSum(prefix string, sum [sha256.Size]byte) Identity {
	return Identity(prefix + hex.EncodeToString(sum[:identityBytes]))
}

// Token is the secret by which a guest without a key comes back to a seat.
type Token string

const (
	// tokenLength gives 80 bits, and keeps the rejoin command on one line.
	tokenLength = 16
	// tokenAlphabet is that of rand.Text, in lower case.
	tokenAlphabet = "abcdefghijklmnopqrstuvwxyz234567"
)

// ErrBadToken refuses what cannot be a token.
var ErrBadToken = errors.New("a seat is the 16 letters and digits at the end of your rejoin command")

// NewToken returns a fresh token.
func NewToken() Token { return Token(strings.ToLower(rand.Text()[:tokenLength])) }

// ParseToken reads a token that a guest has typed.
func ParseToken(text string) (Token, error) {
	text = strings.ToLower(text)
	if len(text) != tokenLength || !consistsOf(text, tokenAlphabet) {
		return "", ErrBadToken
	}
	return Token(text), nil
}

// Identity returns whom the token stands for.
func (t Token) Identity() Identity { return newIdentity(guestPrefix, []byte(t)) }
