package server

import (
	"errors"
	"fmt"

	gossh "golang.org/x/crypto/ssh"
)

// unwelcome is why a key may not stay. Its owner is told.
type unwelcome string

func (e unwelcome) Error() string { return string(e) }

const (
	errBanned       = unwelcome("your key is banned from this server")
	errUnauthorized = unwelcome("your key is no longer let in to this server")
)

func isUnwelcome(err error) bool {
	_, ok := errors.AsType[unwelcome](err)
	return ok
}

// door knows which keys are welcome.
type door struct {
	authorized *keyFile
	banned     *keyFile
}

func newDoor(config Config) (*door, error) {
	authorized, err := openKeyFile("authorized keys", config.AuthorizedKeys, parseAuthorizedLine)
	if err != nil {
		return nil, err
	}

	d := &door{authorized: authorized}
	if d.admitsNobody() {
		return nil, fmt.Errorf("cannot read the authorized keys: %s holds no key", config.AuthorizedKeys)
	}

	d.banned, err = openKeyFile("banned keys", config.BannedKeys, parseBannedLine)
	return d, err
}

func (d *door) isPrivate() bool { return d.authorized.given() }

func (d *door) admitsNobody() bool { return d.isPrivate() && len(d.authorized.keys()) == 0 }

// refusal returns why a key is not welcome, or nil if it is.
func (d *door) refusal(key gossh.PublicKey) error {
	switch {
	case d.banned.has(keyIdentity(bareKey(key))):
		return errBanned
	case d.isPrivate() && !d.authorized.has(keyIdentity(key)):
		return errUnauthorized
	}
	return nil
}

// watchKeys follows the files of keys until the server stops. It returns at once.
func (s *Server) watchKeys() {
	s.applyBans()
	if s.door.authorized.canChange() || s.door.banned.canChange() {
		s.storage.background.Go(func() { s.every(keyCheckInterval, s.checkKeys) })
	}
}

func (s *Server) checkKeys() {
	logger := s.config.Log
	bansChanged := s.door.banned.check(logger)
	authorizedChanged := s.door.authorized.check(logger)

	if bansChanged {
		s.applyBans()
	}
	if authorizedChanged && s.door.admitsNobody() {
		logger.Warn("the file of authorized keys holds no key, so nobody is let in")
	}
	if bansChanged || authorizedChanged {
		s.dismissUnwelcome()
	}
}

// applyBans takes the banned keys off the ladder, and puts back those whose ban is lifted.
func (s *Server) applyBans() {
	s.hub.SetBanned(s.door.banned.keys())
	s.storage.watch()
}

// dismissUnwelcome ends the connections of the keys that may not stay.
func (s *Server) dismissUnwelcome() {
	for _, conn := range s.connections.all() {
		login := conn.login.Load()
		if login == nil || conn.ctx.Err() != nil {
			continue
		}

		if reason := s.door.refusal(login.key); reason != nil {
			s.logOfLogin(conn.address, login.user, login.key).Warn("key disconnected", "reason", reason)
			conn.dismiss(reason)
		}
	}
}
