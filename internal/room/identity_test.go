package room

import (
	"strings"
	"testing"
)

// Identities name players' folders and the seats of kept rooms, so they never change.
func TestIdentitiesAreStable(t *testing.T) {
	const hashOfABC = "ba7816bf8f01cfea414140de5dae2223"

	key := KeyIdentity([]byte("abc"))
	if key != "key-"+hashOfABC || !key.IsKey() {
		t.Errorf("a key is %q", key)
	}

	guest := Token("abc").Identity()
	if guest != "guest-"+hashOfABC || guest.IsKey() {
		t.Errorf("a guest is %q", guest)
	}
}

func TestReadingAToken(t *testing.T) {
	token := NewToken()
	if got, err := ParseToken(strings.ToUpper(string(token))); got != token || err != nil {
		t.Errorf("%q reads as %q, %v", token, got, err)
	}

	for _, text := range []string{"", "abcdefghijklmno", "abcdefghijklmnopq", "abcdefg1ijklmnop"} {
		_, err := ParseToken(text)
		wantError(t, err, ErrBadToken)
	}
}
