package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"time"

	"tictactoe/internal/coach"
	"tictactoe/internal/terminal"
)

// newestVersion is the latest format. A file is written in the oldest that holds it.
// docs/formats.md describes each, and testdata has samples that must not change.
const newestVersion = 2

// versioned begins every file.
type versioned struct {
	Version int `json:"version"`
}

func (v versioned) fileVersion() int { return v.Version }

// ErrNewer reports a file that a later release wrote.
var ErrNewer = errors.New("it was written by a newer version of tictactoe")

// decode reads a file of any version up to the newest.
func decode(content []byte, into interface{ fileVersion() int }) error {
	// A field of the wrong type does not stop decoding, so the version is known even then.
	err := json.Unmarshal(bytes.TrimPrefix(content, []byte("\ufeff")), into)
	switch {
	case into.fileVersion() > newestVersion:
		return ErrNewer
	case err == nil && into.fileVersion() < 1:
		return damaged(errors.New("no version"))
	case err != nil:
		return damaged(errors.New("not the JSON it should be"))
	}
	return nil
}

// readSingle reads a file of which a player has one. If there is none, nothing is changed.
func (s *Store) readSingle(name string, into interface{ fileVersion() int }) error {
	content, err := s.folder.read(name)
	if err == nil {
		err = decode(content, into)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return Problem{name, err}
	}
	return nil
}

func damaged(cause error) error { return fmt.Errorf("it is damaged (%w)", cause) }

func encode(file interface{ fileVersion() int }) []byte {
	content, _ := json.MarshalIndent(file, "", " ") // these types always marshal
	return append(content, '\n')
}

type gameFile struct {
	versioned
	Updated  time.Time   `json:"updated"`
	Level    coach.Level `json:"level,omitempty"`
	Seed     uint64      `json:"seed,string,omitempty"`
	Name     string      `json:"name,omitempty"`
	Friends  [2]string   `json:"friends,omitzero"`
	Imported bool        `json:"imported,omitempty"`
	roundFile
}

func encodeGame(g Game) []byte {
	f := gameFile{Updated: g.Updated.UTC(), Name: g.Opponent.Name, Friends: g.Opponent.Friends, Imported: g.Opponent.Imported, roundFile: newRoundFile(g.Round)}
	if computer := g.Opponent.Computer; computer.Level != "" {
		f.Level, f.Seed = computer.Level, computer.Seed
	}
	if f.versioned = f.needs(); f.Imported || f.Level != "" && !f.Level.Named() {
		f.Version = 2
	}
	return encode(f)
}

func decodeGame(id ID, content []byte) (Game, error) {
	var f gameFile
	if err := decode(content, &f); err != nil {
		return Game{}, err
	}
	if f.Level != "" && !slices.Contains(coach.Levels(), f.Level) {
		return Game{}, damaged(errors.New("an unknown level"))
	}
	round, err := f.round()
	opponent := Opponent{Computer: coach.Opponent{Level: f.Level, Seed: f.Seed}, Name: terminal.Printable(f.Name), Friends: printableNames(f.Friends), Imported: f.Imported}
	return Game{ID: id, Updated: f.Updated, Round: round, Opponent: opponent}, err
}

func printableNames(names [2]string) [2]string {
	return [2]string{terminal.Printable(names[0]), terminal.Printable(names[1])}
}
