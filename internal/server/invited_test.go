package server

import (
	"io/fs"
	"net"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/spf13/pflag"
	gossh "golang.org/x/crypto/ssh"

	"tictactoe/internal/match"
	"tictactoe/internal/store/storetest"
	"tictactoe/rules"
)

// inviteOnFakeClock is onFakeClock for an invitation.
func inviteOnFakeClock(t *testing.T, terms match.Terms, test func(*testing.T, party)) {
	synctest.Test(t, func(t *testing.T) {
		memory := &memoryListener{conns: make(chan net.Conn), closed: make(chan struct{})}
		inviter := newInviter(t.TempDir())
		inviter.listen = func(_, _ string) (net.Listener, error) { return memory, nil }

		p := invite(t, inviter, terms)
		p.memory = memory
		t.Cleanup(func() { pass(time.Second) }) // the sessions end first
		test(t, p)
	})
}

func TestAFriendPlaysUntilTheHostLeavesAndLeavesNoFiles(t *testing.T) {
	dir := t.TempDir()
	p := invite(t, newInviter(dir), classicTerms)
	bob := p.play("bob", p.code+" --theme wood")
	p.move("b2")
	bob.Expect("Your turn")
	bob.send("1 1\r")
	p.move("c3")

	p.End()
	bob.expectExit(succeeded)
	bob.ExpectRestored()
	bob.Expect("Your host, ann, has left", "can go on with a new invitation")
	if strings.Contains(bob.Screen(), "Your seat is kept") {
		t.Error("the friend is promised a seat")
	}
	if conn, err := net.Dial("tcp", p.address); err == nil {
		_ = conn.Close()
		t.Error("it still listens")
	}

	check(t, p.saves.Close())
	games, _ := storetest.Games(t.Context(), p.saves)
	if len(games) != 1 || games[0].Game.Len() != 3 || games[0].Opponent.Name != "bob" {
		t.Fatalf("the host's history is %+v", games)
	}
	want := "games/" + string(games[0].ID) + ".json " + hostKeyName + " " + hostKeyName + ".pub"
	if got := filesUnder(t, dir); got != want {
		t.Errorf("the folder has %s, want %s", got, want)
	}
}

func filesUnder(t *testing.T, dir string) string {
	var files []string
	check(t, fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files = append(files, path)
		}
		return err
	}))
	return strings.Join(files, " ")
}

func TestAnInvitationLeadsToItsRoomAlone(t *testing.T) {
	p := invite(t, newInviter(t.TempDir()), classicTerms)
	refused := func(command string, status int, want string) {
		t.Helper()
		client := p.connect("bob")
		defer func() { _ = client.Close() }()

		session := p.open(client, command)
		session.expectExit(status)
		session.expectOutput(want)
	}

	refused("", misused, "use the whole command that you were sent")
	refused("lunch", failed, "not the code of this game")
	refused(p.code+" 15", failed, "not the code of this game")
	refused("--help", succeeded, "CODE is at the end")

	// This goes through the server's own flags, so that it covers those to come.
	allowed := strings.Fields("plain no-clear no-board theme pictures ascii no-sweep")
	for _, name := range serverFlags() {
		if !slices.Contains(allowed, name) {
			refused(p.code+" --"+name, misused, "one game, and nothing else")
			refused("--"+name, misused, "one game, and nothing else")
		}
	}

	if !p.Seat.Look().Waiting {
		t.Error("somebody has been seated")
	}
}

func serverFlags() []string {
	var names []string
	new(arguments).flags().VisitAll(func(flag *pflag.Flag) { names = append(names, flag.Name) })
	return names
}

func TestWrongCodesOfAnInvitationAreLimited(t *testing.T) {
	inviteOnFakeClock(t, classicTerms, func(_ *testing.T, p party) {
		for range 10 {
			p.open(p.connect("bob"), "BBB-000").expectExit(failed)
		}

		late := p.open(p.connect("bob"), p.code)
		late.expectExit(failed)
		late.expectOutput("Too many wrong codes")

		pass(time.Minute)
		p.play("bob", strings.ToLower(p.code)).Expect("bob (you)")
	})
}

func TestAnInvitedFriendHasNoLobbyOrEngineInLineMode(t *testing.T) {
	p := invite(t, newInviter(t.TempDir()), classicTerms)
	bob := p.open(p.connect("bob"), p.code)
	p.move("b2")

	bob.send("hint\nthreats\nwho\nchallenge ann\nname cy\nquit\n")
	bob.expectExit(succeeded)
	bob.expectOutput("Your seat is kept", p.code)
	if got := strings.Count(bob.Raw(), "There are no hints in a room."); got != 2 {
		t.Errorf("help was refused %d times, want 2:\n%s", got, bob.Raw())
	}
	if got := p.Seat.Look().Players[match.Guest].Name; got != "bob" {
		t.Errorf("the friend is %q", got)
	}
}

func TestAFriendWithNoKeyComesBackByTheSameCommand(t *testing.T) {
	inviteOnFakeClock(t, classicTerms, func(t *testing.T, p party) {
		first := p.play("bob", p.code, keyless)
		p.play("bob", p.code, keyless).Expect("you are watching")

		check(t, first.client.Close())
		pass(time.Second)
		p.play("cy", p.code, keyless).Expect("you are watching")
		p.play("bob", p.code, keyless).Expect("bob (you)")
	})
}

func TestAFriendComesBackWhileTheirDeadConnectionHangs(t *testing.T) {
	for name, auth := range map[string]gossh.AuthMethod{"with a key": withKey("bob"), "without": keyless} {
		t.Run(name, func(t *testing.T) {
			inviteOnFakeClock(t, classicTerms, func(t *testing.T, p party) {
				conn := &muteConn{Conn: p.dial()}
				client, err := login(conn, "bob", auth)
				check(t, err)
				p.open(client, p.code, usualPty).Expect("bob (you)")
				p.move("b2")
				conn.mute.Store(true)

				began := time.Now()
				bob := p.play("bob", p.code, auth)
				bob.Expect("bob (you)", "Your turn")
				if waited := time.Since(began); waited > signOfLifeTime+time.Second {
					t.Errorf("it took %v", waited)
				}

				bob.send("1 1\r")
				p.move("c3")
			})
		})
	}
}

func TestTheSeatOfAKeyIsNotHadByItsLogin(t *testing.T) {
	inviteOnFakeClock(t, classicTerms, func(t *testing.T, p party) {
		check(t, p.play("bob", p.code).client.Close())
		pass(time.Second)

		p.play("bob", p.code, keyless).Expect("you are watching")
		p.play("bob", p.code, withKey("cy")).Expect("you are watching")
		p.play("bob", p.code).Expect("bob (you)")
	})
}

func TestAFriendSeesTheResultThoughTheHostLeavesAtOnce(t *testing.T) {
	p := invite(t, newInviter(t.TempDir()), classicTerms)
	bob := p.open(p.connect("ann"), p.code)
	bob.send("2 1\n2 2\n")
	for _, square := range []string{"a1", "b1", "c1"} {
		p.move(square)
	}

	p.End()
	bob.expectExit(succeeded)
	bob.expectOutput("O is ann's friend (you).", "X wins: ann.")
}

func TestARunningClockOfAnInvitationIsSavedEveryFewSeconds(t *testing.T) {
	terms := match.Terms{Variant: rules.Classic(), Clock: match.Clock{Base: time.Minute}}
	inviteOnFakeClock(t, terms, func(t *testing.T, p party) {
		p.open(p.connect("bob"), p.code).send("1 1\n")
		p.move("b2")
		pass(30 * time.Second)

		check(t, p.saves.Flush(t.Context()))
		games, _ := storetest.Games(t.Context(), p.saves)
		if left := games[0].Times()[match.Host]; left > 35*time.Second {
			t.Errorf("a kill would leave the host %v", left)
		}
	})
}

// OpenSSH takes it for an error if the server hangs up before it has.
func TestAFriendIsGivenTimeToHangUpFirst(t *testing.T) {
	inviteOnFakeClock(t, classicTerms, func(t *testing.T, p party) {
		bob := p.play("bob", p.code)
		hungUp := make(chan error, 1)
		go func() { hungUp <- bob.client.Wait() }()

		go p.End()
		bob.expectExit(succeeded)
		pass(partingTime / 2)
		if len(hungUp) > 0 {
			t.Error("the host hung up at once")
		}

		pass(partingTime)
		if len(hungUp) == 0 {
			t.Error("the host waits for ever")
		}
	})
}
