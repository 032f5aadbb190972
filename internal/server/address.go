package server

import (
	"net"
	"net/netip"
	"strings"
)

// clientAddress returns what a client's limits are counted by.
func clientAddress(remote net.Addr) string {
	// One IPv6 customer has a whole network of this size.
	const customerPrefixBits = 64

	parsed, _ := netip.ParseAddrPort(remote.String())
	address := parsed.Addr().Unmap()
	if !address.Is6() {
		return address.String()
	}

	network := netip.PrefixFrom(address.WithZone(""), customerPrefixBits)
	return network.Masked().String()
}

// Addr returns the address that the server listens on.
func (s *Server) Addr() net.Addr { return s.listener.Addr() }

// Destination returns the arguments with which ssh reaches the server, as
// "-p 23234 localhost".
func (s *Server) Destination() string { return s.destination(nil) }

// destination is Destination for a client that came by a local address, which
// serves if the configuration names no host.
func (s *Server) destination(local net.Addr) string {
	host, port := s.configuredAddress()
	if isWildcard(host) {
		host = "localhost"
		if local != nil {
			host, _, _ = net.SplitHostPort(local.String())
		}
	}
	return destinationOf(host, port)
}

// isWildcard reports whether a host stands for all of this machine's addresses.
func isWildcard(host string) bool { return host == "" || net.ParseIP(host).IsUnspecified() }

func destinationOf(host, port string) string {
	const defaultPort = "22"
	if port == defaultPort {
		return host
	}
	return "-p " + port + " " + host
}

// configuredAddress returns the public address, or else the one listened on.
func (s *Server) configuredAddress() (host, port string) {
	// Only the listener knows the port if the configuration left it to the system.
	_, listenPort, _ := net.SplitHostPort(s.Addr().String())

	public := s.config.PublicAddress
	if public == "" {
		listenHost, _, _ := net.SplitHostPort(s.config.Listen)
		return listenHost, listenPort
	}

	publicHost, publicPort, err := net.SplitHostPort(public)
	if err != nil { // it has no port
		return strings.Trim(public, "[]"), listenPort
	}
	return publicHost, publicPort
}
