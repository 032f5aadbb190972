package gomocup

import (
	"runtime"
	"strings"
	"testing"
	"time"
)

// settingsAfter returns the settings after some "key value" lines, with bars between them.
func settingsAfter(info string) *settings {
	s := defaultSettings()
	for line := range strings.SplitSeq(info, "|") {
		s.set(line)
	}
	return &s
}

func TestTheTimeOfAMove(t *testing.T) {
	const ms = time.Millisecond
	for _, test := range []struct {
		info   string
		vacant int
		want   time.Duration
	}{
		{"", 200, 957 * ms},
		{"timeout_turn 0", 200, ms},
		{"TIMEOUT_TURN 100", 200, 93 * ms},
		{"timeout_turn 5000|timeout_match 0|time_left 0", 200, 4950 * ms},
		{"timeout_turn 5000|timeout_match 60000", 200, 2950 * ms},
		{"timeout_turn 100|timeout_match 60000", 200, 93 * ms},
		{"timeout_turn 5000|timeout_match 60000|time_left 500", 200, 21 * ms},
		{"timeout_turn 5000|timeout_match 60000|time_left 500", 6, 93 * ms},
		{"timeout_turn 5000|timeout_match 60000|time_left -3", 200, ms},
		{"time_left 180000", 200, 8950 * ms},
		{"timeout_match 180000", 200, 8950 * ms},
	} {
		if got := settingsAfter(test.info).limits(test.vacant).Time; got != test.want {
			t.Errorf("%q with %d vacant: got %v, want %v", test.info, test.vacant, got, test.want)
		}
	}
}

func TestALimitOfDepthOrNodesLiftsTheDefaultSecond(t *testing.T) {
	for _, info := range []string{"max_depth 30", "max_node 9000000", "timeout_turn 9223372036854775807"} {
		if got := settingsAfter(info).limits(200).Time; got < 24*time.Hour {
			t.Errorf("%s: %v", info, got)
		}
	}
}

func TestOtherLimitsArePassedOn(t *testing.T) {
	got := settingsAfter("max_node 500|max_depth 7|thread_num 100000").limits(200)
	if got.Nodes != 500 || got.Depth != 7 || got.Threads != runtime.NumCPU() {
		t.Errorf("got %+v", got)
	}

	got = settingsAfter("max_node -1|max_depth -1|thread_num 1").limits(200)
	if got.Nodes != 0 || got.Depth != 0 || got.Threads != 1 {
		t.Errorf("got %+v", got)
	}
}

func TestTheTableSuitsTheTimeAndStaysWithinTheMemory(t *testing.T) {
	for info, want := range map[string]int{
		"":                    32_000 << 10,
		"timeout_turn 0":      1 << 20,
		"timeout_turn 600000": 192 << 20,
		"max_memory 0":        32_000 << 10,
		"max_memory 1":        64 << 10,
		"max_memory 52428800": 13 << 20,
	} {
		if got := settingsAfter(info).tableBytes(); got != want {
			t.Errorf("%q: got %d bytes, want %d", info, got, want)
		}
	}
}
