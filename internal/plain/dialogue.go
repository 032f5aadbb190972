package plain

import (
	"context"
	"errors"
	"io"
	"slices"

	"tictactoe/internal/coach"
	"tictactoe/internal/command"
	"tictactoe/internal/flow"
	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/internal/screenio"
	"tictactoe/internal/work"
)

var errShutOut = errors.New("this connection has no more part in the game")

// dialogue asks a player for moves, and passes what they type to an activity.
type dialogue struct {
	activity activity
	// game is the activity of any game, whether or not one is open.
	game *game
	in   *input
	out  *output
	// echo is [Console.Echo].
	echo bool

	runner   *work.Runner
	metering *metering
	// news brings what was waited for in the background. A wait that was cancelled sends nil.
	news chan work.Event

	// lobby is [Console.Lobby]. If staysInLobby is set, the end of a game leads there.
	lobby        *Lobby
	staysInLobby bool

	// puzzlesCommand is [Console.PuzzlesCommand].
	puzzlesCommand string
	inbox          inbox

	// row is the answer to "Row:", while the column is asked for.
	row int
	// quit is set once the player has asked to leave.
	quit bool
}

// run goes on until the activity is over, the player leaves, or something fails.
func (d *dialogue) run() error {
	ctx := d.runner.Context()

	for d.goesOn() {
		if d.backInLobby() {
			d.goToLobby()
		}
		if d.activity.status().shutOut {
			return errShutOut
		}
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}

		d.followInbox()
		d.ask()
		next, ok := d.in.take(d.isDue)
		switch {
		case !ok:
			d.wait()
		case next.final():
			return d.endInput(next.err)
		default:
			d.obey(next)
		}
	}

	// Leaving tells a room that the result has been seen, so that it need not be kept.
	if d.activity.status().over && d.out.err == nil {
		d.step(flow.Left{})
	}
	return d.out.err
}

func (d *dialogue) goesOn() bool {
	finished := d.activity.status().over && !d.backInLobby()
	return !finished && !d.quit && d.out.err == nil
}

// ask puts the next question, unless one is waiting for an answer.
func (d *dialogue) ask() {
	status := d.activity.status()
	if !status.ownTurn || d.out.asking {
		return
	}

	d.activity.announceTurn(d.runner.Now())
	switch {
	case status.inLobby:
		d.out.ask("Lobby")
	case status.studying && d.row == 0:
		d.out.ask("Analysis")
	case status.choosingSide:
		d.out.ask("Side")
	default:
		d.out.ask(d.nextAxis().name)
	}
}

// isDue reports whether a line is to be obeyed now. A move waits for its turn, which
// scripts need, and the lines behind it keep their order unless they answer the room.
func (d *dialogue) isDue(next line, first bool) bool {
	status := d.activity.status()
	id, _ := parseCommand(next.text)
	lobbyCommand, _ := d.parseLobbyCommand(next.text)

	switch {
	case slices.Contains(status.answers, id), d.answersChallenge(next):
		return true
	case !first:
		return false
	case next.blank(), lobbyCommand != command.None:
		return true
	case id == command.None, choosesSide(id):
		return status.ownTurn || status.withheld || status.watching
	case id.Spec().Request != match.Nothing:
		return !status.noOpponentYet
	}
	return true
}

// wait takes whichever comes first: a line, or news.
func (d *dialogue) wait() {
	d.metering.pause()
	select {
	case next := <-d.in.arrival():
		d.metering.resume()
		d.keep(next)
	case event := <-d.news:
		d.metering.resume()
		d.step(event)
	case <-d.runner.Context().Done():
	}
}

// keep puts a line in the queue. The first move that has to wait there is
// acknowledged, so that it does not seem lost.
func (d *dialogue) keep(next line) {
	first := len(d.in.kept) == 0
	d.in.keep(next)

	id, _ := parseCommand(next.text)
	isMove := id == command.None && next.text != ""
	if first && isMove && !d.isDue(next, first) {
		d.out.say("It is not your turn. That line is kept until it is.")
	}
}

// endInput returns what Play is to return when no more can be read.
func (d *dialogue) endInput(cause error) error {
	if !errors.Is(cause, io.EOF) {
		return cause
	}

	d.out.write("\n")
	if d.activity.status().endless {
		return d.out.err
	}
	return ErrInputEnded
}

// obey does what a line asks, or says why it cannot.
func (d *dialogue) obey(next line) {
	if d.echo {
		if next.blank() {
			return // only a terminal's echo of a blank line makes the question worth repeating
		}
		d.out.write(excerpt(next.text) + "\n")
	}
	d.out.asking = false

	if err := d.interpret(next); err != nil {
		d.out.say(phrase.Sentence(err))
	}
}

// interpret takes a line as a command, or else as a move.
func (d *dialogue) interpret(next line) error {
	if next.text == "" {
		return next.err // set if the line was too long to read
	}

	if id, argument := d.parseStudyWord(next.text); id != command.None {
		d.row = 0
		return d.studyWord(id, argument)
	}
	if id, argument := d.parseLobbyCommand(next.text); id != command.None {
		d.row = 0
		return d.lobbyCommand(id, argument)
	}

	id, argument := parseCommand(next.text)
	switch {
	case d.answersChallenge(next):
		return d.answerChallenge(id, next)
	case d.activity.status().inLobby && !d.activity.knows(id):
		return refusalInLobby(id)
	case id == command.None && d.activity.status().withheld:
		return flow.ErrMoveWithheld
	case id == command.None:
		return d.move(next.text)
	case id == command.Threats && d.threatsWithheld():
		return coach.ErrWithheld
	}

	d.row = 0
	return d.command(id, argument)
}

// threatsWithheld reports whether the board is that of a game which the player has in
// a room elsewhere. The room itself has a refusal of its own.
func (d *dialogue) threatsWithheld() bool {
	status := d.activity.status()
	return !status.inRoom && d.runner.Engines.Withholds(status.position)
}

// step passes an event to the activity, and does the effects that follow.
func (d *dialogue) step(event work.Event) {
	if changed, ok := event.(screenio.InboxChanged); ok {
		d.takeChallenge(changed.Challenge)
		return
	}

	before := d.activity.status().position
	effects := d.activity.step(event, d.runner.Now())
	if d.activity.status().position != before {
		d.row = 0 // it was given for another board
	}

	d.doAll(effects)
}

func (d *dialogue) doAll(effects []work.Effect) {
	for _, effect := range effects {
		d.do(effect)
	}
}

// do carries out an effect. Only waits for people and clocks are left to the background,
// so that a script's output never varies.
func (d *dialogue) do(effect work.Effect) {
	if work.InBackground(effect) {
		go d.sendNews(d.runner.Start(effect))
		return
	}

	if answer := d.answerTo(effect); answer != nil {
		d.step(answer)
	}
}

// answerTo carries out an effect, and waits for its answer.
func (d *dialogue) answerTo(effect work.Effect) work.Event {
	task := d.runner.Start(effect)

	// Searches and files are charged where they are done.
	d.metering.pause()
	defer d.metering.resume()
	return task()
}

func (d *dialogue) sendNews(task work.Task) {
	answer := task()
	select {
	case d.news <- answer:
	case <-d.runner.Context().Done():
	}
}
