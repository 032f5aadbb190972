package cli

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"

	"github.com/spf13/cobra"

	"tictactoe/internal/store"
)

// dataDir is the --data-dir flag.
type dataDir struct{ given string }

func (d *dataDir) register(root *cobra.Command) {
	root.PersistentFlags().StringVar(&d.given, "data-dir", "", "keep games and settings in `DIR`, not your data folder")
	cobra.CheckErr(root.MarkPersistentFlagDirname("data-dir"))
}

// path returns the folder that was given, or else the platform's own.
func (d *dataDir) path() (string, error) {
	if d.given != "" {
		return d.given, nil
	}
	base, err := userDataDir()
	if err != nil {
		return "", errors.New("there is no home folder to keep data in; name a folder with --data-dir")
	}
	return filepath.Join(base, "tictactoe"), nil
}

// read opens the store for a command that changes nothing, so need not close it.
func (d *dataDir) read() (*store.Store, error) {
	path, err := d.path()
	return store.Open(store.Config{Dir: path}), err
}

// use plays with the store open. Trouble with the folder is only remarked on,
// since a game can be played without it.
func (d *dataDir) use(play func(*store.Store) error) error {
	path, err := d.path()
	if err != nil && isTerminal(os.Stdout) {
		defer remark("nothing was saved: " + err.Error())
	}
	saves := store.Open(store.Config{Dir: path})
	defer func() {
		if err := saves.Close(); err != nil {
			remark("not everything was saved: " + err.Error())
		}
	}()
	return play(saves)
}

// userDataDir is the sibling that os.UserConfigDir and os.UserCacheDir lack.
func userDataDir() (string, error) {
	if xdg := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(xdg) {
		return xdg, nil
	}
	switch runtime.GOOS {
	case "windows":
		return os.UserCacheDir() // %LocalAppData%
	case "darwin":
		return os.UserConfigDir() // ~/Library/Application Support
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share"), err
}
