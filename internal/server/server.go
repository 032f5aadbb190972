// Package server plays the game over SSH: it decides who a visitor is, keeps
// one client from hurting another, and runs one program for each session.
//
// A client's TCP connection (connection.go) carries SSH channels (channel.go).
// A channel that starts a command is a session (session.go), which plays on the
// full screen (screen.go) or in line mode, or only prints (print.go). Which keys
// may log in (auth.go) and stay is for the door to say (door.go).
//
// An [Inviter] runs the same server inside the game, for one room (invitation.go).
//
// It uses Wish for the server but not Wish's Bubble Tea middleware, which trusts
// a client's window size and input. docs/hosting.md lists the limits.
package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"runtime"
	"sync"
	"syscall"
	"time"

	"charm.land/log/v2"
	"charm.land/ssh"
	"charm.land/wish/v2"

	"tictactoe/internal/awake"
	"tictactoe/internal/coach"
	"tictactoe/internal/cputime"
	"tictactoe/internal/pace"
	"tictactoe/internal/picture"
	"tictactoe/internal/room"
	"tictactoe/model"
)

// Config says how a server runs.
type Config struct {
	// Listen is a host and a port.
	Listen string
	// PublicAddress, if set, is the host and port that invitations give.
	PublicAddress string
	DataDir       string
	// AuthorizedKeys, if set, names a file of the only keys that are let in.
	AuthorizedKeys string
	// BannedKeys, if set, names a file of keys and fingerprints that are kept out.
	BannedKeys string
	Limits     Limits
	Log        *log.Logger

	// clock, if set, is that of a host who plays in this process.
	clock *awake.Clock
	// wrap lets a test see what a program is given, or make it panic.
	wrap func(*model.Model) picture.Source
	// listener lets a test serve without a network, and so on a fake clock.
	listener net.Listener
	// stopwatch lets a test time work by a fake clock. It is otherwise [cputime.Start].
	stopwatch func() (stop func() time.Duration)
}

// Server is a listening SSH server.
type Server struct {
	config      Config
	listener    net.Listener
	ssh         *ssh.Server
	connections *connectionCounter
	door        *door
	hub         *room.Hub
	storage     *storage
	engines     *coach.Pool
	// invitation is set if the server admits to one room only. It then has no storage.
	invitation *invitation
	// clock is the time of every game, which stands still while the server does.
	clock *awake.Clock

	// An address pays for screens and files out of shares, and for searches out of
	// searchShares. They are apart so that a review never holds up its own screen.
	shares       *pace.Shares
	searchShares *pace.Shares

	// ctx ends, and every session with it, when the server stops.
	ctx  context.Context
	stop context.CancelCauseFunc
	// sessions is read-locked by each running session, so a write lock waits for them all.
	sessions sync.RWMutex
}

// Listen reads the keys, making the host key if there is none, and opens the port.
func Listen(config Config) (*Server, error) {
	s := newServer(config)

	var err error
	s.ssh, err = s.newSSHServer()
	if err != nil {
		return nil, err
	}
	s.listener, err = openPort(config)
	if err != nil {
		return nil, err
	}

	s.storage = openStorage(config, s.shares)
	s.storage.restore(s.hub)
	return s, nil
}

// newServer returns the parts of a server that need neither disk nor network.
func newServer(config Config) *Server {
	if config.stopwatch == nil {
		config.stopwatch = cputime.Start
	}

	cores := runtime.GOMAXPROCS(0)
	searches := min(cores-1, maxSearches) // one core is left for everybody's keys and screens
	ctx, stop := context.WithCancelCause(context.Background())
	clock := cmp.Or(config.clock, awake.NewClock(time.Now))

	return &Server{
		config:       config,
		connections:  newConnectionCounter(config.Limits),
		hub:          room.NewHub(config.Limits.Rooms, clock.Now),
		clock:        clock,
		engines:      coach.NewPool(searches),
		shares:       pace.NewShares(cores),
		searchShares: pace.NewSearchShares(cores),
		ctx:          ctx,
		stop:         stop,
	}
}

func (s *Server) newSSHServer() (*ssh.Server, error) {
	var err error
	s.door, err = newDoor(s.config)
	if err != nil {
		return nil, err
	}

	if err := os.MkdirAll(s.config.DataDir, 0o700); err != nil {
		return nil, fmt.Errorf("cannot make the data folder: %w", err)
	}
	key, err := hostKey(s.config.DataDir)
	if err != nil {
		return nil, err
	}

	return wish.NewServer(wish.WithHostKeyPEM(key), wish.WithVersion("tictactoe"), s.setAuthentication, s.setHandlers)
}

// setHandlers leaves a session as the only thing that a client can open: there
// are no handlers for forwarding, subsystems or global requests.
func (s *Server) setHandlers(server *ssh.Server) error {
	server.ConnCallback = s.admit
	server.HandshakeTimeout = s.config.Limits.Handshake
	server.ChannelHandlers = map[string]ssh.ChannelHandler{"session": s.serveChannel}
	server.Handler = s.serveSession
	server.RequestHandlers = map[string]ssh.RequestHandler{}
	server.SubsystemHandlers = map[string]ssh.SubsystemHandler{}
	return nil
}

func openPort(config Config) (net.Listener, error) {
	if config.listener != nil {
		return config.listener, nil
	}
	return listenOnFirstFree(net.Listen, config.Listen)
}

// listenFunc is [net.Listen], or a test's stand-in.
type listenFunc func(network, address string) (net.Listener, error)

// listenOnFirstFree passes over the addresses that are in use.
func listenOnFirstFree(listen listenFunc, addresses ...string) (net.Listener, error) {
	for _, address := range addresses {
		listener, err := listen("tcp", address)
		if err == nil {
			return listener, nil
		}
		if !isInUse(err) {
			return nil, fmt.Errorf("cannot listen on %s: %w", address, err)
		}
	}

	const advice = "stop what is listening there, or choose another port with --listen"
	return nil, fmt.Errorf("%s is already in use: %s", addresses[0], advice)
}

// isInUse reports whether an error says that a port is taken. Windows has a number of its own for that.
func isInUse(err error) bool {
	const windowsAddressInUse = syscall.Errno(10048)
	return errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, windowsAddressInUse)
}

// Serve runs until the context ends. It then tells every player, restores their
// terminals and closes the connections.
func (s *Server) Serve(ctx context.Context) error {
	s.config.Log.Info("listening", "address", s.Addr(), "private", s.config.AuthorizedKeys != "")
	warnOfFewOpenFiles(s.config.Log, s.config.Limits.Connections, openFileLimit())

	stopWatching := context.AfterFunc(ctx, func() { _ = s.listener.Close() })
	defer stopWatching()

	s.clock.Watch(s.ctx)
	s.storage.background.Go(s.keepHeartbeat)
	s.watchKeys()

	err := s.ssh.Serve(s.listener)
	askedToStop := ctx.Err() != nil && errors.Is(err, net.ErrClosed)

	s.shutDown()
	if askedToStop {
		return nil
	}
	return err
}

// shutdownGrace bounds the wait for clients to take their last output.
const shutdownGrace = 2 * time.Second

// partingTime lets a client hang up first. OpenSSH reports an error if the server does.
const partingTime = 250 * time.Millisecond

// shutDown ends every session, and waits until all is saved.
func (s *Server) shutDown() {
	s.hub.Close()
	s.endSessions(errShutdown)
	s.storage.close()
	s.config.Log.Info("stopped")
}

// endSessions tells every client why it must go, and returns when all have gone.
func (s *Server) endSessions(why normalEnd) {
	s.stop(why)

	deadline := time.AfterFunc(shutdownGrace, s.connections.closeAll)
	defer deadline.Stop()
	s.sessions.Lock()
	defer s.sessions.Unlock()

	s.connections.awaitNone(partingTime)
	s.connections.closeAll()
}
