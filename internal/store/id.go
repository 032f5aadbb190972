package store

import (
	"crypto/rand"
	"strings"
	"time"
)

// ID names a saved game or a room, as 20261225-071500-k3x9: when it began, in
// UTC, and some random characters. It is also the name of the file.
type ID string

const (
	idCharacters = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_-"
	maxIDLength  = 64
)

// How many random characters an ID has. Thousands of games may be imported in one second.
const (
	usualRandomLength    = 4
	importedRandomLength = 10
)

// NewID returns the ID of a game that begins now.
func NewID() ID { return newID(usualRandomLength) }

func newID(randomLength int) ID {
	began := time.Now().UTC().Format("20060102-150405")
	random := strings.ToLower(rand.Text()[:randomLength])
	return ID(began + "-" + random)
}

// isID reports whether a name is safe as a file's.
func isID(name string) bool {
	onlySafeCharacters := strings.Trim(name, idCharacters) == ""
	return onlySafeCharacters && name != "" && len(name) <= maxIDLength
}

func (id ID) gamePath() string { return gamesDir + "/" + string(id) + extension }

func (id ID) roomPath() string { return roomsDir + "/" + string(id) + extension }

func (id ID) studyPath() string { return studiesDir + "/" + string(id) + extension }

func (id ID) reviewPath() string { return reviewsDir + "/" + string(id) + extension }
