package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"tictactoe/internal/phrase"
	"tictactoe/internal/player"
	"tictactoe/internal/record"
	"tictactoe/internal/store"
)

// aboutFiles follows the summary in the help of a command that reads game files.
const aboutFiles = ".\nFILE is SGF, Piskvork .psq, PlayOK text, RenjuNet XML, or a list of moves such as h8 i9." +
	"\n- is standard input."

// fileFlags is how to read a file.
type fileFlags struct {
	size     player.Size
	encoding encodingFlag
	options  record.Options
}

func (f *fileFlags) register(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.Var(&f.size, "size", "the board of a file that gives none (default 15)")
	player.Rules(flags, &f.options.Rules, "the rules to judge by, whatever the file says")
	flags.IntVar(&f.options.Game, "game", 0, "read game `N` of a file that holds several")
	flags.Var(&f.encoding, "encoding", "the file's charset, whatever it declares (default utf-8)")

	cmd.PreRunE = func(*cobra.Command, []string) error {
		if flags.Changed("game") && f.options.Game < 1 {
			return errors.New("--game counts from 1")
		}
		f.options.Size = f.size.Variant
		f.options.Charset = f.encoding.charset
		return nil
	}
}

// read reads a file's game, and passes its notes on.
func (f *fileFlags) read(path string) (record.Record, error) {
	content, err := readGameFile(path)
	if err != nil {
		return record.Record{}, err
	}

	r, err := record.Read(bytes.NewReader(content), f.options)
	for _, note := range phrase.FileNotes(r, phrase.FromFile) {
		remark(note)
	}
	if err != nil {
		return r, fmt.Errorf("%s: %s", path, phrase.FileError(err, phrase.FromFile))
	}
	return r, nil
}

// readGameFile returns as much of a file as a reader would take, and a byte more. The path - is standard input.
func readGameFile(path string) ([]byte, error) {
	withPath := func(err error) error { return fmt.Errorf("%s: %w", path, store.Cause(err)) }

	file := os.Stdin
	if path != "-" {
		opened, err := os.Open(path)
		if err != nil {
			return nil, withPath(err)
		}
		defer func() { _ = opened.Close() }()
		file = opened
	}

	content, err := io.ReadAll(io.LimitReader(file, record.MaxBytes+1))
	if err != nil {
		return nil, withPath(err)
	}
	return content, nil
}

// encodingFlag is the value of --encoding.
type encodingFlag struct {
	// charset is nil if none was given.
	charset *record.Charset
}

func (e *encodingFlag) Set(name string) error {
	charset, known := record.CharsetNamed(name)
	if !known {
		return errors.New("no charset has that name; try one such as windows-1252, shift_jis or gbk")
	}
	e.charset = &charset
	return nil
}

func (e *encodingFlag) String() string {
	if e.charset == nil {
		return ""
	}
	return e.charset.String()
}

// Type names the value in the help.
func (*encodingFlag) Type() string { return "NAME" }

// Suggestions returns the usual charsets, for shell completion.
func (*encodingFlag) Suggestions() []string {
	return []string{
		"utf-8", "utf-16le", "utf-16be", "windows-1250", "windows-1251", "windows-1252",
		"shift_jis", "gbk", "big5", "euc-kr",
	}
}

// fileCommand makes a command that does something with the game in a file.
func fileCommand(name, summary string, work func(record.Record) error) *cobra.Command {
	var flags fileFlags
	cmd := &cobra.Command{
		Use:   name + " FILE",
		Short: summary,
		Long:  summary + aboutFiles,
		Args:  oneFile,
		RunE: running(func(_ *cobra.Command, args []string) error {
			r, err := flags.read(args[0])
			if err != nil {
				return err
			}
			return work(r)
		}),
	}
	flags.register(cmd)
	return cmd
}

func oneFile(_ *cobra.Command, args []string) error {
	if len(args) != 1 {
		return errors.New("name one file, or - for standard input")
	}
	return nil
}
