package picture

import (
	"errors"
	"io"
	"maps"
	"slices"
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
	s := scene{medium: medium{cell: testCell}}
	for _, x := range columns {
		s.placements = append(s.placements, view.Placement{Sprite: sprite, X: x, Y: 1, Layer: 3})
	}
	return s
}

// onScreenOutput returns an output for the kitty protocol, whose terminal is on the alternate screen.
func onScreenOutput(tb testing.TB, to io.Writer, share pace.Share) *output {
	o := newOutput(tb.Context(), to, share)
	o.use(&kittyProtocol{})
	if err := o.write([]byte(ansi.SetModeAltScreenSaveCursor)); err != nil {
		tb.Fatal(err)
	}
	return o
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
			o.show(job{protocol: o.protocol, scene: sceneOf(uncachedSprite(), x)})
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

// slowKitty takes a known time to prepare a sprite.
type slowKitty struct {
	*kittyProtocol
	cost time.Duration
}

func (k slowKitty) prepare(view.Sprite, cellSize) time.Duration { return k.cost }

func TestDrawingAndBytesAreCharged(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		share := pace.NewShares(1).Of("ann")
		terminal := newEmulator(t)
		o := onScreenOutput(t, terminal, share)
		const drawing = 7 * time.Millisecond
		o.use(slowKitty{kittyProtocol: &kittyProtocol{}, cost: drawing})
		const changing = 3 * time.Millisecond
		o.measure = func(work func()) time.Duration {
			work()
			return changing
		}

		before := terminal.written
		o.show(job{protocol: o.protocol, scene: sceneOf(uncachedSprite(), 0)})
		synctest.Wait()

		// An address has a second saved. Once it has spent that, it waits eight times what the drawing cost.
		share.Charge(500 * time.Millisecond)
		got := share.Charge(500*time.Millisecond) / 8

		want := drawing + changing + time.Duration(terminal.written-before)*50*time.Nanosecond
		if (got - want).Abs() > 2*time.Microsecond {
			t.Errorf("charged %v, want %v", got, want)
		}
	})
}

func TestAFailureToWriteIsReported(t *testing.T) {
	reader, closed := io.Pipe()
	_ = reader.Close()
	o := newOutput(t.Context(), closed, pace.Share{})
	o.use(&kittyProtocol{})
	o.draw(job{protocol: o.protocol, scene: sceneOf(squareSprite(view.CrossShape), 0)})

	for _, frame := range []string{"text", ansi.SetModeAltScreenSaveCursor} {
		if err := o.write([]byte(frame)); !errors.Is(err, io.ErrClosedPipe) {
			t.Errorf("%q gave %v", frame, err)
		}
	}
}

func TestAProtocolThatIsReplacedRemovesItsPicturesAndSendsNoMore(t *testing.T) {
	terminal := newEmulator(t)
	o := onScreenOutput(t, terminal, pace.Share{})
	old := job{protocol: o.protocol, scene: sceneOf(squareSprite(view.CrossShape), 0)}
	o.draw(old)

	o.use(nil)
	o.draw(old)
	if err := o.write([]byte("text")); err != nil || len(terminal.images) > 0 {
		t.Errorf("%d images are left, and writing gave %v", len(terminal.images), err)
	}
}
