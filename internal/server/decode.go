package server

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
)

const (
	escape   = "\x1b"
	csi      = escape + "["
	shortCSI = "\x9b"

	// x10Mouse is followed by three bytes: a button, a column and a row.
	x10Mouse = csi + "M"
	// consoleKey is followed by A to E, for F1 to F5 on the Linux console.
	consoleKey = csi + "["
)

// decode returns the first event of some input, and its length, taking it that no more will come.
// It is ultraviolet's decoder, but for the input that that would get wrong or work too hard on.
func decode(input []byte) (event uv.Event, length int) {
	// The decoder would go through a whole run of Esc again for each one in it.
	if hasPrefix(input, escape+escape+escape) {
		return uv.KeyPressEvent{Code: uv.KeyEscape, Mod: uv.ModAlt}, 2
	}
	if length := keyReportLength(input); length > 0 {
		return uv.UnknownCsiEvent(input[:length]), length
	}
	if key, ok := consoleFunctionKey(input); ok {
		return key, len(consoleKey) + 1
	}
	return decodeSafely(input)
}

// decodeSafely returns an event that shares no memory with the input. The decoder panics on
// some malformed mouse reports, which would stop the whole server: all the input is then unknown.
func decodeSafely(input []byte) (event uv.Event, length int) {
	defer func() {
		if recover() != nil {
			event = uv.UnknownEvent(input)
			length = len(input)
		}
	}()

	var decoder uv.EventDecoder
	length, event = decoder.Decode(slices.Clip(input))

	if reply, ok := event.(uv.KittyGraphicsEvent); ok {
		reply.Payload = bytes.Clone(reply.Payload)
		event = reply
	}
	return event, length
}

// keyReportLength returns the length of the key report of Windows' input mode, CSI ... _, that
// starts some input, or 0. The game never asks for those, and the decoder would make as many
// as 65,535 events of one, by its repeat count.
func keyReportLength(input []byte) int {
	afterEscapes := bytes.TrimLeft(input, escape)
	escaped := len(afterEscapes) < len(input)
	isCSI := hasPrefix(afterEscapes, shortCSI) || (escaped && hasPrefix(afterEscapes, "["))
	if !isCSI {
		return 0
	}

	fromFinal := bytes.TrimLeft(afterEscapes[1:], "0123456789:;<=>?")
	if !hasPrefix(fromFinal, "_") {
		return 0
	}
	return len(input) - len(fromFinal) + 1
}

// consoleFunctionKey returns the Linux console's function key that starts some input, if one does.
func consoleFunctionKey(input []byte) (uv.KeyPressEvent, bool) {
	if !hasPrefix(input, consoleKey) || len(input) == len(consoleKey) {
		return uv.KeyPressEvent{}, false
	}

	letter := rune(input[len(consoleKey)])
	return uv.KeyPressEvent{Code: uv.KeyF1 + letter - 'A'}, letter >= 'A' && letter <= 'E'
}

// mayContinue reports whether more input could change what [decode] has made of some.
func mayContinue(input []byte, event uv.Event, length int) bool {
	// Esc stands for Alt if what follows it turns out to be a key.
	if input[0] == ansi.ESC && length == 1 && len(input) > 1 {
		event, length = decode(input[1:])
		return mayContinue(input[1:], event, length)
	}

	inCharacter := !utf8.FullRune(input)
	inMouseReport := hasPrefix(input, x10Mouse) && length == len(x10Mouse)
	if inCharacter || inMouseReport {
		return true
	}
	if length < len(input) {
		return false
	}

	_, isUnknown := event.(uv.UnknownEvent)
	return isUnknown || string(input) == consoleKey || endsInIntroducer(input)
}

// endsInIntroducer reports whether some input ends with Esc, or with the two bytes that open a sequence.
func endsInIntroducer(input []byte) bool {
	const openers = "[]OPX^_"
	last := len(input) - 1
	if input[last] == ansi.ESC {
		return true
	}
	return last > 0 && input[last-1] == ansi.ESC && strings.IndexByte(openers, input[last]) >= 0
}

// pastedText returns the text of a paste, without colours, other sequences that are no keys, and broken characters.
func pastedText(pasted []byte) string {
	var text strings.Builder
	for {
		start := bytes.IndexByte(pasted, ansi.ESC)
		if start < 0 {
			break
		}
		text.Write(pasted[:start])
		pasted = pasted[start:]

		event, length := decode(pasted)
		key, isKey := event.(uv.KeyPressEvent)
		if key.Text != "" {
			text.WriteString(key.Text)
		} else if isKey {
			text.Write(pasted[:length])
		}
		pasted = pasted[length:]
	}
	text.Write(pasted)

	const broken = string(utf8.RuneError)
	return strings.ReplaceAll(strings.ToValidUTF8(text.String(), broken), broken, "")
}

func hasPrefix(input []byte, prefix string) bool { return bytes.HasPrefix(input, []byte(prefix)) }
