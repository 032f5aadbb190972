package server

import (
	"errors"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"tictactoe/internal/awake"
	"tictactoe/internal/gametest"
	"tictactoe/internal/match"
	"tictactoe/internal/store"
	"tictactoe/internal/work"
	"tictactoe/rules"
)

func newInviter(dir string) *Inviter {
	return &Inviter{
		Listen:  "127.0.0.1:0",
		DataDir: dir,
		Login:   func() string { return "ann" },
		Clock:   awake.NewClock(time.Now),
	}
}

// party is an invitation of ann's, and the way to its clients.
type party struct {
	*host
	*work.Invitation
	saves *store.Store
	code  string
}

var classicTerms = match.Terms{Variant: rules.Classic()}

func invite(t *testing.T, inviter *Inviter, terms match.Terms) party {
	t.Helper()
	saves := store.Open(store.Config{Dir: inviter.DataDir})
	t.Cleanup(func() { check(t, saves.Close()) })

	invitation, err := inviter.Invite(store.Game{Round: terms.Begin(match.Host)}, saves)
	check(t, err)
	t.Cleanup(invitation.End)

	return party{
		host:       &host{tb: t, address: "127.0.0.1:" + invitation.Reach.Port},
		Invitation: invitation,
		saves:      saves,
		code:       invitation.Seat.Look().Name,
	}
}

// move plays for the host, once it is their turn.
func (p party) move(square string) {
	p.tb.Helper()
	for now := p.Seat.Look(); now.Waiting || !now.State.ToMove(now.Sides); now = p.Seat.Look() {
		<-now.Stale
	}
	check(p.tb, p.Seat.Submit(match.Request{Kind: match.Move, Square: gametest.Square(p.tb, square)}))
}

// onLoopback listens there whatever is asked for, as if some addresses were in use.
func onLoopback(asked *[]string, inUse ...string) listenFunc {
	return func(network, address string) (net.Listener, error) {
		*asked = append(*asked, address)
		if slices.Contains(inUse, address) {
			return nil, syscall.EADDRINUSE
		}
		return net.Listen(network, "127.0.0.1:0")
	}
}

func TestAnInvitationTakesTheUsualPortOrElseAFreeOne(t *testing.T) {
	for want, inUse := range map[string][]string{
		":23234":                         nil,
		":23234 :23235":                  {":23234"},
		":23234 :23235 :23236 :23237 :0": {":23234", ":23235", ":23236", ":23237"},
	} {
		var asked []string
		inviter := newInviter(t.TempDir())
		inviter.Listen = ""
		inviter.listen = onLoopback(&asked, inUse...)

		invite(t, inviter, classicTerms)
		if got := strings.Join(asked, " "); got != want {
			t.Errorf("it tried %s, want %s", got, want)
		}
	}
}

func TestAPortThatWasAskedForHasNoSubstitute(t *testing.T) {
	inviter := newInviter(t.TempDir())
	inviter.Listen = start(t).address

	_, err := inviter.Invite(store.Game{}, store.Open(store.Config{}))
	expectErrorText(t, err, inviter.Listen+" is already in use")
}

func TestTheCommandsOfAnInvitation(t *testing.T) {
	twoNetworks := []localAddress{on("docker0", "172.17.0.1"), on("eth0", "192.168.1.5")}

	for name, test := range map[string]struct {
		listen, public string
		addresses      []localAddress
		want           string
		localOnly      bool
	}{
		"every network": {addresses: twoNetworks, want: "-p PORT 192.168.1.5, -p PORT 172.17.0.1"},
		"a wildcard":    {listen: "0.0.0.0:0", addresses: twoNetworks[1:], want: "-p PORT 192.168.1.5"},
		"no network":    {want: "-p PORT localhost", localOnly: true},
		"loopback":      {listen: "127.0.0.1:0", addresses: twoNetworks, want: "-p PORT 127.0.0.1", localOnly: true},
		"a public name": {
			public:    "example.org",
			addresses: twoNetworks[1:],
			want:      "-p PORT example.org, -p PORT 192.168.1.5",
		},
		"a tunnel": {listen: "127.0.0.1:0", public: "example.org:22", want: "example.org, -p PORT 127.0.0.1"},
	} {
		inviter := newInviter(t.TempDir())
		inviter.Listen = test.listen
		inviter.PublicAddress = test.public
		inviter.listen = onLoopback(new([]string))
		inviter.addresses = func() []localAddress { return test.addresses }

		reach := invite(t, inviter, classicTerms).Reach
		shorten := strings.NewReplacer("ssh -t ", "", reach.Port, "PORT")
		got := shorten.Replace(strings.Join(reach.Commands, ", "))
		if got != test.want || reach.LocalOnly != test.localOnly {
			t.Errorf("%s: got %q, local only %v; want %q, %v", name, got, reach.LocalOnly, test.want, test.localOnly)
		}
	}
}

func TestAnInvitationSharesAFolderAndAKeyWithARunningServer(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	office := start(t, withDataDir(dir))
	office.play("cy", "lunch")
	key, err := os.ReadFile(filepath.Join(dir, hostKeyName))
	check(t, err)

	inviter := newInviter(dir)
	for range 2 {
		p := invite(t, inviter, classicTerms)
		p.open(p.connect("cy"), "lunch", usualPty).expectExit(failed)
		p.play("bob", p.code).Expect("bob (you)")

		presented := inviter.current.Load().server.ssh.HostSigners[0].PublicKey()
		if keyIdentity(presented) != keyIdentity(office.server.ssh.HostSigners[0].PublicKey()) {
			t.Error("the host key is not the server's")
		}
		p.End()
	}

	after, err := os.ReadFile(filepath.Join(dir, hostKeyName))
	if err != nil || string(after) != string(key) {
		t.Errorf("the host key has changed (%v)", err)
	}
}

func TestTheHostIsCalledByTheirOwnName(t *testing.T) {
	saves := store.Open(store.Config{})
	inviter := newInviter("")
	if got := inviter.hostName(saves); got != "ann" {
		t.Errorf("with no name given, the host is %q", got)
	}

	saves.ChangeSettings(func(s *store.Settings) { s.Names[match.Host] = "Annie" })
	if got := inviter.hostName(saves); got != "Annie" {
		t.Errorf("Player 1 is Annie, but the host is %q", got)
	}
}

func TestAnInvitationNeedsAFolderForItsKey(t *testing.T) {
	_, err := newInviter("").Invite(store.Game{}, store.Open(store.Config{}))
	if !errors.Is(err, errNoDataDir) {
		t.Errorf("got %v", err)
	}
}

func TestTheHostsGameIsLiveForAsLongAsTheInvitation(t *testing.T) {
	inviter := newInviter(t.TempDir())
	p := invite(t, inviter, classicTerms)
	if got := len(inviter.LiveGames()); got != 1 {
		t.Errorf("%d live games, want 1", got)
	}

	p.End()
	if got := len(inviter.LiveGames()); got != 0 {
		t.Errorf("%d live games afterwards", got)
	}
}
