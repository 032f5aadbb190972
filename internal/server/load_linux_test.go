package server

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"charm.land/log/v2"
	gossh "golang.org/x/crypto/ssh"

	"tictactoe/rules"
)

// serverVariable, if set, is the data folder of a server that this binary is to be.
const serverVariable = "TICTACTOE_LOAD_SERVER"

// TestMain doubles as the server under load, which needs a process of its own
// for its memory and time to be read.
func TestMain(m *testing.M) {
	if dir := os.Getenv(serverVariable); dir != "" {
		serveUntilInputCloses(dir)
		return
	}
	os.Exit(m.Run())
}

// serveUntilInputCloses first prints its address.
func serveUntilInputCloses(dir string) {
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
	dir := b.TempDir()
	cmd := exec.Command(os.Args[0])
	cmd.Env = append(os.Environ(), serverVariable+"="+dir)
	cmd.Stderr = os.Stderr
	in, err := cmd.StdinPipe()
	check(b, err)
	out, err := cmd.StdoutPipe()
	check(b, err)

	check(b, cmd.Start())
	b.Cleanup(func() {
		_ = in.Close()
		_ = cmd.Wait()
	})

	address, err := bufio.NewReader(out).ReadString('\n')
	check(b, err)
	return loaded{host: &host{tb: b, address: strings.TrimSpace(address)}, pid: cmd.Process.Pid, dir: dir}
}

// procField returns a field, counted from 0, of a file about the process.
func (l loaded) procField(file string, field int) float64 {
	content, err := os.ReadFile(fmt.Sprintf("/proc/%d/%s", l.pid, file))
	check(l.tb, err)

	fields := strings.Fields(string(content))
	value, err := strconv.ParseFloat(fields[field], 64)
	check(l.tb, err)
	return value
}

func (l loaded) residentMB() float64 {
	const residentPages = 1
	return l.procField("statm", residentPages) * float64(os.Getpagesize()) / 1e6
}

func (l loaded) cpuSeconds() float64 {
	const userTicks, systemTicks, ticksPerSecond = 13, 14, 100
	return (l.procField("stat", userTicks) + l.procField("stat", systemTicks)) / ticksPerSecond
}

// coresDuring returns how many cores the server used, on average, during an action.
func (l loaded) coresDuring(action func()) float64 {
	began := time.Now()
	before := l.cpuSeconds()
	action()
	return (l.cpuSeconds() - before) / time.Since(began).Seconds()
}

// connectFrom spreads the rooms over loopback addresses, as one address gets only so many.
func (l loaded) connectFrom(room int, user string) *gossh.Client {
	dialer := net.Dialer{LocalAddr: &net.TCPAddr{IP: net.IPv4(127, 0, 0, byte(1+room%200))}}
	conn, err := dialer.Dial("tcp", l.address)
	check(l.tb, err)

	client, err := login(conn, user, withKey(fmt.Sprint(user, room)))
	check(l.tb, err)
	return client
}

// fill seats two players in each room. The first few rooms are active: they get
// the flags, and their screens are read and returned.
func (l loaded) fill(rooms, active int, flags string) (pairs [][2]*remote, leave func()) {
	var clients []*gossh.Client
	pairs = make([][2]*remote, active)

	for room := range rooms {
		command := fmt.Sprintf("room%d 20", room)
		for seat, user := range []string{"ann", "bob"} {
			client := l.connectFrom(room, user)
			clients = append(clients, client)

			if room < active {
				pairs[room][seat] = l.open(client, command+" "+flags, usualPty)
				pairs[room][seat].Expect("esc")
			} else {
				l.openUnread(client, command)
			}
		}
	}

	return pairs, func() {
		for _, client := range clients {
			_ = client.Close()
		}
	}
}

// openUnread waits for a first frame, throws all output away, and returns the input.
func (l loaded) openUnread(client *gossh.Client, command string) io.Writer {
	session, err := client.NewSession()
	check(l.tb, err)
	out, err := session.StdoutPipe()
	check(l.tb, err)
	in, err := session.StdinPipe()
	check(l.tb, err)
	check(l.tb, usualPty(session))
	check(l.tb, session.Start(command))

	const partOfAFrame = 2000
	_, err = io.CopyN(io.Discard, out, partOfAFrame)
	check(l.tb, err)
	go func() { _, _ = io.Copy(io.Discard, out) }()
	return in
}

// measureMoves has each pair move once a second for twenty seconds, and reports
// the times from a move to the opponent's screen.
func measureMoves(b *testing.B, pairs [][2]*remote) {
	byPair := make([][]time.Duration, len(pairs))
	var playing sync.WaitGroup
	for i, pair := range pairs {
		offset := time.Duration(i) * time.Second / time.Duration(len(pairs))
		playing.Go(func() { byPair[i] = fillFirstRow(pair, offset) })
	}
	playing.Wait()

	delays := slices.Concat(byPair...)
	b.ReportMetric(milliseconds(percentile(delays, 50)), "p50-ms")
	b.ReportMetric(milliseconds(percentile(delays, 99)), "p99-ms")
}

// fillFirstRow makes a move each second after an offset, and returns how long each took to be seen.
func fillFirstRow(pair [2]*remote, offset time.Duration) []time.Duration {
	pair[0].Expect("Your turn")
	next := time.Now().Add(offset)

	delays := make([]time.Duration, 20)
	for move := range delays {
		time.Sleep(time.Until(next))
		next = next.Add(time.Second)
		square := rules.Square{Row: 1, Column: move + 1}
		mover := move % 2

		sent := time.Now()
		pair[mover].send("/" + square.String() + "\r")
		pair[1-mover].Expect("played " + square.String() + ".")
		delays[move] = time.Since(sent)
	}
	return delays
}

func percentile(delays []time.Duration, percent int) time.Duration {
	slices.Sort(delays)
	return delays[len(delays)*percent/100]
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

// BenchmarkLoad fills rooms at 80x24, of which one in ten moves once a second.
// It then lets all idle for long enough to include keep-alives and the
// garbage collection that Go forces every two minutes.
func BenchmarkLoad(b *testing.B) {
	for _, connections := range []int{100, 1000} {
		b.Run(strconv.Itoa(connections), func(b *testing.B) {
			for b.Loop() {
				measureLoad(b, connections)
			}
		})
	}
}

func measureLoad(b *testing.B, connections int) {
	l := startLoaded(b)
	empty := l.residentMB()
	rooms := connections / 2
	pairs, leave := l.fill(rooms, rooms/10, "")
	defer leave()

	measureMoves(b, pairs)
	b.ReportMetric((l.residentMB()-empty)/float64(connections), "MB/connection")

	time.Sleep(time.Second) // a renderer takes half a second to park
	idle := l.coresDuring(func() { time.Sleep(2*time.Minute + 5*time.Second) })
	b.ReportMetric(100*idle, "idle-%core")
}

// BenchmarkClocks has 1,000 connections, and rooms whose clocks run, each shown on two screens.
// In 50 of those rooms a move is made each second.
func BenchmarkClocks(b *testing.B) {
	for _, clocks := range []int{100, 200} {
		b.Run(strconv.Itoa(clocks), func(b *testing.B) {
			for b.Loop() {
				measureClocks(b, clocks)
			}
		})
	}
}

func measureClocks(b *testing.B, clocks int) {
	const rooms, active = 500, 50
	firstUnreadClock := rooms - (clocks - active)

	l := startLoaded(b)
	pairs, leave := l.fill(firstUnreadClock, active, "--clock 10+0")
	defer leave()

	var inputs [][2]io.Writer
	for _, pair := range pairs {
		inputs = append(inputs, [2]io.Writer{pair[0].in, pair[1].in})
	}
	for room := firstUnreadClock; room < rooms; room++ {
		command := fmt.Sprintf("room%d 20 --clock 10+0", room)
		ann := l.openUnread(l.connectFrom(room, "ann"), command)
		bob := l.openUnread(l.connectFrom(room, "bob"), command)
		inputs = append(inputs, [2]io.Writer{ann, bob})
	}

	// A clock starts once each player has moved.
	for seat, move := range []string{"/T20\r", "/R20\r"} {
		time.Sleep(time.Second)
		for _, pair := range inputs {
			_, _ = io.WriteString(pair[seat], move)
			time.Sleep(3 * time.Second / time.Duration(len(inputs))) // real clocks do not tick together
		}
	}

	cores := l.coresDuring(func() { measureMoves(b, pairs) })
	b.ReportMetric(cores, "cores")
}

// BenchmarkChurn reports resident memory at the top of five rounds of 1,000
// connections that come and go.
func BenchmarkChurn(b *testing.B) {
	for b.Loop() {
		l := startLoaded(b)
		for round := 1; round <= 5; round++ {
			_, leave := l.fill(500, 0, "")
			b.ReportMetric(l.residentMB(), fmt.Sprintf("round%d-MB", round))
			leave()
		}
	}
}

// BenchmarkEchoBesideHardGames measures 50 rooms that move once a second, while
// 50 other clients keep the computer searching at its hardest.
func BenchmarkEchoBesideHardGames(b *testing.B) {
	for b.Loop() {
		l := startLoaded(b)
		pairs, leave := l.fill(50, 50, "")

		ctx, stop := context.WithCancel(b.Context())
		var playing sync.WaitGroup
		replies := make([][]time.Duration, 50)
		for i := range replies {
			p := l.open(l.connectFrom(i, "cy"), "--vs hard --size 20", usualPty)
			playing.Go(func() { replies[i] = keepComputerBusy(ctx, p) })
		}

		measureMoves(b, pairs)
		stop()
		playing.Wait()

		b.ReportMetric(percentile(slices.Concat(replies...), 50).Seconds(), "p50-reply-s")
		b.ReportMetric(l.residentMB(), "resident-MB")
		leave()
	}
}

// keepComputerBusy moves and undoes until the context ends, and returns how long each reply took.
func keepComputerBusy(ctx context.Context, p *remote) []time.Duration {
	var replies []time.Duration
	p.Expect("Your turn")

	for ctx.Err() == nil {
		asked := time.Now()
		p.send("\r")
		p.Expect("X played", "Your turn")
		replies = append(replies, time.Since(asked))

		p.send("u")
		p.Expect("Click a square")
	}
	return replies
}
