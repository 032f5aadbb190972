//go:build !unix

package cli

import (
	"context"
	"io"
	"os"
)

// jobControl does nothing on a system that has none. No signal ever arrives.
type jobControl struct{ signals chan os.Signal }

func watchJobControl() jobControl                              { return jobControl{} }
func (jobControl) close()                                      {}
func (jobControl) awaitResume(context.Context, os.Signal) bool { return true }
func requestStop()                                             {}
func awaitForeground(context.Context) bool                     { return true }

func readInForeground(_ context.Context, terminal io.Reader) io.Reader { return terminal }
