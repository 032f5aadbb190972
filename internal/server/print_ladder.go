package server

import "io"

// ladder sends its text as it is made. That may be megabytes, which a slow client must not have the server hold.
func (j *printJob) ladder() error {
	out := &meteredOutput{
		sink:    paidOutput{sink: j.out, channel: j.channel},
		channel: j.channel,
		stop:    j.meter(),
	}
	defer func() { out.stop() }()

	printer := j.printer
	printer.Out = out
	return printer.Ladder(j.server.hub.Ladder())
}

// meteredOutput charges the client's address for the work between its writes, but not for waiting in them.
type meteredOutput struct {
	sink    io.Writer
	channel *channel
	// stop ends the timing that is under way.
	stop func()
}

func (out *meteredOutput) Write(p []byte) (int, error) {
	out.stop()
	n, err := out.sink.Write(p)
	out.stop = out.channel.meter()
	return n, err
}
