package gomocup

import (
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"testing"
	"testing/iotest"
	"testing/synctest"
	"time"
)

// quickly makes every search short, and its table small.
const quickly = "INFO max_node 300|INFO max_memory 1|"

// transcript returns all the output for some commands. In both, a bar stands for the end of a line.
func transcript(t *testing.T, commands string) string {
	t.Helper()
	input := strings.ReplaceAll(quickly+commands, "|", "\r\n")
	var out strings.Builder
	if err := Serve(t.Context(), strings.NewReader(input), &out, "1.0"); err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(strings.TrimSpace(out.String()), "\n", "|")
}

var searchReport = regexp.MustCompile(`MESSAGE depth[^|]*\|`)

// replies returns the lines of a transcript, without the reports of searches.
func replies(t *testing.T, commands string) []string {
	t.Helper()
	return strings.Split(searchReport.ReplaceAllString(transcript(t, commands), ""), "|")
}

// expectReplies compares the replies with want, in which "x,y" stands for any point.
func expectReplies(t *testing.T, commands, want string) {
	t.Helper()
	pattern := strings.ReplaceAll(regexp.QuoteMeta(want), "x,y", `\d+,\d+`)
	got := strings.Join(replies(t, commands), "|")
	if !regexp.MustCompile("^" + pattern + "$").MatchString(got) {
		t.Errorf("%.100s\n got %s\nwant %s", commands, got, want)
	}
}

type conversation struct{ name, commands, want string }

func expectConversations(t *testing.T, conversations []conversation) {
	for _, c := range conversations {
		t.Run(c.name, func(t *testing.T) { expectReplies(t, c.commands, c.want) })
	}
}

func TestCommands(t *testing.T) {
	expectConversations(t, []conversation{
		{"about", "ABOUT", `name="tictactoe", version="1.0", author="The tictactoe authors"`},
		{"nothing after END", "INFO colour blue|start 15|BEGIN|end|BEGIN", "OK|7,7"},
		{"width before height", "RECTSTART \t 20,5|BEGIN", "OK|9,2"},
		{"START empties the board", "START 9|BEGIN|START 9|BEGIN", "OK|4,4|OK|4,4"},
		{"RESTART empties the board", "START 9|TURN 0,0|RESTART|BEGIN|TURN 0,0", "OK|x,y|OK|4,4|x,y"},
		{"taking back its own stone", "START 9|BEGIN|TAKEBACK 4,4|BEGIN", "OK|4,4|OK|4,4"},
		{"taking back the other's", "START 9|TURN 0,1|TAKEBACK 0,1|TURN 0,1", "OK|x,y|OK|x,y"},
		{"BOARD replaces the stones", "START 9|TURN 0,0|BOARD|DONE|TURN 0,0", "OK|x,y|4,4|x,y"},
		{"it wins", "START 9|BOARD|0,0,1|1,0,1|2,0,1|3,0,1|0,1,2|1,1,2|2,1,2|3,1,2|DONE", "OK|4,0"},
		{"it blocks", "START 9|BOARD|0,1,2|1,1,2|2,1,2|3,1,2||8,8,1|done", "OK|4,1"},
		{"TURN is the other's stone", "START 9|BOARD|0,1,2|1,1,2|2,1,2|0,7,1|1,7,1|2,7,1|3,7,1|DONE|" +
			"TAKEBACK 4,7|TAKEBACK 0,7|TURN 3,1", "OK|4,7|OK|OK|4,1"},
		{"the input ends inside BOARD", "START 9|BOARD|0,0,1", "OK"},
	})
}

func TestRefusals(t *testing.T) {
	const (
		badSide    = "ERROR a side must be from 5 to 20"
		badCount   = "ERROR that is the wrong count of numbers"
		notStarted = "ERROR there is no board yet: send START first"
		tooLong    = "ERROR that line is longer than 4 KiB"
	)
	longLine := strings.Repeat("7", 9000)
	expectConversations(t, []conversation{
		{"sizes", "START 4|START 21|START 3", badSide + "|" + badSide + "|" + badSide},
		{"no number", "START x", `ERROR "x" is no number`},
		{"counts", "START 9,9|RECTSTART 9|START 9|TURN 1", badCount + "|" + badCount + "|OK|" + badCount},
		{"BEGIN first", "BEGIN", notStarted},
		{"RESTART first", "RESTART", notStarted},
		{"TURN first", "TURN 0,0", notStarted},
		{"BOARD first", "BOARD|DONE", notStarted},
		{"SWAP2BOARD first", "SWAP2BOARD|DONE", notStarted},
		{"the other's stone", "START 9|TURN 0,1|TURN 0,1", "OK|x,y|ERROR 0,1 is already taken"},
		{"its own stone", "START 9|BEGIN|TURN 4,4", "OK|4,4|ERROR 4,4 is already taken"},
		{"off the board", "START 9|TURN 9,0", "OK|ERROR 9,0 is off the board"},
		{"no stone", "START 9|TAKEBACK 4,3|TAKEBACK 4", "OK|ERROR there is no stone on 4,3|" + badCount},
		{"the first fault", "START 9|BOARD|0,0,1|0,0,2|1,1,3|DONE|BEGIN", "OK|ERROR 0,0 is already taken|4,4"},
		{"no such owner", "START 9|BOARD|1,1,3|DONE", "OK|ERROR a stone belongs to 1 or 2, not 3"},
		{"a refused BOARD keeps the stones", "START 9|BEGIN|BOARD|1|DONE|TAKEBACK 4,4", "OK|4,4|" + badCount + "|OK"},
		{"an unknown rule", "INFO rule 2|START 9|TURN 0,0|INFO rule 9|TURN 0,0",
			"OK|ERROR rule 2 is not played here: only 0, 1, 4 and 9|x,y"},
		{"a bad setting", "INFO rule two", `MESSAGE ignored rule: "two" is no number`},
		{"an unknown command", "DANCE \x1b", `UNKNOWN "DANCE" is no command`},
		{"a long line", longLine + "|START 9", tooLong + "|OK"},
		{"a long line in BOARD", "START 9|BOARD|" + longLine + "|0,0,1|DONE|BEGIN", "OK|" + tooLong + "|4,4"},
	})
}

// In each position the other side threatens five at 4,8, so the engine blocks there unless it can win.
func TestEachRuleNumberSelectsItsRules(t *testing.T) {
	const (
		threat   = "|START 9|BOARD|0,8,2|1,8,2|2,8,2|3,8,2|"
		six      = threat + "0,0,1|1,0,1|2,0,1|4,0,1|5,0,1|8,4,2|"
		enclosed = threat + "0,0,2|1,0,1|2,0,1|4,0,1|5,0,1|6,0,2|"
		// With more stones on the other side, the engine is X.
		asX = "8,2,2|"
	)
	expectConversations(t, []conversation{
		{"freestyle", "INFO rule 0" + six + "DONE", "OK|3,0"},
		{"exact, six", "INFO rule 1" + six + asX + "DONE", "OK|4,8"},
		{"exact, enclosed", "INFO rule 1" + enclosed + "DONE", "OK|3,0"},
		{"Renju as O", "INFO rule 4" + six + "DONE", "OK|4,8"},
		{"Renju as X", "INFO rule 4" + six + asX + "DONE", "OK|3,0"},
		{"Caro", "INFO rule 9" + enclosed + "DONE", "OK|4,8"},
	})
}

func TestSwap2(t *testing.T) {
	const start = "INFO timeout_turn 50|START 15|SWAP2BOARD|"
	expectConversations(t, []conversation{
		{"it opens", start + "DONE", "OK|x,y x,y x,y"},
		{"it takes O, and keeps the stones", start + "7,7|0,1|7,8|DONE|TAKEBACK 0,1", "OK|SWAP|OK"},
		{"it takes X and moves", start + "0,0|7,7|0,14|7,8|14,14|DONE", "OK|x,y"},
		{"one stone", start + "7,7|DONE", "OK|ERROR an opening has 0, 3 or 5 stones"},
		{"no point", start + "7,7|7,8|here|DONE", `OK|ERROR "here" is no number`},
	})
}

func TestAfterSwap2TheEngineOwnsTheSideThatItTook(t *testing.T) {
	for _, test := range []struct{ name, opening, opponents string }{
		{"O", "7,7|0,1|7,8", "0,1"},
		{"X", "0,0|7,7|0,14|7,8|14,14", "0,0 0,14 14,14"},
	} {
		commands := quickly + "INFO timeout_turn 50|START 15|SWAP2BOARD|" + test.opening + "|DONE"
		in := readInput(t.Context(), strings.NewReader(strings.ReplaceAll(commands, "|", "\n")))
		s := &session{in: in, out: io.Discard, settings: defaultSettings()}
		var err error
		for err == nil {
			_, err = s.answerNext(t.Context())
		}

		if got := formatPoints(s.board.opponents); got != test.opponents || !errors.Is(err, errEnd) {
			t.Errorf("as %s, the opponent has %q, and the last error is %v", test.name, got, err)
		}
	}
}

func TestAMoveGetsOnlyWhatIsLeftOfItsCommandsTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const choosingASide = 300 * time.Millisecond
		in := readInput(t.Context(), strings.NewReader("7,7\nDONE\n"))
		s := &session{in: in, settings: defaultSettings()}
		whole := s.settings.limits(s.board.vacant()).Time

		if _, err := s.readUntilDone(); err != nil {
			t.Fatal(err)
		}
		time.Sleep(choosingASide)

		if got := s.limitsLeft(s.board).Time; got != whole-choosingASide {
			t.Errorf("the move has %v of %v", got, whole)
		}
	})
}

func TestARenjuPositionWithNoAllowedMoveIsRefused(t *testing.T) {
	// The engine is O, and the only empty point would make an overline.
	rows := []string{"111.112", "2211221", "1122112", "2211221", "1122112"}
	var stones strings.Builder
	for y, row := range rows {
		for x, owner := range row {
			if owner != '.' {
				fmt.Fprintf(&stones, "%d,%d,%c|", x, y, owner)
			}
		}
	}
	commands := "INFO rule 4|RECTSTART 7,5|BOARD|" + stones.String() + "DONE"
	expectReplies(t, commands, "OK|ERROR every empty point is forbidden")
}

func TestABoardIsPlayedToItsLastSquare(t *testing.T) {
	got := replies(t, "START 5"+strings.Repeat("|BEGIN", 26))
	played := map[string]bool{}
	for _, reply := range got[1:26] {
		played[reply] = true
	}
	if len(played) != 25 || got[26] != "ERROR the board is full" {
		t.Errorf("got %v", got)
	}
}

func TestAMoveComesAfterAReportOfItsSearch(t *testing.T) {
	for stones, score := range map[string]string{
		"0,0,1|1,0,1|2,0,1|3,0,1": "win in 1",
		"1,0,2|2,0,2|3,0,2|4,0,2": "loss in 1",
		"4,4,2":                   `[+-]\d+`,
	} {
		got := transcript(t, "START 9|BOARD|"+stones+"|DONE")
		report := regexp.MustCompile(`MESSAGE depth \d+, score ` + score + `, nodes \d+, line (\d,\d)[ ,\d]*\|(\d,\d)$`)
		if points := report.FindStringSubmatch(got); points == nil || points[1] != points[2] {
			t.Errorf("%s: got %s, want a score of %s and a line that begins with the move", stones, got, score)
		}
	}
}

func TestEndStopsASearchThatHasNoEndOfItsOwn(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()

	commands := strings.NewReader("INFO max_depth 59\nSTART 15\nTURN 7,7\nEND\n")
	if err := Serve(ctx, commands, io.Discard, "1"); err != nil || ctx.Err() != nil {
		t.Errorf("got %v, %v", err, ctx.Err())
	}
}

func TestAReadErrorIsAFailure(t *testing.T) {
	for _, before := range []string{"", "BOARD\n"} {
		commands := io.MultiReader(strings.NewReader(before), iotest.ErrReader(io.ErrClosedPipe))
		err := Serve(t.Context(), commands, io.Discard, "1")
		if err == nil || err.Error() != "cannot read the manager's commands: "+io.ErrClosedPipe.Error() {
			t.Errorf("after %q: got %v", before, err)
		}
	}
}

func TestAWriteErrorIsAFailure(t *testing.T) {
	manager, out := io.Pipe()
	_ = manager.Close()
	if err := Serve(t.Context(), strings.NewReader("ABOUT\n"), out, "1"); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %v", err)
	}
}

func FuzzServe(f *testing.F) {
	f.Add("START 5\nBOARD\n0,0,1\n1,1,2\nDONE\nTURN 4,4\nTAKEBACK 4,4\nRESTART\nINFO time_left -1\nBEGIN\n")
	f.Add("RECTSTART 20,5\nTURN 19,4\nABOUT\nwhat\n")
	reply := regexp.MustCompile(`^(|OK|\d+,\d+|name=.*|(ERROR|UNKNOWN|MESSAGE) [ -~]+)$`)

	// A context that has ended stops every search at once, whatever time the input grants.
	ended, cancel := context.WithCancel(f.Context())
	cancel()

	f.Fuzz(func(t *testing.T, input string) {
		var out strings.Builder
		if err := Serve(ended, strings.NewReader(input), &out, "1"); err != nil {
			t.Fatal(err)
		}
		for line := range strings.SplitSeq(out.String(), "\n") {
			if !reply.MatchString(line) {
				t.Errorf("replied %q", line)
			}
		}
	})
}
