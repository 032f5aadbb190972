package server

import (
	"errors"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"

	"tictactoe/internal/phrase"
	"tictactoe/internal/room"
)

// keyLogin is who a connection has proved to be.
type keyLogin struct {
	user string
	key  gossh.PublicKey
}

// setAuthentication lets in those whom the door welcomes.
func (s *Server) setAuthentication(server *ssh.Server) error {
	server.PublicKeyHandler = s.mayTryKey
	server.ServerConfigCallback = s.loginConfig

	// This admits a keyless OpenSSH client with no prompt. One with a key tries that first.
	if !s.door.isPrivate() {
		server.KeyboardInteractiveHandler = func(ctx ssh.Context, _ gossh.KeyboardInteractiveChallenge) bool {
			return !s.isShutOut(connectionOf(ctx))
		}
	}
	return nil
}

// mayTryKey answers a client that offers a key, which may not be its own. A banned
// key passes here, so that only somebody who can sign with it learns of the ban.
func (s *Server) mayTryKey(ctx ssh.Context, key ssh.PublicKey) bool {
	if s.isShutOut(connectionOf(ctx)) {
		return false
	}
	return !errors.Is(s.door.refusal(key), errUnauthorized)
}

// isShutOut reports whether a client may try no other way in. After a refusal ssh goes on by
// itself to its next key, and then to no key, either of which an open server would take.
func (s *Server) isShutOut(conn *connection) bool {
	return conn.showedBannedKey && !s.door.isPrivate()
}

func (s *Server) loginConfig(ctx ssh.Context) *gossh.ServerConfig {
	conn := connectionOf(ctx)

	verified := func(
		client gossh.ConnMetadata, key gossh.PublicKey, permissions *gossh.Permissions, _ string,
	) (*gossh.Permissions, error) {
		return permissions, s.admitKey(conn, &keyLogin{user: client.User(), key: key})
	}
	return &gossh.ServerConfig{VerifiedPublicKeyCallback: verified}
}

// admitKey decides on a key that the client has signed with, and tells them if it is refused.
func (s *Server) admitKey(conn *connection, login *keyLogin) error {
	// The key is noted first, so that a ban which comes just after the question finds it.
	conn.login.Store(login)
	reason := s.door.refusal(login.key)
	if reason == nil {
		return nil
	}
	conn.login.Store(nil)

	conn.showedBannedKey = errors.Is(reason, errBanned)
	s.logOfLogin(conn.address, login.user, login.key).Warn("key refused", "reason", reason)
	return &gossh.BannerError{Err: reason, Message: phrase.Sentence(reason) + "\r\n"}
}

func keyIdentity(key gossh.PublicKey) room.Identity { return room.KeyIdentity(key.Marshal()) }

// bareKey returns the key inside a certificate, and any other as it is.
func bareKey(key gossh.PublicKey) gossh.PublicKey {
	if certificate, ok := key.(*gossh.Certificate); ok {
		return certificate.Key
	}
	return key
}

// fingerprint returns what ssh-keygen -l prints for a key.
func fingerprint(key gossh.PublicKey) string { return gossh.FingerprintSHA256(bareKey(key)) }
