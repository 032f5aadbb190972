package server

import (
	"strings"
	"testing"

	gossh "golang.org/x/crypto/ssh"
)

// forger offers a key that is not the one it signs with.
type forger struct {
	gossh.Signer
	claimed gossh.PublicKey
}

func (f forger) PublicKey() gossh.PublicKey { return f.claimed }

func TestOnlyAKeyOrATokenTakesASeatBack(t *testing.T) {
	h := start(t)
	ann := h.play("ann", "r 3")
	bob := h.play("bob", "r", keyless)
	rejoin := bob.rejoinCommand()
	check(t, bob.client.Close())
	ann.Expect("bob is away")

	// Neither a name nor another token will do.
	h.play("bob", "r", keyless).Expect("you are watching")
	h.play("bob", "r --seat aaaaaaaaaaaaaaaa", keyless).Expect("you are watching")

	// The server has seen ann's key here, but no signature by it.
	forged := gossh.PublicKeys(forger{Signer: keyOf("eve"), claimed: keyOf("ann").PublicKey()})
	if _, err := login(h.dial(), "ann", forged); err == nil {
		t.Error("a key was accepted without its signature")
	}

	h.play("robert", rejoin, keyless).Expect("robert (you)")
	h.play("rob", rejoin, withKey("rob")).Expect("rob (you)") // a token counts before a key

	// A key takes its seat even while the old connection still hangs.
	again := h.play("ann", "r")
	ann.Expect("This one now watches.")
	again.Expect("Your turn")
	again.send("\r")
	ann.Expect("O to move")

	_, token, _ := strings.Cut(rejoin, "--seat ")
	if strings.Contains(h.log.Raw()+ann.Raw(), token) {
		t.Error("the token reached the log or the opponent")
	}
}
