package server

import (
	"context"
	"time"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"

	"tictactoe/internal/match"
	"tictactoe/internal/room"
)

// signOfLifeTime is how long a friend's connection has to answer, when another comes with their login.
const signOfLifeTime = 3 * time.Second

// friend is the client who has an invitation's second seat.
//
// A key is known again by itself. A friend without one has only the command that they
// were sent, so they are known by their login, once their last connection is dead.
type friend struct {
	id    room.Identity
	login string

	// session ends when they leave, or when their connection is known to be lost.
	session context.Context
	conn    *connection
	sshConn gossh.Conn
}

// letIn seats a client who has the code, or else has them watch.
func (i *invitation) letIn(s *session, code string) (*room.Visitor, *room.Seat, error) {
	visitor := i.newVisitor(s)
	if err := visitor.CheckCode(code); err != nil {
		return nil, nil, err
	}

	i.seating.Lock()
	defer i.seating.Unlock()

	login := s.client.User()
	if i.friend.isBackAs(login) {
		visitor.ID = i.friend.id
	}
	seat, err := visitor.Join(code, false)
	if err != nil {
		return nil, nil, err
	}

	if seat.Look().Sides != match.Neither {
		sshConn, _ := s.client.Context().Value(ssh.ContextKeyConn).(gossh.Conn)
		i.friend = &friend{id: visitor.ID, login: login, session: s.ctx, conn: s.conn, sshConn: sshConn}
	}
	return visitor, seat, nil
}

// newVisitor has no history and never arrives, so it leaves nothing behind.
func (i *invitation) newVisitor(s *session) *room.Visitor {
	id := keyOwner(s.client)
	if id == "" {
		id = room.NewToken().Identity()
	}

	return &room.Visitor{
		Hub:     i.server.hub,
		ID:      id,
		Name:    room.FriendName(s.client.User(), i.hostName),
		Address: s.conn.address,
		Command: "ssh -t " + i.server.destination(s.client.LocalAddr()),
	}
}

// isBackAs reports whether a newcomer is to be taken for a friend who has no key. It may wait for signOfLifeTime.
func (f *friend) isBackAs(login string) bool {
	if f == nil || f.id.IsKey() || f.login != login {
		return false
	}

	hasGone := f.session.Err() != nil
	return hasGone || !f.conn.answersWithin(f.sshConn, signOfLifeTime)
}
