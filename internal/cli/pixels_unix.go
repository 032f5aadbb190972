//go:build unix

package cli

import (
	"os"

	"golang.org/x/sys/unix"
)

// windowPixels returns the size that the terminal has told its pty, which may be 0.
func windowPixels() (width, height int) {
	size, err := unix.IoctlGetWinsize(int(os.Stdout.Fd()), unix.TIOCGWINSZ)
	if err != nil {
		return 0, 0
	}
	return int(size.Xpixel), int(size.Ypixel)
}
