package store

import (
	"time"

	"tictactoe/internal/match"
)

// A room's file is written when the room changes, and not while its clock runs.
// So that a killed server does not refund the whole turn, the file says when the
// clock was started, and one small file says until when that server lived.

const heartbeatName = workDir + "/heartbeat"

// moment is a time within one run of a server. It is counted from the start of
// that run, so that neither a stop nor setting the system's clock moves it.
type moment struct {
	Run          ID    `json:"run"`
	Milliseconds int64 `json:"ms"`
}

type heartbeatFile struct {
	header
	moment
}

func (r *Rooms) momentOf(t time.Time) moment {
	if t.IsZero() {
		return moment{}
	}
	return moment{Run: r.run, Milliseconds: t.Sub(r.opened).Milliseconds()}
}

// Heartbeat notes that the server was alive at a time, without waiting for the disk.
func (r *Rooms) Heartbeat(now time.Time) {
	f := heartbeatFile{moment: r.momentOf(now)}
	f.Version = version1

	content := encode(f)
	r.folder.submit(heartbeatName, &change{
		content: func() []byte { return content },
		revise:  func([]byte, bool) ([]byte, error) { return content, nil },
	})
}

// lastHeartbeat returns the zero value if none can be read, which charges nobody.
func (r *Rooms) lastHeartbeat() moment {
	content, err := r.folder.read(heartbeatName)
	if err != nil {
		return moment{}
	}

	var f heartbeatFile
	if err := decode(content, &f); err != nil {
		return moment{}
	}
	return f.moment
}

// charged returns a paused game less the time for which its clock ran between
// two moments, if they are of the same run.
func charged(round match.Round, started, heartbeat moment) match.Round {
	sameRun := started.Run != "" && started.Run == heartbeat.Run
	if !sameRun {
		return round
	}

	from := time.UnixMilli(started.Milliseconds)
	until := time.UnixMilli(heartbeat.Milliseconds)
	return round.Resumed(from).Paused(until)
}
