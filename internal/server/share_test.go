package server

import (
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"time"
)

func TestKeyReportsThatExpandNeverReachTheParser(t *testing.T) {
	for text, want := range map[string]string{
		"\x1b[65;0;97;1;0;65535_": "\x1b[65;0;97;1;0;65535|",
		"\x9b0;0;27;1\x00;0;1_":   "\x9b0;0;27;1\x00;0;1|",
		"ě_ a;b_ \x1b[1;5C_":      "ě_ a;b_ \x1b[1;5C_",
	} {
		got, _ := io.ReadAll(&defusedInput{source: iotest.OneByteReader(strings.NewReader(text))})
		if string(got) != want {
			t.Errorf("%q became %q", text, got)
		}
	}
	p := start(t).play("eve", "--size 3", keyless)
	p.send(strings.Repeat("\x1b[65;0;97;1;0;65535_", 190) + "\r")
	p.Expect("O to move")
}

func TestAnAddressInDebtGetsFewerFramesAndLosesNoKey(t *testing.T) {
	onFakeClock(t, func(t *testing.T, h *host) {
		p := h.play("eve", "--size 15", keyless)
		for range 14_000 {
			h.server.shares.Of(clientAddress(loopback)).Charge(100 * time.Microsecond)
		}
		p.send("a1\rb2\rc3\r")
		if pass(time.Second); strings.Contains(p.Screen(), "played") {
			t.Errorf("frames were drawn:\n%s", p.Screen())
		}
		p.Expect("O played C3.", "B2")
	})
}

func TestARoomCalledHelpSaysHowToGetHelp(t *testing.T) {
	h := start(t)
	h.open(h.connect("ann"), "help").expectOutput("Waiting for an opponent.", "-- --help")
	h.play("ann", "help").Expect("-- --help")
}
