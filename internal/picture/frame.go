package picture

import (
	"bytes"
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// These read a frame, which is what a renderer writes at one time.

// lastScreenSwitch reports whether a frame ends on the alternate screen, and whether it switches screens at all.
func lastScreenSwitch(frame []byte) (alternate, switched bool) {
	entered := bytes.LastIndex(frame, []byte(ansi.SetModeAltScreenSaveCursor))
	left := bytes.LastIndex(frame, []byte(ansi.ResetModeAltScreenSaveCursor))
	return entered > left, entered >= 0 || left >= 0
}

// erasesOrScrolls reports whether a frame erases the screen or scrolls a part of it.
func erasesOrScrolls(frame []byte) bool {
	// Erase the screen, scroll up, scroll down, insert lines, delete lines, set the scrolling region.
	const finalBytes = "JSTLMr"
	return hasControlSequence(frame, finalBytes) || bytes.Contains(frame, []byte(ansi.ReverseIndex))
}

// changesCells reports whether a frame does more than ask questions and set modes.
func changesCells(frame []byte) bool {
	// Erase in a line; erase, insert and delete characters.
	const finalBytes = "KX@P"
	return erasesOrScrolls(frame) || hasControlSequence(frame, finalBytes) || ansi.Strip(string(frame)) != ""
}

// hasControlSequence reports whether a frame has CSI, then only numbers, and then one of some bytes.
func hasControlSequence(frame []byte, finalBytes string) bool {
	const csi = "\x1b["

	_, sequences, _ := bytes.Cut(frame, []byte(csi))
	for sequence := range bytes.SplitSeq(sequences, []byte(csi)) {
		rest := bytes.TrimLeft(sequence, "0123456789;")
		if len(rest) > 0 && strings.IndexByte(finalBytes, rest[0]) >= 0 {
			return true
		}
	}
	return false
}
