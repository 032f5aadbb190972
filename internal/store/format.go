package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"tictactoe/internal/learn"
)

// The formats. A file is written in the oldest that holds it. docs/formats.md
// describes each, and testdata has samples that must not change.
const (
	version1      = 1
	version2      = 2
	version3      = 3
	newestVersion = version3
)

const indent = " "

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

// encode gives no JSON for a value that has none, such as a date after 9999. The writer refuses that.
func encode(file versioned) []byte {
	var content bytes.Buffer
	encoder := json.NewEncoder(&content)
	encoder.SetIndent("", indent)
	encoder.SetEscapeHTML(false) // which would make some comments six times as long

	if err := encoder.Encode(file); err != nil {
		return []byte("\n")
	}
	return content.Bytes()
}

// asUTF8 follows a byte-order mark, with which some editors on Windows begin a file.
func asUTF8(content []byte) []byte {
	if bytes.HasPrefix(content, []byte("{")) {
		return content // which saves a copy
	}

	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), content)
	return text
}

// decode reads a file of any version up to the newest.
func decode(content []byte, into versioned) error {
	content = asUTF8(content)
	err := json.Unmarshal(content, into)

	// A field of the wrong type does not stop decoding, so the version is known even then.
	switch {
	case into.version() > newestVersion:
		return ErrNewer
	case err != nil:
		return withPlace(damaged(errNotJSON), content, err)
	case into.version() < version1:
		return damaged(errNoVersion)
	}
	return nil
}

// withPlace adds where package json found a fault, for whoever has edited the file.
func withPlace(err error, content []byte, fault error) error {
	if wrongType, ok := errors.AsType[*json.UnmarshalTypeError](fault); ok && wrongType.Field != "" {
		path := strings.Split(wrongType.Field, ".") // it has the names of embedded structs too
		return fmt.Errorf("%w at %q", err, path[len(path)-1])
	}
	if date, ok := errors.AsType[learn.DateError](fault); ok {
		return fmt.Errorf("%w: %w", err, date)
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](fault); ok {
		line := 1 + bytes.Count(content[:syntax.Offset], []byte("\n"))
		return fmt.Errorf("%w on line %d", err, line)
	}
	return err
}
