//go:build !unix

package cli

import (
	"context"
	"os"
)

// There is no job control here.

func notifyJobControl(chan os.Signal)                             {}
func requestStop()                                                {}
func awaitForeground(context.Context) bool                        { return true }
func awaitResume(context.Context, os.Signal, chan os.Signal) bool { return true }
