package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"

	"tictactoe/internal/match"
	"tictactoe/internal/terminal"
)

// The formats. A file is written in the oldest that holds it. docs/formats.md
// describes each, and testdata has samples that must not change.
const (
	version1      = 1
	version2      = 2
	newestVersion = version2
)

// Some editors on Windows begin a file with a byteOrderMark.
const byteOrderMark = "\ufeff"

var (
	errNotJSON   = errors.New("not the JSON it should be")
	errNoVersion = errors.New("no version")
)

// header begins every file.
type header struct {
	Version int `json:"version"`
}

func (h header) version() int { return h.Version }

// versioned is the content of any kind of file: a struct that embeds a header.
type versioned interface{ version() int }

func encode(file versioned) []byte {
	content, _ := json.MarshalIndent(file, "", " ") // these types always marshal
	return append(content, '\n')
}

// decode reads a file of any version up to the newest.
func decode(content []byte, into versioned) error {
	content = bytes.TrimPrefix(content, []byte(byteOrderMark))
	err := json.Unmarshal(content, into)

	// A field of the wrong type does not stop decoding, so the version is known even then.
	switch {
	case into.version() > newestVersion:
		return ErrNewer
	case err != nil:
		return damaged(errNotJSON)
	case into.version() < version1:
		return damaged(errNoVersion)
	}
	return nil
}

// readOptional decodes a file that a player need not have. If there is none, it does nothing.
func (s *Store) readOptional(name string, into versioned) error {
	content, err := s.folder.read(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return Problem{Name: name, Err: err}
	}

	if err := decode(content, into); err != nil {
		return Problem{Name: name, Err: err}
	}
	return nil
}

// printableNames keeps a file from sending escape codes to the terminal.
func printableNames(names match.BySeat[string]) match.BySeat[string] {
	for seat, name := range names {
		names[seat] = terminal.Printable(name)
	}
	return names
}
