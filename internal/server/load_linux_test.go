package server

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"charm.land/log/v2"
	gossh "golang.org/x/crypto/ssh"

	"tictactoe/rules"
)

const serverVariable = "TICTACTOE_LOAD_SERVER"

// TestMain doubles as the server under load, which needs a process of its own
// for its memory and time to be read. It serves until its input closes.
func TestMain(m *testing.M) {
	dir := os.Getenv(serverVariable)
	if dir == "" {
		os.Exit(m.Run())
	}
	config := Config{Listen: "127.0.0.1:0", DataDir: dir, Limits: DefaultLimits(), Log: log.New(io.Discard)}
	config.Limits.PerAddress = config.Limits.Connections
	SpareMemory()
	s, err := Listen(config)
	if err != nil {
		panic(err)
	}
	fmt.Println(s.Addr())
	ctx, cancel := context.WithCancel(context.Background())
	go func() {
		_, _ = io.Copy(io.Discard, os.Stdin)
		cancel()
	}()
	_ = s.Serve(ctx)
}

// loaded is a server in another process.
type loaded struct {
	*host
	pid int
	dir string
}

func startLoaded(b *testing.B) loaded {
	cmd, dir := exec.Command(os.Args[0]), b.TempDir()
	cmd.Env, cmd.Stderr = append(os.Environ(), serverVariable+"="+dir), os.Stderr
	in, err := cmd.StdinPipe()
	check(b, err)
	out, err := cmd.StdoutPipe()
	check(b, err)
	check(b, cmd.Start())
	b.Cleanup(func() { _, _ = in.Close(), cmd.Wait() })
	address, err := bufio.NewReader(out).ReadString('\n')
	check(b, err)
	return loaded{&host{tb: b, address: strings.TrimSpace(address)}, cmd.Process.Pid, dir}
}

// proc returns a numbered field of a file about the process.
func (l loaded) proc(file string, field int) (n float64) {
	content, err := os.ReadFile(fmt.Sprintf("/proc/%d/%s", l.pid, file))
	check(l.tb, err)
	_, err = fmt.Sscan(strings.Fields(string(content))[field], &n)
	check(l.tb, err)
	return n
}

func (l loaded) residentMB() float64 { return l.proc("statm", 1) * float64(os.Getpagesize()) / 1e6 }

func (l loaded) cpuSeconds() float64 { return (l.proc("stat", 13) + l.proc("stat", 14)) / 100 }

// connectFrom spreads the rooms over loopback addresses, as one address gets only so many.
func (l loaded) connectFrom(room int, user string) *gossh.Client {
	dialer := net.Dialer{LocalAddr: &net.TCPAddr{IP: net.IPv4(127, 0, 0, byte(1+room%200))}}
	conn, err := dialer.Dial("tcp", l.address)
	check(l.tb, err)
	client, err := login(conn, user, withKey(fmt.Sprint(user, room)))
	check(l.tb, err)
	return client
}

// fill seats two players in each room, and returns the pairs whose screens are read.
func (l loaded) fill(rooms, active int, flags ...string) (pairs [][2]*remote, leave func()) {
	var clients []*gossh.Client
	for room := range rooms {
		var pair [2]*remote
		for i, user := range []string{"ann", "bob"} {
			client, command := l.connectFrom(room, user), fmt.Sprint("room", room, " 20")
			clients = append(clients, client)
			if room < active {
				pair[i] = l.open(client, command+" "+strings.Join(flags, " "), usualPty)
				pair[i].Expect("esc")
			} else {
				l.openUnread(client, command)
			}
		}
		if room < active {
			pairs = append(pairs, pair)
		}
	}
	return pairs, func() {
		for _, client := range clients {
			_ = client.Close()
		}
	}
}

// openUnread waits for a first frame, and throws all output away.
func (l loaded) openUnread(client *gossh.Client, command string) io.Writer {
	session, err := client.NewSession()
	check(l.tb, err)
	out, err := session.StdoutPipe()
	check(l.tb, err)
	in, err := session.StdinPipe()
	check(l.tb, errors.Join(err, usualPty(session), session.Start(command)))
	_, err = io.CopyN(io.Discard, out, 2000)
	check(l.tb, err)
	go func() { _, _ = io.Copy(io.Discard, out) }()
	return in
}

// measureMoves has each pair move once a second, and returns the times from
// a move to the opponent's screen, in order.
func measureMoves(pairs [][2]*remote, moves int) []time.Duration {
	delays := make([]time.Duration, len(pairs)*moves)
	var playing sync.WaitGroup
	for i, pair := range pairs {
		playing.Go(func() {
			pair[0].Expect("Your turn")
			next := time.Now().Add(time.Duration(i) * time.Second / time.Duration(len(pairs)))
			for move := range moves {
				time.Sleep(time.Until(next))
				square, sent := rules.Square{Row: move/20 + 1, Column: move%20 + 1}, time.Now()
				pair[move%2].send("/" + square.String() + "\r")
				pair[1-move%2].Expect(fmt.Sprint("played ", square, "."))
				delays[i*moves+move], next = time.Since(sent), next.Add(time.Second)
			}
		})
	}
	playing.Wait()
	slices.Sort(delays)
	return delays
}

func reportDelays(b *testing.B, delays []time.Duration) {
	b.ReportMetric(delays[len(delays)/2].Seconds()*1000, "p50-ms")
	b.ReportMetric(delays[len(delays)*99/100].Seconds()*1000, "p99-ms")
}

// BenchmarkLoad fills rooms at 80x24, of which one in ten moves once a second.
// It then lets all idle for long enough to include keep-alives and the
// garbage collection that Go forces every two minutes.
func BenchmarkLoad(b *testing.B) {
	for _, connections := range []int{100, 1000} {
		b.Run(fmt.Sprint(connections), func(b *testing.B) {
			for b.Loop() {
				l := startLoaded(b)
				empty := l.residentMB()
				pairs, leave := l.fill(connections/2, connections/20)
				reportDelays(b, measureMoves(pairs, 20))
				b.ReportMetric((l.residentMB()-empty)/float64(connections), "MB/connection")

				time.Sleep(time.Second) // a renderer takes half a second to park
				idle, before := 2*time.Minute+5*time.Second, l.cpuSeconds()
				time.Sleep(idle)
				b.ReportMetric(100*(l.cpuSeconds()-before)/idle.Seconds(), "idle-%core")
				leave()
			}
		})
	}
}

// BenchmarkClocks has 1,000 connections, and rooms whose clocks run, each shown on two screens.
// In 50 of those rooms a move is made each second.
func BenchmarkClocks(b *testing.B) {
	for _, rooms := range []int{100, 200} {
		b.Run(fmt.Sprint(rooms), func(b *testing.B) { measureClocks(b, rooms) })
	}
}

func measureClocks(b *testing.B, rooms int) {
	for b.Loop() {
		l := startLoaded(b)
		pairs, leave := l.fill(550-rooms, 50, "--clock 10+0")
		var players [][2]io.Writer
		for _, pair := range pairs {
			players = append(players, [2]io.Writer{pair[0].in, pair[1].in})
		}
		for room := 550 - rooms; room < 500; room++ {
			command := fmt.Sprint("room", room, " 20 --clock 10+0")
			players = append(players, [2]io.Writer{l.openUnread(l.connectFrom(room, "ann"), command), l.openUnread(l.connectFrom(room, "bob"), command)})
		}
		for seat, move := range []string{"/T20\r", "/R20\r"} {
			time.Sleep(time.Second)
			for _, pair := range players {
				_, _ = io.WriteString(pair[seat], move)
				time.Sleep(3 * time.Second / time.Duration(len(players))) // real clocks do not tick together
			}
		}
		began, before := time.Now(), l.cpuSeconds()
		reportDelays(b, measureMoves(pairs[:50], 20))
		b.ReportMetric((l.cpuSeconds()-before)/time.Since(began).Seconds(), "cores")
		leave()
	}
}

// BenchmarkChurn reports resident memory at the top of five rounds of 1,000
// connections that come and go.
func BenchmarkChurn(b *testing.B) {
	for b.Loop() {
		l := startLoaded(b)
		for round := range 5 {
			_, leave := l.fill(500, 0)
			b.ReportMetric(l.residentMB(), fmt.Sprintf("round%d-MB", round+1))
			leave()
		}
	}
}

// BenchmarkEchoBesideHardGames measures 50 rooms that move once a second, while
// 50 other clients keep the computer searching at its hardest.
func BenchmarkEchoBesideHardGames(b *testing.B) {
	for b.Loop() {
		l := startLoaded(b)
		pairs, leave := l.fill(50, 50)
		ctx, stop := context.WithCancel(b.Context())
		var playing sync.WaitGroup
		replies := make([][]time.Duration, 50)
		for i := range replies {
			p := l.open(l.connectFrom(i, "cy"), "--vs hard --size 20", usualPty)
			playing.Go(func() {
				for p.Expect("Your turn"); ctx.Err() == nil; {
					asked := time.Now()
					p.send("\r")
					p.Expect("X played", "Your turn")
					replies[i] = append(replies[i], time.Since(asked))
					p.send("u")
					p.Expect("Click a square")
				}
			})
		}
		reportDelays(b, measureMoves(pairs, 20))
		stop()
		playing.Wait()
		all := slices.Sorted(slices.Values(slices.Concat(replies...)))
		b.ReportMetric(all[len(all)/2].Seconds(), "p50-reply-s")
		b.ReportMetric(l.residentMB(), "resident-MB")
		leave()
	}
}
