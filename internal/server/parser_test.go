package server

import (
	"fmt"
	"io"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"testing/synctest"
	"time"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
)

// pause, as a piece of input, is a silence that is longer than the hold.
const pause = ""

// piecesReader gives each piece in a read of its own, a millisecond apart.
type piecesReader struct{ pieces []string }

func (r *piecesReader) Read(p []byte) (int, error) {
	time.Sleep(time.Millisecond)
	for len(r.pieces) > 0 && r.pieces[0] == pause {
		time.Sleep(3 * holdTime)
		r.pieces = r.pieces[1:]
	}
	if len(r.pieces) == 0 {
		return 0, io.EOF
	}

	n := copy(p, r.pieces[0])
	r.pieces[0] = r.pieces[0][n:]
	if r.pieces[0] == "" {
		r.pieces = r.pieces[1:]
	}
	return n, nil
}

func eventsOf(t *testing.T, pieces ...string) []uv.Event {
	var events []uv.Event
	readEvents(t.Context(), &piecesReader{slices.Clone(pieces)}, func(event uv.Event) { events = append(events, event) })
	return events
}

func stockEventsOf(t *testing.T, pieces ...string) []uv.Event {
	stream := make(chan uv.Event)
	go func() {
		defer close(stream)
		_ = uv.NewTerminalReader(&piecesReader{slices.Clone(pieces)}, "xterm").StreamEvents(t.Context(), stream)
	}()

	var events []uv.Event
	for event := range stream {
		events = append(events, event)
	}
	return events
}

func expectEvents(t *testing.T, pieces []string, want []uv.Event) {
	t.Helper()
	if got := eventsOf(t, pieces...); !reflect.DeepEqual(got, want) {
		t.Errorf("%q\ngave %#v\nwant %#v", pieces, got, want)
	}
}

func paste(text string) string { return ansi.BracketedPasteStart + text + ansi.BracketedPasteEnd }

// wholeInputs each mean the same whatever follows them.
var wholeInputs = []string{
	"a", "Q", "7", "?", " ", "\r", "\n", "\t", "\x7f", "\b", "\x00", "\x03", "\x14", "é", "ě", "８", "😀",
	"\x1by", "\x1bY", "\x1b\r", "\x1b\t", "\x1bé", "\x1b\x1b[A", "\x1b\x1b[5~", "\x1b\x1bOP",

	// The keys of xterm, the Linux console, rxvt, PuTTY, screen, tmux and kitty.
	"\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D", "\x1bOA", "\x1bOB", "\x1bOC", "\x1bOD", "\x1b[Z", "\x1b[1;5C",
	"\x1b[H", "\x1b[F", "\x1bOH", "\x1bOF", "\x1b[1~", "\x1b[4~", "\x1b[7~", "\x1b[8~", "\x1b[3~", "\x1b[5~", "\x1b[6~",
	"\x1bOP", "\x1bOQ", "\x1b[11~", "\x1b[12~", "\x1bOM", "\x1b[a", "\x1bOa", "\x1b[5^",
	"\x1b[27u", "\x1b[116;5u", "\x1b[1092::97;5u", "\x1b[27;5;13~",

	"\x1b[<0;12;7M", "\x1b[<0;12;7m", "\x1b[<35;200;60M", "\x1b[<64;1;1M", "\x1b[M !!", "\x1b[M#\xc8\x9b", "\x1b[I",

	"\x1b]11;rgb:1e1e/1e1e/2e2e\a", "\x1b]11;rgb:ffff/ffff/ffff\x1b\\", "\x1b[6;21;10t", "\x1b[48;24;80;480;800t",
	"\x1b_Gi=31;OK\x1b\\", "\x1b[?62;4;22c", "\x1bP>|kitty(0.35.2)\x1b\\", "\x1b[?2026;2$y", "\x1b[99x",

	paste(""), paste("h8 i9\r\n\tě８😀"), paste("\x1b[31mred\x1b[m \x1b[A\x1bx\x1b[97u\x1b"), paste("a\xffb\ufffdc"),
	paste("\x1b[200~\x1b[20x\x1b]0;title\a"), paste(strings.Repeat("h8 ", 2000)),
}

func TestInputSplitAnywhereMeansWhatItDoesToTheStockReaderWhole(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		meanings := map[string][]uv.Event{}
		for _, input := range wholeInputs {
			meanings[input] = stockEventsOf(t, input, pause)
		}

		random := rand.New(rand.NewPCG(1, 2))
		for range 1000 {
			var text strings.Builder
			var want []uv.Event
			for range 1 + random.IntN(6) {
				input := wholeInputs[random.IntN(len(wholeInputs))]
				text.WriteString(input)
				want = append(want, meanings[input]...)
			}
			expectEvents(t, splitAtRandom(random, text.String()), want)
		}
	})
}

func splitAtRandom(random *rand.Rand, text string) []string {
	longest := 1 << random.IntN(10)
	var pieces []string
	for text != "" {
		length := min(len(text), 1+random.IntN(longest))
		pieces = append(pieces, text[:length])
		text = text[length:]
	}
	return pieces
}

// tableKeys returns all the sequences of the stock reader's table, and others like them.
func tableKeys() []string {
	var keys []string
	for b := range rune(128) {
		keys = append(keys, string(b))
	}
	for _, final := range "ABCDEFHPQRSZabcd" {
		keys = append(keys, csi+string(final))
	}
	for _, final := range "ABCDEFHMPQRSXabcdjklmnopqrstuvwxy" {
		keys = append(keys, "\x1bO"+string(final))
	}
	for number := 1; number <= 34; number++ {
		for _, final := range "~$^@" {
			keys = append(keys, fmt.Sprintf("\x1b[%d%c", number, final))
		}
	}
	for _, key := range keys {
		keys = append(keys, escape+key)
	}

	for modifier := 2; modifier <= 16; modifier++ {
		for _, final := range "ABCDEFHPQS" { // R, for F3, is also a report of the cursor
			keys = append(keys, fmt.Sprintf("\x1b[1;%d%c", modifier, final))
		}
		for _, final := range "MXjklmnopqrstuvwxy" {
			keys = append(keys, fmt.Sprintf("\x1bO%d%c", modifier, final))
		}
		for number := 1; number <= 34; number++ {
			keys = append(keys, fmt.Sprintf("\x1b[%d;%d~", number, modifier))
		}
		for _, code := range "\b\t\r\x1b\x7f" {
			keys = append(keys, fmt.Sprintf("\x1b[27;%d;%d~", modifier, code))
		}
	}
	return keys
}

func TestKeysAndBrokenSequencesMeanWhatTheyDoToTheStockReader(t *testing.T) {
	broken := []string{"\x1b[1;", "\x1b[<0;1", "\x1b]11;rgb", "\x1bP>|x", "\xe3", "\xff", "\x1b\x1b[<0;1;1M", "\x1b[1\r"}

	var pieces []string
	for _, input := range append(tableKeys(), broken...) {
		pieces = append(pieces, input, pause)
	}

	synctest.Test(t, func(t *testing.T) {
		for batch := range slices.Chunk(pieces, 40) {
			expectEvents(t, batch, stockEventsOf(t, batch...))
		}
	})
}

func TestWhereInputMeansMoreThanToTheStockReader(t *testing.T) {
	esc := uv.KeyPressEvent{Code: uv.KeyEscape}
	twoEsc := uv.KeyPressEvent{Code: uv.KeyEscape, Mod: uv.ModAlt}
	pasted := func(text string) []uv.Event {
		return []uv.Event{uv.PasteStartEvent{}, uv.PasteEvent{Content: text}, uv.PasteEndEvent{}}
	}

	synctest.Test(t, func(t *testing.T) {
		functionKeys := []uv.Event{uv.KeyPressEvent{Code: uv.KeyF1}, uv.KeyPressEvent{Code: uv.KeyF5}}
		expectEvents(t, []string{"\x1b[[A\x1b[[", "E"}, functionKeys)
		expectEvents(t, []string{"\x1b\x1b\x1b\x1b\x1b"}, []uv.Event{twoEsc, twoEsc, esc})

		expectEvents(t, []string{"\x1b[200~h8\x1b[20", pause, "1~"}, pasted("h8"))
		expectEvents(t, []string{paste("h8\x1b]0;unfinished")}, pasted("h8"))
	})
}

func TestEscIsHeldFromTheLatestInput(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		events := make(chan uv.Event, 1)
		parser := newInputParser(func(event uv.Event) { events <- event })

		for range 2 {
			parser.take([]byte(escape))
			pass(49 * time.Millisecond)
			parser.expire() // as a timer does that fired just before the input came
			if len(events) > 0 {
				t.Fatalf("%v came early", <-events)
			}
		}

		pass(time.Millisecond)
		if len(events) == 0 {
			t.Error("nothing came after 50 ms")
		}
	})
}

func TestAKeyReportIsNeverExpanded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for _, start := range []string{csi, shortCSI, escape + csi, escape + shortCSI} {
			for _, parameters := range []string{"65;0;97;1;0;65535", "65:0:97:1:0:65535", "6?5;0;97;1;0;9", "0;0;27;1;0;1"} {
				report := start + parameters + "_"
				expectEvents(t, strings.Split(report, ""), []uv.Event{uv.UnknownCsiEvent(report)})
			}
		}
	})
}

func TestNoiseIsUsedUpAndMakesNoMoreEventsThanBytes(t *testing.T) {
	parts := strings.Fields("\x1b \x1b \x1b[ \x1b[ \x9b \x90 \x9c \x9d \x9f \xe3 [ ] O P M G _ $ ~ u t ; : < ? 1 11 65535 \a \\")
	random := rand.New(rand.NewPCG(3, 4))

	for range 20_000 {
		var noise []byte
		for range random.IntN(16) {
			noise = append(noise, parts[random.IntN(len(parts))]...)
		}

		events := 0
		parser := newInputParser(func(uv.Event) { events++ })
		parser.take(noise)
		parser.close()
		if events > len(noise) || len(parser.pending) > 0 {
			t.Fatalf("%q made %d events, and left %q", noise, events, parser.pending)
		}
	}
}

func TestALongPasteIsSearchedOnceAndNotKept(t *testing.T) {
	const length = 10_000
	parser := newInputParser(func(uv.Event) {})

	parser.take([]byte(ansi.BracketedPasteStart + strings.Repeat("x", length)))
	if again := length - parser.searched; again > len(ansi.BracketedPasteEnd) {
		t.Errorf("%d bytes would be searched again", again)
	}

	parser.take([]byte(ansi.BracketedPasteEnd))
	if cap(parser.pending) > smallReadBytes {
		t.Errorf("%d bytes are kept", cap(parser.pending))
	}
}

func TestCtrlCLeavesAPasteThatNeverEnds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pieces := []string{ansi.BracketedPasteStart + "abc", "\x03"}
		expectEvents(t, pieces, []uv.Event{uv.PasteStartEvent{}, uv.KeyPressEvent{Code: 'c', Mod: uv.ModCtrl}})
	})
}

func BenchmarkReadingKeys(b *testing.B) {
	b.ReportAllocs()
	keys := strings.NewReader(strings.Repeat("7", b.N))
	readEvents(b.Context(), iotest.OneByteReader(keys), func(uv.Event) {})
}
