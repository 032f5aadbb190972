package server

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

var (
	visitorsFlag = flag.Int("load.visitors", 0, "how many visitors a benchmark has, in place of its own counts")
	periodFlag   = flag.Duration("load.period", 30*time.Second, "how long players and spectators are measured for")
	profileFlag  = flag.String("load.profile", "", "a `folder` for the server's profiles of the measured period")
)

// visitorCounts returns a benchmark's own counts, unless the flag gives another.
func visitorCounts(usual ...int) []int {
	if *visitorsFlag > 0 {
		return []int{*visitorsFlag}
	}
	return usual
}

// procField returns a field, counted from 0, of a file about a process.
func procField(tb testing.TB, pid int, file string, field int) float64 {
	content, err := os.ReadFile(fmt.Sprintf("/proc/%d/%s", pid, file))
	check(tb, err)

	fields := strings.Fields(string(content))
	value, err := strconv.ParseFloat(fields[field], 64)
	check(tb, err)
	return value
}

func cpuSeconds(tb testing.TB, pid int) float64 {
	const userTicks, systemTicks, ticksPerSecond = 13, 14, 100
	return (procField(tb, pid, "stat", userTicks) + procField(tb, pid, "stat", systemTicks)) / ticksPerSecond
}

// countCores returns a function that says how many cores a process has used since, on average.
func countCores(tb testing.TB, pid int) func() float64 {
	began := time.Now()
	before := cpuSeconds(tb, pid)
	return func() float64 { return (cpuSeconds(tb, pid) - before) / time.Since(began).Seconds() }
}

// coresDuring returns how many cores the server used, on average, during an action.
func (l loaded) coresDuring(action func()) float64 {
	cores := countCores(l.tb, l.process.Pid)
	action()
	return cores()
}

func (l loaded) residentMB() float64 {
	const residentPages = 1
	return procField(l.tb, l.process.Pid, "statm", residentPages) * float64(os.Getpagesize()) / 1e6
}

// peakMBDuring returns the most memory that the server held during an action, which
// runs in another goroutine.
func (l loaded) peakMBDuring(action func()) float64 {
	done := make(chan struct{})
	go func() {
		defer close(done)
		action()
	}()

	peak := 0.0
	for samples := time.Tick(50 * time.Millisecond); ; {
		peak = max(peak, l.residentMB())
		select {
		case <-done:
			return peak
		case <-samples:
		}
	}
}

// reportCosts reports what an action costs the server and its clients, and has it
// profiled if the flag asks. The action runs in another goroutine.
func (l loaded) reportCosts(b *testing.B, visitors int, action func()) {
	defer suspendCollector()()

	if *profileFlag != "" {
		dir := filepath.Join(*profileFlag, strings.ReplaceAll(b.Name(), "/", "-"))
		l.order(orderStartProfile, dir)
		defer l.order(orderStopProfile, dir)
	}

	collections := l.order(orderNothing)
	serverCores := countCores(b, l.process.Pid)
	clientCores := countCores(b, os.Getpid())
	peakMB := l.peakMBDuring(action)

	b.ReportMetric(serverCores(), "server-cores")
	b.ReportMetric(clientCores(), "client-cores")
	b.ReportMetric(peakMB/float64(visitors), "MB/visitor")
	b.ReportMetric(float64(l.order(orderNothing)-collections), "collections")
}

// suspendCollector keeps the clients' garbage collector out of the delays that they
// measure: it collects now, and then not again until resume is called. Clients make
// little garbage, so only a very long run reaches the limit that turns it on again.
func suspendCollector() (resume func()) {
	const limitBytes = 3 << 30
	runtime.GC()
	percent := debug.SetGCPercent(-1)
	limit := debug.SetMemoryLimit(limitBytes)

	return func() {
		debug.SetGCPercent(percent)
		debug.SetMemoryLimit(limit)
	}
}

func reportDelays(b *testing.B, delays []time.Duration) {
	if len(delays) == 0 {
		b.Fatal("no move was measured")
	}

	b.ReportMetric(milliseconds(percentile(delays, 50)), "p50-ms")
	b.ReportMetric(milliseconds(percentile(delays, 99)), "p99-ms")
	b.ReportMetric(milliseconds(slices.Max(delays)), "max-ms")
}

// countTicks returns a function that reports how many of the clocks' ticks since
// then were shown: on all screens together, and on the one that showed the fewest.
func countTicks(b *testing.B, bots []*bot) (report func()) {
	began := time.Now()
	for _, bot := range bots {
		bot.ticks.Store(0)
	}

	return func() {
		seconds := time.Since(began).Seconds()
		total := 0.0
		fewest := seconds
		for _, bot := range bots {
			ticks := float64(bot.ticks.Load())
			total += ticks
			fewest = min(fewest, ticks)
		}

		b.ReportMetric(100*total/seconds/float64(len(bots)), "ticks-%")
		b.ReportMetric(100*fewest/seconds, "fewest-ticks-%")
		if fewest == 0 {
			b.Error("a visitor's clock never ticked")
		}
	}
}

func percentile(delays []time.Duration, percent int) time.Duration {
	slices.Sort(delays)
	return delays[len(delays)*percent/100]
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }
