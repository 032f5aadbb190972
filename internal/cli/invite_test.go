//go:build unix

package cli

import (
	"io"
	"regexp"
	"syscall"
	"testing"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"tictactoe/internal/termtest"
)

var invitation = regexp.MustCompile(`ssh -t -p (\d+) 127\.0\.0\.1 ([A-Z]{3}-\d{4})`)

// friend is on the full screen, by ssh and with no key.
type friend struct {
	*termtest.Terminal
	client  *gossh.Client
	session *gossh.Session
	in      io.Writer
}

// follow runs the command that a host shows.
func follow(t *testing.T, host *process) friend {
	t.Helper()
	host.WaitUntil("a command", func() bool { return invitation.MatchString(host.Screen()) })
	parts := invitation.FindStringSubmatch(host.Screen())

	noAnswers := func(string, string, []string, []bool) ([]string, error) { return nil, nil }
	client, err := gossh.Dial("tcp", "127.0.0.1:"+parts[1], &gossh.ClientConfig{
		User:            "bob",
		Auth:            []gossh.AuthMethod{gossh.KeyboardInteractive(noAnswers)},
		HostKeyCallback: gossh.InsecureIgnoreHostKey(),
	})
	check(t, err)
	t.Cleanup(func() { _ = client.Close() })

	f := friend{Terminal: termtest.New(t, 80, 24), client: client}
	f.session, err = client.NewSession()
	check(t, err)
	f.session.Stdout = f.Terminal
	f.session.Stderr = f.Terminal
	f.in, err = f.session.StdinPipe()
	check(t, err)

	check(t, f.session.RequestPty("xterm-256color", 24, 80, nil))
	check(t, f.session.Start(parts[2]))
	f.Expect("bob (you)")
	return f
}

func (f friend) expectSentAway(t *testing.T) {
	t.Helper()
	giveUp := time.AfterFunc(termtest.Patience, func() { _ = f.client.Close() })
	defer giveUp.Stop()

	check(t, f.session.Wait())
	f.ExpectRestored()
	f.Expect("Your host, ann, has left")
}

const inviteAsAnn = "USER=ann tictactoe invite --listen 127.0.0.1:0 "

func TestEveryWayOutTellsTheInvitedFriend(t *testing.T) {
	for name, way := range map[string]struct {
		flags  string
		keys   string
		signal syscall.Signal
		status int
	}{
		"exit":           {keys: "q\x1b[D\r"},
		"ctrl+c":         {keys: "\x03"},
		"SIGTERM":        {signal: syscall.SIGTERM},
		"SIGHUP":         {signal: syscall.SIGHUP},
		"quit in lines":  {flags: "--plain", keys: "quit\n"},
		"SIGHUP in them": {flags: "--plain", signal: syscall.SIGHUP, status: failed},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			ann := spawn(t, inviteAsAnn+way.flags)
			bob := follow(t, ann)
			ann.Expect("bob")

			if way.signal != 0 {
				check(t, ann.cmd.Process.Signal(way.signal))
			} else {
				ann.send(way.keys)
			}
			bob.expectSentAway(t)
			ann.expectExit(way.status)
		})
	}
}

func TestAnInvitedGameIsResumedOnScreenAndByTheCommand(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	ann := spawn(t, inviteAsAnn+"--size 3 --second --data-dir "+dir)
	bob := follow(t, ann)
	_, err := io.WriteString(bob.in, "2 2\r")
	check(t, err)
	ann.Expect("X played")

	const leaveAndConfirm = "\x0ey"
	ann.send(leaveAndConfirm)
	bob.expectSentAway(t)

	ann.Expect("Invite again")
	ann.send("r")
	bob = follow(t, ann)
	ann.Expect("Your turn")
	ann.send("1 1\r")
	bob.Expect("O played")

	second := spawn(t, inviteAsAnn+"--resume --data-dir "+dir)
	second.Expect("open in another copy")
	second.expectExit(failed)

	ann.send("\x03")
	ann.expectExit(succeeded)
	follow(t, spawn(t, inviteAsAnn+"--resume --plain --data-dir "+dir)).Expect("O played", "Your turn")
	awaitSave(t, dir, 2, 0)
}
