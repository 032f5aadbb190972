package server

import (
	"errors"
	"net"
	"net/netip"
	"strings"
	"syscall"
)

// isInUse knows the error by its number, which Windows has a second one for.
func isInUse(err error) bool {
	const windowsAddressInUse = syscall.Errno(10048)
	return errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, windowsAddressInUse)
}

// clientAddress returns what limits are counted by. One IPv6 customer has a whole /64.
func clientAddress(remote net.Addr) string {
	parsed, _ := netip.ParseAddrPort(remote.String())
	address := parsed.Addr().Unmap()
	if address.Is6() {
		return netip.PrefixFrom(address.WithZone(""), 64).Masked().String()
	}
	return address.String()
}

// Destination returns the arguments with which ssh reaches the server, as
// "-p 23234 localhost".
func (s *Server) Destination() string { return s.destination(nil) }

// destination prefers the address that the host gave, and otherwise the one by
// which a client came.
func (s *Server) destination(local net.Addr) string {
	host, _, _ := net.SplitHostPort(s.config.Listen)
	_, port, _ := net.SplitHostPort(s.Addr().String())
	if public := s.config.PublicAddress; public != "" {
		host = strings.Trim(public, "[]")
		if publicHost, publicPort, err := net.SplitHostPort(public); err == nil {
			host, port = publicHost, publicPort
		}
	}
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "localhost"
		if local != nil {
			host, _, _ = net.SplitHostPort(local.String())
		}
	}
	if port == "22" {
		return host
	}
	return "-p " + port + " " + host
}
