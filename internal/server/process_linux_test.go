package server

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"runtime/metrics"
	"runtime/pprof"
	"strings"
	"testing"

	"charm.land/log/v2"

	"tictactoe/internal/termtest"
)

// serverVariable, if set, is the data folder of a server that this binary is to be.
const serverVariable = "TICTACTOE_LOAD_SERVER"

// That server takes an order on each line of its input. Once it has obeyed, it
// prints how often it has collected garbage.
const (
	orderNothing = "nothing"
	// orderFlush waits until the rooms are on disk.
	orderFlush = "flush"
	// These two are followed by a folder.
	orderStartProfile = "start-profile"
	orderStopProfile  = "stop-profile"
)

// TestMain doubles as the server under load, which needs a process of its own
// for its memory and time to be read.
func TestMain(m *testing.M) {
	if dir := os.Getenv(serverVariable); dir != "" {
		serveUntilInputCloses(dir)
		return
	}

	termtest.RunMoreAtOnce()
	os.Exit(m.Run())
}

// serveUntilInputCloses first prints its address.
func serveUntilInputCloses(dir string) {
	const plenty = 100_000
	config := Config{Listen: "127.0.0.1:0", DataDir: dir, Limits: DefaultLimits(), Log: log.New(io.Discard)}
	config.Limits.Connections = plenty
	config.Limits.PerAddress = plenty
	config.Limits.Rooms = plenty

	s, err := Listen(config)
	panicOn(err)
	fmt.Println(s.Addr())

	ctx, cancel := context.WithCancel(context.Background())
	go func() {
		defer cancel()
		for orders := bufio.NewScanner(os.Stdin); orders.Scan(); {
			obey(s, orders.Text())
			fmt.Println(collectionsSoFar())
		}
	}()
	panicOn(s.Serve(ctx))
}

func obey(s *Server, line string) {
	order, dir, _ := strings.Cut(line, " ")

	switch order {
	case orderFlush:
		panicOn(s.storage.Flush(context.Background()))

	case orderStartProfile:
		panicOn(os.MkdirAll(dir, 0o700))
		writeMemoryProfile("allocs", filepath.Join(dir, "allocs-before.pprof"))

		file, err := os.Create(filepath.Join(dir, "cpu.pprof")) // it stays open until the process ends
		panicOn(err)
		panicOn(pprof.StartCPUProfile(file))

	case orderStopProfile:
		pprof.StopCPUProfile()
		writeMemoryProfile("allocs", filepath.Join(dir, "allocs.pprof"))
		writeMemoryProfile("heap", filepath.Join(dir, "heap.pprof"))
	}
}

func writeMemoryProfile(kind, path string) {
	runtime.GC() // a profile knows only what the last collection saw

	file, err := os.Create(path)
	panicOn(err)
	panicOn(pprof.Lookup(kind).WriteTo(file, 0))
	panicOn(file.Close())
}

func collectionsSoFar() uint64 {
	samples := []metrics.Sample{{Name: "/gc/cycles/total:gc-cycles"}}
	metrics.Read(samples)
	return samples[0].Value.Uint64()
}

func panicOn(err error) {
	if err != nil {
		panic(err)
	}
}
