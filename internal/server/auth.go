package server

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"strings"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"

	"tictactoe/internal/room"
)

// authentication lets in the keys of a file or, without one, everybody.
func authentication(authorizedKeys string) (ssh.Option, error) {
	if authorizedKeys == "" {
		return admitEverybody, nil
	}

	authorized, err := readAuthorizedKeys(authorizedKeys)
	if err != nil {
		return nil, fmt.Errorf("cannot read the authorized keys: %w", err)
	}

	isAuthorized := func(_ ssh.Context, key ssh.PublicKey) bool { return authorized[keyIdentity(key)] }
	return ssh.PublicKeyAuth(isAuthorized), nil
}

// admitEverybody accepts any key and any keyboard-interactive login. That admits a
// keyless OpenSSH client with no prompt, and still identifies those who have a key.
func admitEverybody(server *ssh.Server) error {
	server.PublicKeyHandler = func(ssh.Context, ssh.PublicKey) bool { return true }
	server.KeyboardInteractiveHandler = func(ssh.Context, gossh.KeyboardInteractiveChallenge) bool { return true }
	return nil
}

// readAuthorizedKeys refuses a file that it cannot follow whole: skipping a line
// would lock a friend out, and ignoring a condition would let a stranger in.
func readAuthorizedKeys(path string) (map[room.Identity]bool, error) {
	content, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	const byteOrderMark = "\ufeff"
	content = bytes.TrimPrefix(content, []byte(byteOrderMark))

	authorized := map[room.Identity]bool{}
	for i, line := range bytes.Split(content, []byte("\n")) {
		line = bytes.TrimSpace(line)
		if len(line) == 0 || line[0] == '#' {
			continue
		}

		key, err := parseAuthorizedKey(line)
		if err != nil {
			return nil, fmt.Errorf("line %d of %s %w", i+1, path, err)
		}
		authorized[keyIdentity(key)] = true
	}

	if len(authorized) == 0 {
		return nil, fmt.Errorf("%s holds no key", path)
	}
	return authorized, nil
}

// parseAuthorizedKey reads one line. An error is worded to follow the line's name.
func parseAuthorizedKey(line []byte) (gossh.PublicKey, error) {
	key, _, options, _, err := gossh.ParseAuthorizedKey(line)
	if err != nil {
		return nil, errors.New("is no public key")
	}

	for _, option := range options {
		name, _, _ := strings.Cut(strings.ToLower(option), "=")
		switch name {
		case "from", "expiry-time", "cert-authority", "verify-required":
			return nil, fmt.Errorf("has the option %s, which this server cannot enforce", name)
		}
	}
	return key, nil
}

func keyIdentity(key gossh.PublicKey) room.Identity { return room.KeyIdentity(key.Marshal()) }
