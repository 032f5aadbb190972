package store

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/rogpeppe/go-internal/robustio"
)

// logHeader is a log's first line. Each further one is a row, in JSON.
const logHeader = `{"version":1}` + "\n"

// logFile is what could be read of a log.
type logFile[Row any] struct {
	rows []Row
	// damage names the first line that is no row.
	damage error
	// mended is set if rows cannot follow the file as it is, and is then what must replace it.
	mended []byte
}

// ReadLog returns the rows of a log, which another process may have open. With an
// error, which is a [Problem], they are those that could be read.
func ReadLog[Row any](dir, name string) ([]Row, error) {
	file, err := readLog[Row](dir, name)
	return file.rows, cmp.Or(err, file.damage)
}

func readLog[Row any](dir, name string) (logFile[Row], error) {
	if dir == "" {
		return logFile[Row]{}, nil
	}

	content, err := robustio.ReadFile(filepath.Join(dir, name))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return logFile[Row]{}, Problem{Name: name, Err: err}
	}

	text := wholeLines(asUTF8(content))
	file, err := decodeLog[Row](text)
	if err != nil {
		return logFile[Row]{}, Problem{Name: name, Err: err}
	}

	if file.damage != nil {
		file.damage = Problem{Name: name, Err: file.damage}
	}
	if !bytes.Equal(text, content) {
		file.mended = text
	}
	return file, nil
}

// wholeLines drops a last line that a crash has cut short, and ends one that only lacks its newline.
func wholeLines(text []byte) []byte {
	lastLine := bytes.LastIndexByte(text, '\n') + 1
	if json.Valid(text[lastLine:]) {
		return slices.Concat(text, []byte("\n"))
	}

	if len(bytes.TrimSpace(text[:lastLine])) == 0 {
		return []byte(logHeader)
	}
	return text[:lastLine]
}

func decodeLog[Row any](text []byte) (logFile[Row], error) {
	var file logFile[Row]
	number := 0
	headed := false

	for line := range bytes.Lines(text) {
		number++
		switch {
		case len(bytes.TrimSpace(line)) == 0:
		case headed:
			file.addRow(line, number)
		default:
			if err := decode(line, new(header)); err != nil {
				return file, err
			}
			headed = true
		}
	}
	return file, nil
}

func (f *logFile[Row]) addRow(line []byte, number int) {
	var row Row
	err := json.Unmarshal(line, &row)

	switch {
	case err == nil:
		f.rows = append(f.rows, row)
	case f.damage == nil:
		f.damage = fmt.Errorf("%w on line %d", damaged(errNotJSON), number)
	}
}

// write returns once the change is on the disk itself. If it fails, the file is as it was.
func (c logChange[Row]) write(dir, name string) error {
	if c.kept != nil {
		c.rows = slices.Concat(c.kept(), c.rows)
	}

	var rows bytes.Buffer
	encoder := json.NewEncoder(&rows)
	for _, row := range c.rows {
		_ = encoder.Encode(row) // a row that has no JSON is left out
	}

	if c.beginning != nil {
		return WriteFile(dir, name, slices.Concat(c.beginning, rows.Bytes()))
	}
	return appendToLog(filepath.Join(dir, name), rows.Bytes())
}

func appendToLog(path string, rows []byte) error {
	const privateFile = 0o600

	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, privateFile)
	if err != nil {
		return err
	}
	before, err := file.Stat()
	if err != nil {
		return errors.Join(err, file.Close())
	}

	removedMeanwhile := before.Size() == 0
	if removedMeanwhile {
		rows = slices.Concat([]byte(logHeader), rows)
	}

	_, writeErr := file.Write(rows)
	if err := cmp.Or(writeErr, syncAndClose(file)); err != nil {
		_ = os.Truncate(path, before.Size()) // a full disk may have taken a part of a row
		return err
	}
	return nil
}
