package server

import (
	"charm.land/log/v2"
	gossh "golang.org/x/crypto/ssh"

	"tictactoe/internal/names"
)

// logOf returns a log that says whose a session is. It takes 5 KB, so it is not kept.
// A room's name, a code and a token are all secrets, so the command is never logged.
func (s *Server) logOf(sess *session) *log.Logger {
	return s.logOfLogin(sess.conn.address, sess.client.User(), sess.client.PublicKey())
}

// logOfLogin returns a log that says who has logged in. A guest's key is nil.
func (s *Server) logOfLogin(address, user string, key gossh.PublicKey) *log.Logger {
	logger := s.config.Log.With("address", address, "user", names.Of(user).String(), "key", key != nil)
	if key == nil {
		return logger
	}
	return logger.With("fingerprint", fingerprint(key))
}
