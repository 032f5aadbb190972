package termtest

import "flag"

// RunMoreAtOnce is for the TestMain of tests that mostly wait for a screen. One
// for each core would leave the cores idle. The -parallel flag still has the last word.
func RunMoreAtOnce() {
	_ = flag.Set("test.parallel", "6") // package testing has defined it by then
}
