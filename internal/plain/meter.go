package plain

import "io"

// Meter is called when a dialogue begins to compute, and what it returns when that ends.
// Waiting, writing and effects lie outside. Both calls come from the same goroutine.
type Meter func() (stop func())

// metering keeps a [Meter] running, except during pauses.
type metering struct {
	// meter is nil if nobody times the dialogue.
	meter Meter
	stop  func()
}

func (m *metering) resume() {
	if m.meter != nil {
		m.stop = m.meter()
	}
}

func (m *metering) pause() {
	if m.stop != nil {
		m.stop()
		m.stop = nil
	}
}

// unmeteredWriter pauses the metering for each write, which may wait for a slow reader.
type unmeteredWriter struct {
	sink     io.Writer
	metering *metering
}

func (w unmeteredWriter) Write(p []byte) (int, error) {
	w.metering.pause()
	defer w.metering.resume()
	return w.sink.Write(p)
}
