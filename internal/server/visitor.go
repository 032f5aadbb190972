package server

import (
	"charm.land/ssh"

	"tictactoe/internal/room"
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

	address := clientAddress(client.RemoteAddr())
	visitor := &room.Visitor{
		Hub:     s.hub,
		ID:      key,
		Name:    client.User(),
		Address: address,
		Quota:   s.storage.quotaOf(address),
		Command: "ssh -t " + s.destination(client.LocalAddr()),
	}
	if token != "" {
		visitor.ID = token.Identity()
		visitor.Token = token
		visitor.Key = key
	}
	return visitor
}
