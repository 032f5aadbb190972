// Package terminal reads what a terminal can do from its environment, which is
// the process's own for a local game and the client's over SSH, and keeps text
// from commanding it.
package terminal

// FramesPerSecond is Bubble Tea's highest rate. It halves the wait for an echo,
// and costs nothing while the screen is still.
const FramesPerSecond = 120

// HoldFrames is a message that stops a model from drawing, or lets it draw again.
type HoldFrames bool

// HasPictures is a message that tells a model whether its pictures can be shown.
type HasPictures bool
