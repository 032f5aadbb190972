package server

import (
	"net"
	"net/netip"
	"strings"
	"testing"
)

const working = net.FlagUp | net.FlagRunning

func on(name, ip string) localAddress { return onWith(name, ip, working) }

func onWith(name, ip string, flags net.Flags) localAddress {
	return localAddress{ip: netip.MustParseAddr(ip), name: name, flags: flags}
}

func TestTheLikeliestAddressComesFirst(t *testing.T) {
	for name, test := range map[string]struct {
		addresses []localAddress
		want      string
	}{
		"a laptop with containers and a VPN": {
			addresses: []localAddress{
				on("lo", "127.0.0.1"), on("lo", "::1"),
				on("docker0", "172.17.0.1"), on("virbr0", "192.168.122.1"), on("tailscale0", "100.101.102.103"),
				on("wlp3s0", "fe80::1"), on("wlp3s0", "2001:db8::7"), on("wlp3s0", "10.0.0.7"),
			},
			want: "10.0.0.7 100.101.102.103 2001:db8::7 172.17.0.1 192.168.122.1",
		},
		"macOS": {
			addresses: []localAddress{on("bridge100", "192.168.64.1"), on("utun3", "10.8.0.2"), on("en0", "172.20.1.4")},
			want:      "172.20.1.4 10.8.0.2 192.168.64.1",
		},
		"Windows": {
			addresses: []localAddress{
				on("vEthernet (WSL)", "172.28.0.1"), on("Ethernet", "169.254.3.4"), on("Wi-Fi", "192.168.0.9"),
			},
			want: "192.168.0.9 169.254.3.4 172.28.0.1",
		},
		"private before public, and a home's before others": {
			addresses: []localAddress{on("eth0", "203.0.113.5"), on("eth1", "10.1.1.1"), on("br0", "192.168.1.2")},
			want:      "192.168.1.2 10.1.1.1 203.0.113.5",
		},
		"a tunnel of any name": {
			addresses: []localAddress{
				onWith("office", "192.168.9.9", working|net.FlagPointToPoint), on("eth0", "10.1.1.1"),
			},
			want: "10.1.1.1 192.168.9.9",
		},
		"down, unplugged and twice": {
			addresses: []localAddress{
				onWith("eth0", "192.168.1.2", 0), onWith("eth1", "192.168.1.3", net.FlagUp),
				on("eth2", "10.1.1.1"), on("eth3", "10.1.1.1"),
			},
			want: "10.1.1.1 192.168.1.3",
		},
		"no network": {addresses: []localAddress{on("lo", "127.0.0.1")}},
	} {
		if got := strings.Join(likeliestFirst(test.addresses), " "); got != test.want {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}
