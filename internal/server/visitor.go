package server

import (
	"strings"
	"unicode"

	"charm.land/ssh"
	"github.com/charmbracelet/x/ansi"
	"golang.org/x/text/unicode/norm"

	"tictactoe/internal/room"
	"tictactoe/internal/terminal"
)

// keyOwner returns the identity of a client's key, or "" if it has none. The key
// comes from the session, because the authentication callback also sees keys that
// the client never signed with.
func keyOwner(client ssh.Session) room.Identity {
	key := client.PublicKey()
	if key == nil {
		return ""
	}
	return keyIdentity(key)
}

// newVisitor says who a client is in the rooms. A token counts before a key, and
// a client with neither gets a new token.
func (s *Server) newVisitor(client ssh.Session, token room.Token) *room.Visitor {
	key := keyOwner(client)
	if key == "" && token == "" {
		token = room.NewToken()
	}

	visitor := &room.Visitor{
		Hub:     s.hub,
		ID:      key,
		Name:    displayName(client.User()),
		Address: clientAddress(client.RemoteAddr()),
		Command: "ssh -t " + s.destination(client.LocalAddr()),
	}
	if token != "" {
		visitor.ID = token.Identity()
		visitor.Token = token
		visitor.Key = key
	}
	return visitor
}

// displayName makes a user name safe to show to others.
func displayName(user string) string {
	name := terminal.Printable(ansi.Strip(user))
	name = norm.NFC.String(name)

	runes := []rune(name)
	if len(runes) > maxNameRunes {
		name = string(runes[:maxNameRunes])
	}

	// A leading accent would settle on whatever is drawn before the name.
	name = strings.TrimLeftFunc(name, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsMark(r) })
	name = ansi.TruncateWc(name, maxNameWidth, "")
	name = strings.TrimSpace(name)

	if name == "" {
		return "guest"
	}
	return name
}
