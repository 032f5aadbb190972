package server

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"slices"
	"strings"
	"unicode"

	"charm.land/ssh"
	"github.com/charmbracelet/x/ansi"
	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/text/unicode/norm"

	"tictactoe/internal/room"
	"tictactoe/internal/terminal"
)

// authenticate lets in the keys of a file or, without one, everybody. Accepting
// any key and any keyboard-interactive login admits a keyless OpenSSH client
// with no prompt, and still identifies those who have a key.
func authenticate(authorizedKeys string) (ssh.Option, error) {
	if authorizedKeys == "" {
		return func(s *ssh.Server) error {
			s.PublicKeyHandler = func(ssh.Context, ssh.PublicKey) bool { return true }
			s.KeyboardInteractiveHandler = func(ssh.Context, gossh.KeyboardInteractiveChallenge) bool { return true }
			return nil
		}, nil
	}
	keys, err := readAuthorizedKeys(authorizedKeys)
	if err != nil {
		return nil, fmt.Errorf("cannot read the authorized keys: %w", err)
	}
	return ssh.PublicKeyAuth(func(_ ssh.Context, key ssh.PublicKey) bool { return keys[room.KeyIdentity(key.Marshal())] }), nil
}

// readAuthorizedKeys refuses a file that it cannot follow whole: skipping a line
// would lock a friend out, and ignoring a condition would let a stranger in.
func readAuthorizedKeys(path string) (map[room.Identity]bool, error) {
	content, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	keys := map[room.Identity]bool{}
	for i, line := range bytes.Split(bytes.TrimPrefix(content, []byte("\ufeff")), []byte("\n")) {
		if line = bytes.TrimSpace(line); len(line) == 0 || line[0] == '#' {
			continue
		}
		key, _, options, _, err := gossh.ParseAuthorizedKey(line)
		if err != nil {
			return nil, fmt.Errorf("line %d of %s is no public key", i+1, path)
		}
		for _, option := range options {
			name, _, _ := strings.Cut(strings.ToLower(option), "=")
			if slices.Contains([]string{"from", "expiry-time", "cert-authority", "verify-required"}, name) {
				return nil, fmt.Errorf("line %d of %s has the option %s, which this server cannot enforce", i+1, path, name)
			}
		}
		keys[room.KeyIdentity(key.Marshal())] = true
	}
	if len(keys) == 0 {
		return nil, fmt.Errorf("%s holds no key", path)
	}
	return keys, nil
}

// ownerOf returns the identity of a session's key, if it has one. The key comes
// from the session, because the authentication callback also sees keys that the
// client never signed with.
func ownerOf(session ssh.Session) room.Identity {
	if key := session.PublicKey(); key != nil {
		return room.KeyIdentity(key.Marshal())
	}
	return ""
}

// visitor says who a session is in the rooms. A token counts before a key.
func (s *Server) visitor(session ssh.Session, token room.Token) *room.Visitor {
	v := &room.Visitor{
		Hub: s.hub, Name: label(session.User()), Address: clientAddress(session.RemoteAddr()),
		Command: "ssh -t " + s.destination(session.LocalAddr()),
	}
	if v.ID = ownerOf(session); v.ID == "" || token != "" {
		v.Token = cmp.Or(token, room.NewToken())
		v.ID = v.Token.Identity()
	}
	return v
}

// label makes a user name safe to show to others.
func label(user string) string {
	runes := []rune(norm.NFC.String(terminal.Printable(ansi.Strip(user))))
	name := string(runes[:min(len(runes), maxNameRunes)])
	// A leading accent would settle on whatever is drawn before the name.
	name = strings.TrimLeftFunc(name, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsMark(r) })
	return cmp.Or(strings.TrimSpace(ansi.TruncateWc(name, maxNameWidth, "")), "guest")
}
