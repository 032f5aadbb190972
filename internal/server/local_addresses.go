package server

import (
	"cmp"
	"net"
	"net/netip"
	"slices"
	"strings"
)

// localAddress is one of this machine's addresses, and the interface that has it.
type localAddress struct {
	ip    netip.Addr
	name  string
	flags net.Flags
}

// localAddresses asks the system for its interfaces. That sends nothing.
func localAddresses() []localAddress {
	interfaces, _ := net.Interfaces() // without any, the host is told that there is no network

	var found []localAddress
	for _, each := range interfaces {
		addresses, _ := each.Addrs()
		for _, address := range addresses {
			prefix, err := netip.ParsePrefix(address.String())
			if err == nil {
				found = append(found, localAddress{ip: prefix.Addr().Unmap(), name: each.Name, flags: each.Flags})
			}
		}
	}
	return found
}

// likeliestFirst returns the addresses by which another machine might reach this one.
func likeliestFirst(addresses []localAddress) []string {
	addresses = slices.DeleteFunc(slices.Clone(addresses), localAddress.isUseless)
	slices.SortStableFunc(addresses, func(a, b localAddress) int { return cmp.Compare(a.rank(), b.rank()) })

	var hosts []string
	for _, address := range addresses {
		host := address.ip.String()
		if !slices.Contains(hosts, host) {
			hosts = append(hosts, host)
		}
	}
	return hosts
}

func (a localAddress) isUseless() bool {
	down := a.flags&net.FlagUp == 0
	// It would need the name of an interface on the friend's machine.
	needsZone := a.ip.Is6() && a.ip.IsLinkLocalUnicast()
	return down || needsZone || a.ip.IsLoopback()
}

// rank says how likely a friend nearby is to reach an address. The lower is the likelier.
type rank int

const (
	homeNetwork rank = iota
	privateNetwork
	publicIPv4
	overVPN
	overIPv6
	selfAssigned
	insideMachine
	unplugged
)

// The beginnings of interfaces' names on Linux, macOS and Windows, in lower case. A plain
// bridge such as br0 is not among them, since it often carries the machine's real address.
var (
	insideNames = []string{
		"docker", "br-", "veth", "virbr", "vmnet", "vmware", "vboxnet", "virtualbox", "vnic", "bridge",
		"lxc", "lxd", "incus", "podman", "cni", "flannel", "cali", "cilium", "kube", "awdl", "llw",
	}
	vpnNames = []string{
		"tun", "tap", "utun", "wg", "ppp", "ipsec", "zt", "ham",
		"tailscale", "zerotier", "wireguard", "openvpn", "nordlynx",
	}
)

var (
	homeRange = netip.MustParsePrefix("192.168.0.0/16")
	// sharedRange is the carriers', which mesh VPNs use too.
	sharedRange = netip.MustParsePrefix("100.64.0.0/10")
)

func (a localAddress) rank() rank {
	isTunnel := a.flags&net.FlagPointToPoint != 0 || a.isNamedLike(vpnNames) || sharedRange.Contains(a.ip)

	switch {
	case a.flags&net.FlagRunning == 0:
		return unplugged
	case a.isNamedLike(insideNames):
		return insideMachine
	case a.ip.IsLinkLocalUnicast():
		return selfAssigned
	case a.ip.Is6():
		return overIPv6
	case isTunnel:
		return overVPN
	case homeRange.Contains(a.ip):
		return homeNetwork
	case a.ip.IsPrivate():
		return privateNetwork
	}
	return publicIPv4
}

func (a localAddress) isNamedLike(beginnings []string) bool {
	name := strings.ToLower(a.name)
	return slices.ContainsFunc(beginnings, func(beginning string) bool { return strings.HasPrefix(name, beginning) })
}
