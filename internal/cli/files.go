package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"tictactoe/internal/phrase"
	"tictactoe/internal/player"
	"tictactoe/internal/record"
	"tictactoe/internal/store"
	"tictactoe/rules"
)

// aboutFiles follows the summary in the help of a command that reads game files.
const aboutFiles = ".\nFILE is SGF, Piskvork .psq, Gomocup .rec, PlayOK text, RenjuNet or renjuoffline XML,\n" +
	"or a list of moves such as h8 i9. - is standard input."

// fileFlags is how to read a file.
type fileFlags struct {
	size     player.Size
	encoding encodingFlag
	// look has the numbering, and for a command that may use the full screen the rest too.
	look    player.Look
	options record.Options
}

func (f *fileFlags) register(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.Var(&f.size, "size", "the board of a file that gives none (default 15)")
	player.Rules(flags, &f.options.Rules, "the rules to judge by, whatever the file says")
	flags.IntVar(&f.options.Game, "game", 0, "read game `N` of a file that holds several")
	flags.Var(&f.encoding, "encoding", "the file's charset, whatever it declares (default utf-8)")
	f.look.RegisterNumbering(flags)

	cmd.PreRunE = func(*cobra.Command, []string) error {
		if flags.Changed("game") && f.options.Game < 1 {
			return errors.New("--game counts from 1")
		}
		f.options.Size = f.size.Variant
		f.options.Charset = f.encoding.charset
		f.options.Numbering = f.look.NumberingOr(rules.FromTop)
		return nil
	}
}

// read reads a file's game, and passes its notes on.
func (f *fileFlags) read(path string) (record.Record, error) {
	file, err := openGameFile(path)
	if err != nil {
		return record.Record{}, err
	}
	defer func() { _ = file.Close() }()

	r, err := record.Read(file, f.options)
	for _, note := range phrase.FileNotes(r, phrase.FromFile) {
		remark(note)
	}
	if err != nil {
		return r, fmt.Errorf("%s: %s", path, phrase.FileError(store.Cause(err), phrase.FromFile))
	}
	return r, nil
}

// fileOrSaved takes an argument for a file if there is one of that name, and else for an ID. It returns one of the two.
func (f *fileFlags) fileOrSaved(saves *store.Store, name string) (*record.Record, *store.Game, error) {
	file, err := f.read(name)
	if !errors.Is(err, fs.ErrNotExist) {
		return &file, nil, err
	}

	game, err := saves.Game(store.ID(name))
	if errors.Is(err, store.ErrNoSuchGame) {
		return nil, nil, fmt.Errorf("%q is neither a file nor a saved game; tictactoe history lists those", name)
	}
	return nil, &game, err
}

// followSetting lets the remembered numbering hold where no flag is given. That is only for a person at a terminal.
func (f *fileFlags) followSetting(saves *store.Store) {
	if isTerminal(os.Stdout) {
		settings, _ := saves.Settings() // if they cannot be read, the defaults will do
		f.options.Numbering = f.look.NumberingOr(settings.Numbering)
	}
}

// openGameFile opens a file, or for the path - standard input.
func openGameFile(path string) (io.ReadCloser, error) {
	if path == "-" {
		return io.NopCloser(os.Stdin), nil
	}

	file, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, store.Cause(err))
	}
	if strings.EqualFold(filepath.Ext(path), ".bdt") {
		_ = file.Close()
		return nil, fmt.Errorf("%s: %w", path, record.ErrBDT)
	}
	return file, nil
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

func oneFile(_ *cobra.Command, args []string) error {
	if len(args) != 1 {
		return errors.New("name one file, or - for standard input")
	}
	return nil
}
