package server

import (
	"strings"
	"testing"
)

func TestConnectionsAreBoundedAndASecondSessionCountsAsOne(t *testing.T) {
	for want, limit := range map[error]func(*Config){
		errServerFull:  func(c *Config) { c.Limits.Connections = 2 },
		errAddressFull: func(c *Config) { c.Limits.PerAddress = 2 },
	} {
		h := start(t, limit)
		client := h.connect("ann")
		h.open(client, "")
		h.open(client, "")

		_, err := client.NewSession()
		expectErrorText(t, err, want.Error())
		_, err = login(h.dial(), "bob", keyless)
		expectErrorText(t, err, want.Error())
	}
}

func TestSessionsOnOneConnectionAreBounded(t *testing.T) {
	h := start(t)
	client := h.connect("ann")
	for range sessionsPerConnection {
		h.open(client, "")
	}

	_, err := client.NewSession()
	expectErrorText(t, err, errManySessions.Error())
}

func TestClosingAConnectionTwiceFreesOneSlot(t *testing.T) {
	limits := DefaultLimits()
	limits.Connections = 2
	counter := newConnectionCounter(limits)
	add := func(address string) (*connection, error) {
		conn := &connection{address: address}
		t.Cleanup(func() { counter.remove(conn) })
		return conn, counter.add(conn)
	}

	first, err := add("here")
	check(t, err)
	_, err = add("there")
	check(t, err)
	counter.remove(first)
	counter.remove(first)

	_, err = add("elsewhere")
	check(t, err)
	_, err = add("here")
	expectErrorText(t, err, errServerFull.Error())
}

func TestADisconnectPacketIsWholeBlocksWithEnoughPadding(t *testing.T) {
	for length := range 16 {
		packet := disconnectPacket(strings.Repeat("x", length))
		padding := packet[4]
		if len(packet)%8 != 0 || padding < 4 {
			t.Errorf("a message of %d bytes makes a packet of %d, with %d of padding", length, len(packet), padding)
		}
	}
}

func TestVariablesAreBounded(t *testing.T) {
	session, err := start(t).connect("eve").NewSession()
	check(t, err)
	if err := session.Setenv("A", strings.Repeat("x", maxRequestBytes)); err == nil {
		t.Error("a long variable was accepted")
	}

	accepted := 0
	for range 2 * maxRequests {
		if err := session.Setenv("A", "b"); err == nil {
			accepted++
		}
	}
	if accepted != maxRequests {
		t.Errorf("%d variables were accepted", accepted)
	}
}

func TestNothingButTheGameIsReachable(t *testing.T) {
	h := start(t)
	client := h.connect("eve")
	if _, err := client.Dial("tcp", h.address); err == nil {
		t.Error("a port was forwarded")
	}
	if _, err := client.Listen("tcp", "127.0.0.1:0"); err == nil {
		t.Error("a port was forwarded in reverse")
	}

	session, err := client.NewSession()
	check(t, err)
	if accepted, _ := session.SendRequest("auth-agent-req@openssh.com", true, nil); accepted {
		t.Error("an agent was forwarded")
	}
	if err := session.RequestSubsystem("sftp"); err == nil {
		t.Error("a subsystem was started")
	}
}
