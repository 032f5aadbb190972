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
	const usage = "keep games and settings in `DIR`, not your data folder"
	root.PersistentFlags().StringVar(&d.given, "data-dir", "", usage)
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
	if err != nil {
		return nil, err
	}
	return store.Open(store.Config{Dir: path}), nil
}

// use does some work with the store open. Trouble with the folder is only
// remarked on afterwards, since a game can be played without it.
func (d *dataDir) use(work func(*store.Store) error) error {
	path, pathErr := d.path()
	saves := store.Open(store.Config{Dir: path}) // with no path, it is in memory

	defer func() {
		if err := saves.Close(); err != nil {
			remark("not everything was saved: " + err.Error())
		}
		if pathErr != nil && isTerminal(os.Stdout) {
			remark("nothing was saved: " + pathErr.Error())
		}
	}()
	return work(saves)
}

// userDataDir returns the platform's folder for a user's data, for which package os has no function.
func userDataDir() (string, error) {
	xdg := os.Getenv("XDG_DATA_HOME")
	if filepath.IsAbs(xdg) {
		return xdg, nil
	}

	switch runtime.GOOS {
	case "windows":
		return os.UserCacheDir() // %LocalAppData%
	case "darwin":
		return os.UserConfigDir() // ~/Library/Application Support
	}

	home, err := os.UserHomeDir()
	if err != nil {
		return "", err
	}
	return filepath.Join(home, ".local", "share"), nil
}
