package server

import (
	"net"
	"net/netip"
	"testing"
)

func TestLimitsAreCountedByAddressOrIPv6Network(t *testing.T) {
	for remote, want := range map[string]string{
		"192.0.2.1:50":              "192.0.2.1",
		"[::ffff:192.0.2.1]:51":     "192.0.2.1",
		"[2001:db8:1:2:3:4:5:6]:52": "2001:db8:1:2::/64",
	} {
		if got := clientAddress(net.TCPAddrFromAddrPort(netip.MustParseAddrPort(remote))); got != want {
			t.Errorf("%s counts as %s, want %s", remote, got, want)
		}
	}
}
