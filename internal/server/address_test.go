package server

import (
	"net"
	"net/netip"
	"testing"
)

func tcpAddress(text string) net.Addr {
	return net.TCPAddrFromAddrPort(netip.MustParseAddrPort(text))
}

func TestLimitsAreCountedByAddressOrIPv6Network(t *testing.T) {
	for remote, want := range map[string]string{
		"192.0.2.1:50":              "192.0.2.1",
		"[::ffff:192.0.2.1]:51":     "192.0.2.1",
		"[2001:db8:1:2:3:4:5:6]:52": "2001:db8:1:2::/64",
		"[fe80::1%eth0]:53":         "fe80::/64",
	} {
		if got := clientAddress(tcpAddress(remote)); got != want {
			t.Errorf("%s counts as %s, want %s", remote, got, want)
		}
	}
}

// namedListener has an address, and does not listen.
type namedListener struct {
	net.Listener
	address net.Addr
}

func (l namedListener) Addr() net.Addr { return l.address }

func TestTheDestinationOfInvitations(t *testing.T) {
	cameBy := tcpAddress("192.0.2.7:2222")
	for _, test := range []struct {
		listen, public string
		local          net.Addr
		want           string
	}{
		{listen: "localhost:0", local: cameBy, want: "-p 2222 localhost"},
		{listen: ":2222", want: "-p 2222 localhost"},
		{listen: ":2222", local: cameBy, want: "-p 2222 192.0.2.7"},
		{listen: "0.0.0.0:2222", local: cameBy, want: "-p 2222 192.0.2.7"},
		{listen: "[::]:2222", local: cameBy, want: "-p 2222 192.0.2.7"},
		{listen: ":2222", public: "example.org", local: cameBy, want: "-p 2222 example.org"},
		{listen: ":2222", public: "example.org:443", want: "-p 443 example.org"},
		{listen: ":2222", public: "example.org:22", want: "example.org"},
		{listen: ":2222", public: "[2001:db8::1]", want: "-p 2222 2001:db8::1"},
		{listen: ":2222", public: ":443", local: cameBy, want: "-p 443 192.0.2.7"},
	} {
		s := &Server{
			config:   Config{Listen: test.listen, PublicAddress: test.public},
			listener: namedListener{address: tcpAddress("127.0.0.1:2222")},
		}
		if got := s.destination(test.local); got != test.want {
			t.Errorf("%+v gave %q", test, got)
		}
	}
}
