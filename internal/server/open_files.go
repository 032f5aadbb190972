package server

import "charm.land/log/v2"

const (
	// filesPerConnection is its socket, and the locks of two games. A visitor who
	// plays outside a room holds the present game and the one before. A room holds none.
	filesPerConnection = 3
	// spareFiles is for clients that are being refused, and for saves, which each open two for a moment.
	spareFiles = 1024
)

// openFilesNeeded returns the open-file limit that some connections need.
func openFilesNeeded(connections int) uint64 {
	return uint64(connections)*filesPerConnection + spareFiles
}

// warnOfFewOpenFiles says so if the process may run out of files before it is full.
// It would then go on, but newcomers and saves would wait until somebody had left.
func warnOfFewOpenFiles(logger *log.Logger, connections int, limit uint64) {
	needed := openFilesNeeded(connections)
	if limit >= needed {
		return
	}

	logger.Warn("the open-file limit is too low for --max-connections; "+
		"raise it with ulimit -n or systemd's LimitNOFILE, or allow fewer connections",
		"limit", limit,
		"needed", needed,
		"max-connections", connections,
	)
}
