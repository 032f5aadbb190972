package server

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"sync"
	"testing"

	gossh "golang.org/x/crypto/ssh"
)

// loaded is a server in another process.
type loaded struct {
	*host
	process *os.Process
	dir     string
	orders  io.Writer
	answers *bufio.Reader
}

func startLoaded(tb testing.TB) loaded { return startLoadedIn(tb, tb.TempDir()) }

// startLoadedIn runs a server until the benchmark ends. It has this process's
// variables, such as GOGC and GODEBUG, and its standard error.
func startLoadedIn(tb testing.TB, dir string) loaded {
	cmd := exec.Command(os.Args[0])
	cmd.Env = append(os.Environ(), serverVariable+"="+dir)
	cmd.Stderr = os.Stderr
	in, err := cmd.StdinPipe()
	check(tb, err)
	out, err := cmd.StdoutPipe()
	check(tb, err)

	check(tb, cmd.Start())
	stop := sync.OnceValue(func() error {
		_ = in.Close()
		return cmd.Wait()
	})

	l := loaded{
		host:    &host{tb: tb, stop: stop},
		process: cmd.Process,
		dir:     dir,
		orders:  in,
		answers: bufio.NewReader(out),
	}
	tb.Cleanup(l.kill)
	l.address = l.readAnswer()
	return l
}

// kill ends the server with no chance to save.
func (l loaded) kill() {
	_ = l.process.Kill()
	_ = l.stop()
}

// order waits until the server has obeyed, and returns how often it has collected garbage.
func (l loaded) order(words ...string) (collections int) {
	_, err := fmt.Fprintln(l.orders, strings.Join(words, " "))
	check(l.tb, err)

	collections, err = strconv.Atoi(l.readAnswer())
	check(l.tb, err)
	return collections
}

func (l loaded) readAnswer() string {
	line, err := l.answers.ReadString('\n')
	check(l.tb, err)
	return strings.TrimSpace(line)
}

// connectFrom logs in from one of 200 loopback addresses, with a key that the user has only there.
func (l loaded) connectFrom(address int, user string) *gossh.Client {
	dialer := net.Dialer{LocalAddr: &net.TCPAddr{IP: net.IPv4(127, 0, 0, byte(1+address%200))}}
	conn, err := dialer.Dial("tcp", l.address)
	check(l.tb, err)
	l.tb.Cleanup(func() { _ = conn.Close() })

	client, err := login(conn, user, withKey(fmt.Sprint(user, address)))
	check(l.tb, err)
	return client
}
