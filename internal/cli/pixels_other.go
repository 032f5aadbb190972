//go:build !unix

package cli

// windowPixels returns 0, since there is no pty to ask.
func windowPixels() (width, height int) { return 0, 0 }
