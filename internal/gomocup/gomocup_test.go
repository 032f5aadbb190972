package gomocup

import (
	"context"
	"fmt"
	"io"
	"regexp"
	"strings"
	"testing"
	"testing/iotest"
	"time"
)

func converse(tb testing.TB, input string) string {
	var out strings.Builder
	if err := Serve(tb.Context(), strings.NewReader("INFO max_node 300\r\nINFO max_memory 1\r\n"+input), &out, "1.0"); err != nil {
		tb.Fatal(err)
	}
	return strings.ReplaceAll(strings.TrimSpace(regexp.MustCompile("MESSAGE depth.*\n").ReplaceAllString(out.String(), "")), "\n", "|")
}

func TestConversations(t *testing.T) {
	const move, failure = `\d+,\d+`, `ERROR [^|]+`
	for input, want := range map[string]string{
		"ABOUT": `name="tictactoe", version="1.0", .*`,
		"INFO colour blue|start 15|BEGIN|END|BEGIN":                                                  `OK\|7,7`,
		"RECTSTART 20,5|BEGIN":                                                                       `OK\|9,2`,
		"START 4|START 21|START x|BEGIN|RESTART":                                                     strings.Repeat(failure+`\|`, 4) + failure,
		"START 9|TURN 0,0|TURN 0,0|TURN 9,0|TURN 1":                                                  `OK\|` + move + `\|ERROR 0,0 is already taken\|ERROR 9,0 is off the board\|` + failure,
		"START 9|BEGIN|TAKEBACK 4,4|TAKEBACK 4,4|BEGIN|RESTART|BEGIN":                                `OK\|4,4\|OK\|` + failure + `\|4,4\|OK\|4,4`,
		"START 9|BOARD|0,0,1|1,0,1|2,0,1|3,0,1|0,1,2|1,1,2|2,1,2|3,1,2|DONE":                         `OK\|4,0`,
		"START 9|BOARD|0,1,2|1,1,2|2,1,2|3,1,2||8,8,1|done":                                          `OK\|4,1`,
		"START 9|BOARD|0,0,1|0,0,2|1,1,3|DONE|BEGIN":                                                 `OK\|ERROR 0,0 is already taken\|4,4`,
		"INFO rule 2|START 9|BEGIN|INFO rule 9|BEGIN":                                                `OK\|ERROR rule 2 [^|]+\|4,4`,
		"INFO rule 1|START 9|BOARD|0,0,1|1,0,1|2,0,1|4,0,1|5,0,1|0,1,2|1,1,2|2,1,2|3,1,2|8,8,2|DONE": `OK\|4,1`,
		"INFO timeout_turn 50|START 15|SWAP2BOARD|DONE":                                              `OK\|` + move + " " + move + " " + move,
		"INFO timeout_turn 50|START 15|SWAP2BOARD|7,7|0,0|7,8|DONE|SWAP2BOARD|7,7|DONE":              `OK\|SWAP\|` + failure,
		"INFO timeout_turn 50|START 15|SWAP2BOARD|0,0|7,7|0,14|7,8|14,14|DONE":                       `OK\|` + move,
		"DANCE \x1b|" + strings.Repeat("7", 9000) + "|START 9":                                       `UNKNOWN "DANCE" is no command\|` + failure + `\|OK`,
	} {
		got := converse(t, strings.ReplaceAll(input, "|", "\r\n"))
		if !regexp.MustCompile("^" + want + "$").MatchString(got) {
			t.Errorf("%.60s\n got %s\nwant %s", input, got, want)
		}
	}
}

func TestABoardIsPlayedToItsLastSquare(t *testing.T) {
	replies := strings.Split(converse(t, "START 5\n"+strings.Repeat("BEGIN\n", 26)), "|")
	seen := map[string]bool{}
	for _, reply := range replies[1:26] {
		seen[reply] = true
	}
	if len(seen) != 25 || replies[26] != "ERROR the board is full" {
		t.Errorf("got %v", replies)
	}
}

func TestTimeAndMemoryStayWithinWhatIsGiven(t *testing.T) {
	for info, most := range map[string]time.Duration{
		"timeout_turn 0":   time.Millisecond,
		"timeout_turn 100": 95 * time.Millisecond,
		"timeout_turn 5000|timeout_match 60000|time_left 400": 20 * time.Millisecond,
		"timeout_turn 5000|timeout_match 60000|time_left -3":  time.Millisecond,
		"timeout_turn 5000|timeout_match 0|time_left 0":       4950 * time.Millisecond,
	} {
		s := defaultSettings()
		for line := range strings.SplitSeq(info+"|max_memory 50000000", "|") {
			s.set(line)
		}
		if got := s.limits(200).Time; got > most || got < most/2 || s.tableBytes() > 13<<20 {
			t.Errorf("%s: %v and %d bytes, want up to %v", info, got, s.tableBytes(), most)
		}
	}
}

func FuzzServe(f *testing.F) {
	f.Add("START 5\nBOARD\n0,0,1\n1,1,2\nDONE\nTURN 4,4\nTAKEBACK 4,4\nRESTART\nINFO time_left -1\nBEGIN\n")
	f.Add("RECTSTART 20,5\nTURN 19,4\nABOUT\nwhat\n")
	reply := regexp.MustCompile(`^(|OK|\d+,\d+|name=.*|(ERROR|UNKNOWN|MESSAGE) [ -~]+)$`)
	hurry, cancel := context.WithCancel(f.Context())
	cancel() // whatever time the input grants
	f.Fuzz(func(t *testing.T, input string) {
		var out strings.Builder
		if err := Serve(hurry, strings.NewReader(input), &out, "1"); err != nil {
			t.Fatal(err)
		}
		for line := range strings.SplitSeq(out.String(), "\n") {
			if !reply.MatchString(line) {
				t.Errorf("replied %q", line)
			}
		}
	})
}

func TestAnyGivenLimitLiftsTheDefaultSecond(t *testing.T) {
	for _, info := range []string{"max_depth 30", "max_node 9000000", "timeout_match 180000", "time_left 180000"} {
		s := defaultSettings()
		if s.set(info); s.limits(200).Time < 5*time.Second {
			t.Errorf("%s: %v", info, s.limits(200).Time)
		}
	}
}

func TestEndStopsASearchThatHasNoEndOfItsOwn(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	var out strings.Builder
	if err := Serve(ctx, strings.NewReader("INFO max_depth 59\nSTART 15\nTURN 7,7\nEND\n"), &out, "1"); err != nil || ctx.Err() != nil {
		t.Errorf("got %v, %v", err, ctx.Err())
	}
}

func TestAReadErrorIsAFailure(t *testing.T) {
	if err := Serve(t.Context(), iotest.ErrReader(io.ErrClosedPipe), io.Discard, "1"); !strings.Contains(fmt.Sprint(err), "closed pipe") {
		t.Errorf("got %v", err)
	}
}
