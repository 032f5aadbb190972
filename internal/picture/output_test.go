package picture

import (
	"errors"
	"io"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/charmbracelet/x/ansi"

	"tictactoe/internal/pace"
	"tictactoe/view"
)

var testCell = cellSize{10, 20}

// sceneOf has a sprite at each of some columns.
func sceneOf(sprite view.Sprite, columns ...int) scene {
	s := scene{cell: testCell}
	for _, x := range columns {
		s.placements = append(s.placements, view.Placement{Sprite: sprite, X: x, Y: 1, Layer: 3})
	}
	return s
}

func TestTheCommandsThatChangeAScene(t *testing.T) {
	cross := squareSprite(view.CrossShape)
	images := map[view.Sprite][]byte{cross: []byte("png")}

	// In these, < and > stand for the start and end of a graphics command, and ^ for any other escape.
	const transmit = "<a=t,f=100,i=7300,q=1,m=0;cG5n>"
	readable := strings.NewReplacer("\x1b_G", "<", "\x1b\\", ">", "\x1b", "^")

	var state terminalState
	for _, step := range []struct {
		name    string
		columns []int
		want    string
	}{
		{"the first", []int{0}, transmit + "^7^[2;1H<a=p,i=7300,p=1,c=4,r=2,z=3,C=1,q=2>^8"},
		{"no change", []int{0}, ""},
		{"one more", []int{0, 4, 4}, "^7^[2;5H<a=p,i=7300,p=2,c=4,r=2,z=3,C=1,q=2>^8"},
		{"one moves", []int{8, 4}, "^7^[2;9H<a=p,i=7300,p=1,c=4,r=2,z=3,C=1,q=2>^8"},
		{"one goes", []int{8}, "<a=d,d=i,i=7300,p=2,q=2>"},
		{"all go", nil, "<a=d,d=I,i=7300,q=2>"},
	} {
		got := readable.Replace(string(state.change(sceneOf(cross, step.columns...), images)))
		if got != step.want {
			t.Errorf("%s:\n got %s\nwant %s", step.name, got, step.want)
		}
	}
}

func TestALargeImageIsSentInChunks(t *testing.T) {
	cross := squareSprite(view.CrossShape)
	const chunkBytes = 3072 // 4096 in base64
	images := map[view.Sprite][]byte{cross: make([]byte, 2*chunkBytes)}

	var state terminalState
	got := string(state.change(sceneOf(cross, 0), images))

	chunk := strings.Repeat("A", 4096)
	want := "\x1b_Ga=t,f=100,i=7300,q=1,m=1;" + chunk + "\x1b\\\x1b_Gq=1,m=0;" + chunk + "\x1b\\\x1b7"
	if !strings.HasPrefix(got, want) {
		t.Errorf("got %q", strings.ReplaceAll(got, chunk, "..."))
	}
}

// onScreenOutput returns an output whose terminal is on the alternate screen.
func onScreenOutput(tb testing.TB, to io.Writer, share pace.Share) *output {
	o := newOutput(tb.Context(), to, share)
	if _, err := o.write([]byte(ansi.SetModeAltScreenSaveCursor)); err != nil {
		tb.Fatal(err)
	}
	return o
}

func TestATerminalIsNotAskedToKeepEveryImage(t *testing.T) {
	terminal := newEmulator(t)
	o := onScreenOutput(t, terminal, pace.Share{})
	sprite := squareSprite(view.CrossShape)

	most := 0
	for size := range 100 {
		sprite.Size = size + 1
		o.draw(t.Context(), sceneOf(sprite, 0))
		most = max(most, len(terminal.images))
	}
	if most != 65 || len(terminal.placed) != 1 {
		t.Errorf("it held up to %d images, and shows %d", most, len(terminal.placed))
	}
}

func TestShowingNeverWaitsAndTheNewestSceneIsDrawn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		share := pace.NewShares(1).Of("ann")
		share.Charge(time.Second)
		share.Charge(time.Second) // in debt, so drawing waits
		terminal := newEmulator(t)
		o := onScreenOutput(t, terminal, share)

		began := time.Now()
		for x := range 5 {
			o.show(sceneOf(uncachedSprite(), x))
			synctest.Wait()
		}

		o.mu.Lock() // the drawing that waits will write to the terminal under it
		shown := len(terminal.placed)
		o.mu.Unlock()
		if time.Since(began) > 0 || shown > 0 {
			t.Errorf("after %v, %d pictures are shown by an address in debt", time.Since(began), shown)
		}

		time.Sleep(time.Minute)
		synctest.Wait()
		places := slices.Collect(maps.Values(terminal.placed))
		if len(places) != 1 || places[0].cursor != "2;5" {
			t.Errorf("shown at %v, want only the last", places)
		}
	})
}

func TestDrawingAndBytesAreCharged(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		share := pace.NewShares(1).Of("ann")
		terminal := newEmulator(t)
		o := onScreenOutput(t, terminal, share)
		const drawing = 7 * time.Millisecond
		o.render = func(sprite view.Sprite, cell cellSize) ([]byte, time.Duration) {
			png, _ := spritePNG(sprite, cell)
			return png, drawing
		}
		before := terminal.written
		o.draw(t.Context(), sceneOf(uncachedSprite(), 0))

		// An address has a second saved. Once it has spent that, it waits eight times what the drawing cost.
		share.Charge(500 * time.Millisecond)
		got := share.Charge(500*time.Millisecond) / 8

		want := drawing + time.Duration(terminal.written-before)*50*time.Nanosecond
		if (got - want).Abs() > 2*time.Microsecond {
			t.Errorf("charged %v, want %v", got, want)
		}
	})
}

func TestAFailureToWriteIsReported(t *testing.T) {
	reader, closed := io.Pipe()
	_ = reader.Close()
	o := newOutput(t.Context(), closed, pace.Share{})
	o.draw(t.Context(), sceneOf(squareSprite(view.CrossShape), 0))

	for _, frame := range []string{"text", ansi.SetModeAltScreenSaveCursor} {
		if _, err := o.write([]byte(frame)); !errors.Is(err, io.ErrClosedPipe) {
			t.Errorf("%q gave %v", frame, err)
		}
	}
}

func TestAScrollDisturbsPicturesAndTextDoesNot(t *testing.T) {
	for frame, want := range map[string]bool{
		"\x1b[J":                    true,
		"text\x1b[1m\x1b[2S":        true,
		"\x1b[T":                    true,
		"\x1b[2L":                   true,
		"\x1b[12M":                  true,
		"\x1b[3;9r":                 true,
		"\x1bM":                     true,
		"M":                         false,
		"\x1b":                      false,
		"\x1b[2":                    false,
		"\x1b7J":                    false,
		"\x1b[4;2H\x1b[1mJ M\x1b[K": false,
	} {
		if disturbs([]byte(frame)) != want {
			t.Errorf("%q: want %v", frame, want)
		}
	}
}
