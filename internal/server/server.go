// Package server plays the game over SSH: it decides who a visitor is, keeps
// one client from hurting another, and runs one program for each session.
//
// It uses Wish for the server but not Wish's Bubble Tea middleware, which trusts
// a client's window size and input. docs/hosting.md lists the limits.
package server

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"runtime"
	"runtime/debug"
	"sync"
	"time"

	"charm.land/log/v2"
	"charm.land/ssh"
	"charm.land/wish/v2"

	"tictactoe/internal/coach"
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
	Limits         Limits
	Log            *log.Logger

	// wrap lets a test see what a program is given, or make it panic.
	wrap func(*model.Model) picture.Source
	// listener lets a test serve without a network, and so on a fake clock.
	listener net.Listener
}

// Server is a listening SSH server.
type Server struct {
	config   Config
	listener net.Listener
	ssh      *ssh.Server
	hub      *room.Hub
	gate     *gate
	storage  *storage
	engines  *coach.Pool
	// shares is for screens and files. searches is apart, so that a review never holds up its own screen.
	shares, searches *pace.Shares
	// life ends, and every session with it, when the server stops.
	life context.Context
	stop context.CancelCauseFunc
	// sessions is read-locked by each running session, so a write lock waits for them all.
	sessions sync.RWMutex
}

var errShutdown = farewell("The server is shutting down.")

// SpareMemory has the process collect garbage sooner than Go's default, unless
// GOGC says otherwise. Nearly all of a server's heap is its renderers, which
// live long, so the default would double its size to no purpose.
func SpareMemory() {
	const growthPercent = 25
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(growthPercent)
	}
}

// Listen reads the keys, making the host key if there is none, and opens the port.
func Listen(config Config) (*Server, error) {
	s := &Server{config: config, hub: room.NewHub(config.Limits.Rooms), gate: newGate(config.Limits)}
	s.shares, s.searches = pace.NewShares(runtime.GOMAXPROCS(0)), pace.NewShares(runtime.GOMAXPROCS(0))
	// One core is left for everybody's keys and screens.
	s.engines = coach.NewPool(min(runtime.GOMAXPROCS(0)-1, maxSearches))
	s.life, s.stop = context.WithCancelCause(context.Background())
	authentication, err := authenticate(config.AuthorizedKeys)
	if err != nil {
		return nil, err
	}
	if err := os.MkdirAll(config.DataDir, 0o700); err != nil {
		return nil, fmt.Errorf("cannot make the data folder: %w", err)
	}
	key, err := hostKey(config.DataDir)
	if err != nil {
		return nil, err
	}
	if s.ssh, err = wish.NewServer(wish.WithHostKeyPEM(key), wish.WithVersion("tictactoe"), authentication, s.configure); err != nil {
		return nil, err
	}
	if s.listener = config.listener; s.listener == nil {
		if s.listener, err = net.Listen("tcp", config.Listen); err != nil {
			return nil, listenError(config.Listen, err)
		}
	}
	s.storage = openStorage(config, s.shares)
	s.hub.Restore(s.storage, s.storage.savedRooms())
	return s, nil
}

// configure leaves a session as the only thing that a client can open: there
// are no handlers for forwarding, subsystems or global requests.
func (s *Server) configure(server *ssh.Server) error {
	server.Handler = s.serveSession
	server.ConnCallback = s.admit
	server.HandshakeTimeout = s.config.Limits.Handshake
	server.ChannelHandlers = map[string]ssh.ChannelHandler{"session": s.openChannel}
	server.RequestHandlers = map[string]ssh.RequestHandler{}
	server.SubsystemHandlers = map[string]ssh.SubsystemHandler{}
	return nil
}

func listenError(address string, err error) error {
	if isInUse(err) {
		return fmt.Errorf("%s is already in use: stop what is listening there, or choose another port with --listen", address)
	}
	return fmt.Errorf("cannot listen on %s: %w", address, err)
}

// Addr returns the address that the server listens on.
func (s *Server) Addr() net.Addr { return s.listener.Addr() }

// shutdownGrace bounds the wait for clients to take their goodbye.
const shutdownGrace = 2 * time.Second

// Serve runs until the context ends. It then tells every player, restores their
// terminals and closes the connections.
func (s *Server) Serve(ctx context.Context) error {
	s.config.Log.Info("listening", "address", s.Addr(), "private", s.config.AuthorizedKeys != "")
	stopListening := context.AfterFunc(ctx, func() { _ = s.listener.Close() })
	defer stopListening()
	err := s.ssh.Serve(s.listener)
	if ctx.Err() != nil && errors.Is(err, net.ErrClosed) {
		err = nil
	}

	s.hub.Close()
	s.stop(errShutdown)
	force := time.AfterFunc(shutdownGrace, s.gate.closeAll)
	defer force.Stop()
	s.sessions.Lock()
	defer s.sessions.Unlock()
	s.gate.closeAll()
	s.storage.close()
	s.config.Log.Info("stopped")
	return err
}
