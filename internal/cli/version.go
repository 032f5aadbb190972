package cli

import "runtime/debug"

// release is set by the linker in release archives.
var release string

// version names the release, or else the commit that Go recorded in the build.
func version() string {
	if release != "" {
		return release
	}

	info, ok := debug.ReadBuildInfo()
	if !ok || info.Main.Version == "" || info.Main.Version == "(devel)" {
		return "(development build)"
	}
	return info.Main.Version
}
