package server

import (
	"bytes"
	"io"
	"net"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

// memoryListener is a network of pipes. A synctest bubble's clock stands still
// while any goroutine waits on a real socket.
type memoryListener struct {
	conns  chan net.Conn
	closed chan struct{}
	once   sync.Once
}

var loopback = &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: 22}

func (l *memoryListener) Addr() net.Addr { return loopback }

func (l *memoryListener) Close() error {
	l.once.Do(func() { close(l.closed) })
	return nil
}

func (l *memoryListener) Accept() (net.Conn, error) {
	select {
	case conn := <-l.conns:
		return conn, nil
	case <-l.closed:
		return nil, net.ErrClosed
	}
}

func (l *memoryListener) dial(_, _ string) (net.Conn, error) {
	client, clientSide := net.Pipe()
	server, serverSide := net.Pipe()
	go relay(serverSide, clientSide)
	go relay(clientSide, serverSide)

	select {
	case l.conns <- loopbackConn{server}:
		return client, nil
	case <-l.closed:
		_ = client.Close()
		return nil, net.ErrClosed
	}
}

type loopbackConn struct{ net.Conn }

func (loopbackConn) LocalAddr() net.Addr  { return loopback }
func (loopbackConn) RemoteAddr() net.Addr { return loopback }

// relay is a socket's buffer, which a bare pipe lacks: both ends of SSH write first.
func relay(to io.WriteCloser, from io.Reader) {
	queue := make(chan []byte, 4096)
	go func() {
		for chunk := range queue {
			_, _ = to.Write(chunk)
		}
		_ = to.Close()
	}()
	defer close(queue)

	buffer := make([]byte, 32<<10)
	for {
		n, err := from.Read(buffer)
		if err != nil {
			return
		}
		queue <- bytes.Clone(buffer[:n])
	}
}

// onFakeClock runs a test against a server in a synctest bubble, where waiting
// takes no time and a goroutine left behind is a failure.
func onFakeClock(t *testing.T, test func(*testing.T, *host), changes ...func(*Config)) {
	synctest.Test(t, func(t *testing.T) {
		memory := &memoryListener{conns: make(chan net.Conn), closed: make(chan struct{})}
		h := start(t, append(changes, func(c *Config) {
			c.listener = memory
			c.stopwatch = fakeStopwatch
		})...)
		h.memory = memory

		// No time passes while an analysis runs, so it must stop by itself.
		h.server.engines = h.server.engines.AnalysingUpTo(1000)

		// Serve waits for sessions on a mutex, which stops the clock. So they end first.
		t.Cleanup(func() { pass(time.Second) })
		test(t, h)
	})
}

// fakeStopwatch makes all work free, except that which sleeps to seem slow.
func fakeStopwatch() func() time.Duration {
	began := time.Now()
	return func() time.Duration { return time.Since(began) }
}

// pass moves the fake clock on, and lets all that is due happen.
func pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}
