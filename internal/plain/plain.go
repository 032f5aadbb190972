// Package plain plays a game as a dialogue of lines, for scripts, screen
// readers and terminals that cannot draw.
//
// A dialogue asks the questions and reads the answers. What they are about is an
// activity, a game, an analysis board, puzzles or a server's lobby, which says what comes of each.
package plain

import (
	"context"
	"errors"
	"io"

	"tictactoe/internal/analysis"
	"tictactoe/internal/flow"
	"tictactoe/internal/phrase"
	"tictactoe/internal/practice"
	"tictactoe/internal/screenio"
	"tictactoe/internal/work"
	"tictactoe/rules"
)

// ErrInputEnded reports input that ran out in the middle of a game.
var ErrInputEnded = errors.New("the input ended before the game did")

// Console is where a dialogue takes place.
type Console struct {
	In  io.Reader
	Out io.Writer
	// Clear wipes the screen before each round.
	Clear bool
	// Echo writes each answer after its question, for input that no terminal echoes.
	Echo bool
	// NoBoard prints the grid only when it is asked for.
	NoBoard   bool
	Numbering rules.Numbering
	// PuzzlesCommand, if set, is what opens the puzzles in place of "tictactoe puzzles".
	PuzzlesCommand string
	// Meter, if set, times the dialogue's own work.
	Meter Meter
	// Lobby, if set, lets the player list and challenge the people of the parts' server.
	Lobby *Lobby
}

// Play holds the dialogue, from the event that opens a game until that is over.
// Puzzles go on until the player or the input ends.
func Play(ctx context.Context, console Console, parts flow.Parts, opening work.Event) error {
	const thinkingTime = 0
	runner := flow.NewRunner(ctx, parts, thinkingTime)
	defer runner.Close()

	metering := &metering{meter: console.Meter}
	metering.resume()
	defer metering.pause()

	out := &output{writer: unmeteredWriter{sink: console.Out, metering: metering}, numbering: console.Numbering}
	d := &dialogue{
		in:           newInput(console.In),
		out:          out,
		echo:         console.Echo,
		runner:       runner,
		metering:     metering,
		news:         make(chan work.Event),
		game:         &game{out: out, noBoard: console.NoBoard, clear: console.Clear},
		lobby:        console.Lobby,
		staysInLobby: parts.Lobby,

		puzzlesCommand: console.PuzzlesCommand,
	}
	if d.lobby != nil && d.lobby.NoChallenges {
		d.do(screenio.AllowChallenges(false))
	}

	switch {
	case parts.Lobby:
		d.activity = hall{}
		d.tellWho("")
		d.goToLobby()
	case parts.Study != nil:
		d.studySaved(*parts.Study)
	case parts.Replay != nil:
		file := *parts.Replay
		d.study(analysis.New(phrase.GameOf(file), file.Tree()), phrase.FileNames(file))
	case parts.Puzzles:
		sitting := practice.Sitting{Course: parts.Course}
		d.activity = &puzzles{out: out, noBoard: console.NoBoard, attempt: practice.Attempt{Sitting: sitting}}
		d.do(practice.LoadProgress{})
	default:
		d.activity = d.game
		d.step(opening)
	}
	return d.run()
}
