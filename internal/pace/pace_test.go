package pace

import (
	"maps"
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

// inFakeTime runs a test on synctest's clock. That reports a wait which can never end,
// unless it is for a mutex, so a timer on the real clock reports those.
func inFakeTime(t *testing.T, test func(t *testing.T)) {
	watchdog := time.AfterFunc(10*time.Second, func() { panic(t.Name() + " is blocked: is a lock still held?") })
	defer watchdog.Stop()
	synctest.Test(t, test)
}

// allowed counts how many of ten attempts at once an address is allowed.
func allowed(p *ByAddress, address string) int {
	count := 0
	for range 10 {
		if p.Allow(address) {
			count++
		}
	}
	return count
}

func TestAnAllowanceRefillsEvenlyUpToItsCount(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		p := New(3, time.Minute)
		for _, step := range []struct {
			pause time.Duration
			want  int
		}{
			{0, 3},
			{19 * time.Second, 0},
			{2 * time.Second, 1},
			{40 * time.Second, 2},
			{time.Hour, 3},
		} {
			time.Sleep(step.pause)
			if got := allowed(p, "ann"); got != step.want {
				t.Errorf("after a pause of %v, %d are allowed, want %d", step.pause, got, step.want)
			}
		}
	})
}

func TestEachAddressHasItsOwnAllowance(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		p := New(3, time.Minute)
		got := []int{allowed(p, "ann"), allowed(p, "bob"), allowed(p, "ann")}
		if want := []int{3, 3, 0}; !slices.Equal(got, want) {
			t.Errorf("ann, bob and ann again are allowed %v, want %v", got, want)
		}
	})
}

func TestExhaustedForetellsAllowAndSpendsNothing(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		p := New(2, time.Minute)
		for i, want := range []bool{false, false, true} {
			if got := p.Exhausted("ann"); got != want {
				t.Errorf("after %d attempts, Exhausted is %v", i, got)
			}
			if got := p.Allow("ann"); got == want {
				t.Errorf("after %d attempts, Allow is %v", i, got)
			}
		}

		time.Sleep(29 * time.Second)
		if !p.Exhausted("ann") {
			t.Error("a part of an attempt counts as a whole one")
		}
	})
}

func TestOnlyAddressesWithAWholeAllowanceAreForgotten(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		p := New(2, time.Minute)
		p.Allow("whole again")
		allowed(p, "half used")
		time.Sleep(31 * time.Second)

		p.Allow("newcomer")
		p.Exhausted("only asked about")

		got := slices.Sorted(maps.Keys(p.limiters))
		if want := []string{"half used", "newcomer"}; !slices.Equal(got, want) {
			t.Errorf("%q are remembered, want %q", got, want)
		}
	})
}

func TestNewcomersInQuickSuccessionDoNotEachGoThroughAllAddresses(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		p := New(1000, time.Second)
		for _, address := range []string{"ann", "bob", "cy"} {
			p.Allow(address)
			time.Sleep(time.Second)
		}

		if len(p.limiters) != 3 {
			t.Errorf("%d are remembered", len(p.limiters))
		}
	})
}
