package gomocup

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestOnlyEndStopsASearchAndOnlyAfterAMoment(t *testing.T) {
	for commands, stops := range map[string]bool{"END\n": true, "ABOUT\nEND\n": false, "": false} {
		synctest.Test(t, func(t *testing.T) {
			ctx, cancel := readInput(t.Context(), strings.NewReader(commands)).untilEnd(t.Context())
			defer cancel()
			stoppedAfter := func(pause time.Duration) bool {
				time.Sleep(pause)
				synctest.Wait()
				return ctx.Err() != nil
			}

			if stoppedAfter(249 * time.Millisecond) {
				t.Errorf("%q: the search gets no moment", commands)
			}
			if stoppedAfter(time.Millisecond) != stops {
				t.Errorf("%q: after the moment, stopped is %v", commands, !stops)
			}
		})
	}
}
