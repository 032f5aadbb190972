package server

import (
	"cmp"
	"errors"
	"io"
	"net"
	"slices"
	"sync"
	"sync/atomic"

	"charm.land/log/v2"

	"tictactoe/internal/awake"
	"tictactoe/internal/match"
	"tictactoe/internal/names"
	"tictactoe/internal/store"
	"tictactoe/internal/work"
	"tictactoe/rules"
)

// usualAddresses are tried in turn. To ssh each port is another host, so the few after
// the first spare a friend a new question each time, while a server has that one.
var usualAddresses = []string{":23234", ":23235", ":23236", ":23237", ":0"}

var errNoDataDir = errors.New("there is no folder to keep the host key in; name one with --data-dir")

// Inviter is a [work.Inviter]. It touches neither the disk nor the network until it invites.
type Inviter struct {
	// Listen is a host and a port. If it is empty, all addresses are listened on, at the usual port or a free one.
	Listen string
	// PublicAddress and DataDir are as in [Config].
	PublicAddress string
	DataDir       string
	// Login returns what to call a host who has given no name.
	Login func() string
	// Clock is the one that the host's screen goes by.
	Clock *awake.Clock

	// listen and addresses let a test stand in for the machine's network.
	listen    listenFunc
	addresses func() []localAddress

	// current is nil unless an invitation is open.
	current atomic.Pointer[invitation]
}

// Invite implements [work.Inviter].
func (i *Inviter) Invite(game store.Game, saves *store.Store) (*work.Invitation, error) {
	s, err := i.openServer()
	if err != nil {
		return nil, err
	}

	reach := s.reach(i.localHosts())
	hostName := i.hostName(saves)
	open := &invitation{
		server:   s,
		room:     s.hub.Host(hostName, reach.Commands[0], game, saves),
		hostName: hostName,
	}
	open.serve()
	i.current.Store(open)

	end := sync.OnceFunc(func() {
		open.end()
		i.current.CompareAndSwap(open, nil)
	})
	return &work.Invitation{Seat: open.room.Seat, Reach: reach, End: end}, nil
}

// LiveGames implements [work.Inviter].
func (i *Inviter) LiveGames() []rules.Game {
	open := i.current.Load()
	if open == nil {
		return nil
	}
	return open.room.Visitor().LiveGames()
}

// openServer is [Listen] without the storage, so it can share a folder with a server that runs.
func (i *Inviter) openServer() (*Server, error) {
	if i.DataDir == "" {
		return nil, errNoDataDir
	}

	s := newServer(Config{
		Listen:        i.Listen,
		PublicAddress: i.PublicAddress,
		DataDir:       i.DataDir,
		Limits:        DefaultLimits(),
		Log:           log.New(io.Discard), // the terminal is the game's
		clock:         i.Clock,
	})

	var err error
	s.ssh, err = s.newSSHServer()
	if err != nil {
		return nil, err
	}
	s.listener, err = i.openPort()
	if err != nil {
		return nil, err
	}
	return s, nil
}

func (i *Inviter) openPort() (net.Listener, error) {
	listen := i.listen
	if listen == nil {
		listen = net.Listen
	}

	if i.Listen == "" {
		return listenOnFirstFree(listen, usualAddresses...)
	}
	return listenOnFirstFree(listen, i.Listen)
}

func (i *Inviter) localHosts() []string {
	if i.addresses != nil {
		return likeliestFirst(i.addresses())
	}
	return likeliestFirst(localAddresses())
}

func (i *Inviter) hostName(saves *store.Store) string {
	settings, _ := saves.Settings() // if they cannot be read, the login will do
	name := cmp.Or(settings.Names[match.Host], i.Login(), "host")
	return names.Of(name).String()
}

// reach says how to come to the server: by its public address, and then by those that it listens on.
func (s *Server) reach(localHosts []string) *work.Reach {
	listenHost, _, _ := net.SplitHostPort(s.config.Listen)
	listenIP, listenPort, _ := net.SplitHostPort(s.Addr().String())
	reach := &work.Reach{Port: listenPort}

	hosts := localHosts
	switch {
	case !isWildcard(listenHost):
		hosts = []string{listenHost}
		reach.Host = listenHost
		reach.LocalOnly = net.ParseIP(listenIP).IsLoopback()
	case len(localHosts) == 0:
		hosts = []string{"localhost"}
		reach.LocalOnly = true
	}

	add := func(host, port string) {
		command := "ssh -t " + destinationOf(host, port)
		if !slices.Contains(reach.Commands, command) {
			reach.Commands = append(reach.Commands, command)
		}
	}
	if s.config.PublicAddress != "" {
		publicHost, publicPort := s.configuredAddress()
		add(cmp.Or(publicHost, hosts[0]), publicPort)
		reach.LocalOnly = false // a tunnel may lead here
	}
	for _, host := range hosts {
		add(host, listenPort)
	}
	return reach
}
