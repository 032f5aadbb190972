package picture

import (
	"bytes"
	"encoding/base64"
	"image/png"
	"maps"
	"regexp"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
)

// shownID names one placement of one image.
type shownID struct{ image, placement string }

// shown is where a placement is: the cursor as "line;column", its size in cells, and its layer.
type shown struct{ cursor, columns, lines, layer string }

// emulator keeps pictures as kitty does, which loses them all when the screen is erased.
type emulator struct {
	tb     testing.TB
	images map[string][]byte
	placed map[shownID]shown

	cursor string
	// arriving is the image whose chunks are being received, in base64.
	arriving string
	chunks   string

	// written counts bytes.
	written int
}

func newEmulator(tb testing.TB) *emulator {
	return &emulator{tb: tb, images: map[string][]byte{}, placed: map[shownID]shown{}}
}

// sequences matches a move of the cursor, an erase of the screen, or a graphics command with its payload.
var sequences = regexp.MustCompile(`\x1b\[([\d;]*)H|\x1b\[2J|\x1b_G([^;\x1b]*);?([^\x1b]*)\x1b\\`)

func (e *emulator) Write(p []byte) (int, error) {
	e.written += len(p)
	for _, match := range sequences.FindAllStringSubmatch(string(p), -1) {
		cursor, options, payload := match[1], match[2], match[3]
		switch {
		case match[0] == ansi.EraseEntireScreen:
			clear(e.images)
			clear(e.placed)
		case options == "":
			e.cursor = cursor
		default:
			e.obey(parseOptions(options), payload)
		}
	}
	return len(p), nil
}

func parseOptions(text string) map[string]string {
	options := map[string]string{}
	for option := range strings.SplitSeq(text, ",") {
		name, value, _ := strings.Cut(option, "=")
		options[name] = value
	}
	return options
}

func (e *emulator) obey(options map[string]string, payload string) {
	id := shownID{image: options["i"], placement: options["p"]}
	switch {
	case options["a"] == "p":
		if e.images[id.image] == nil {
			e.tb.Errorf("image %s is placed before it is sent", id.image)
		}
		e.placed[id] = shown{cursor: e.cursor, columns: options["c"], lines: options["r"], layer: options["z"]}
	case options["d"] == "i":
		delete(e.placed, id)
	case options["d"] == "I":
		delete(e.images, id.image)
		maps.DeleteFunc(e.placed, func(other shownID, _ shown) bool { return other.image == id.image })
	default:
		e.receive(options, payload)
	}
}

// receive takes one chunk of an image.
func (e *emulator) receive(options map[string]string, chunk string) {
	if options["a"] == "t" {
		e.arriving = options["i"]
		e.chunks = ""
	}
	e.chunks += chunk
	if options["m"] == "1" {
		return
	}

	image, _ := base64.StdEncoding.DecodeString(e.chunks)
	if _, err := png.Decode(bytes.NewReader(image)); err != nil {
		e.tb.Errorf("image %s is no PNG: %v", e.arriving, err)
	}
	e.images[e.arriving] = image
}
