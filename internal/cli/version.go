package cli

import (
	"cmp"
	"runtime/debug"
)

// release is set by the linker in release archives.
var release string

// version names the release, or else the commit that Go recorded in the build.
func version() string {
	built := "(development build)"
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "(devel)" {
		built = cmp.Or(info.Main.Version, built)
	}
	return cmp.Or(release, built)
}
