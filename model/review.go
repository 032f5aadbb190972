package model

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"tictactoe/internal/coach"
	"tictactoe/internal/command"
	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/internal/practice"
	"tictactoe/internal/record"
	"tictactoe/internal/screenio"
	"tictactoe/internal/work"
	"tictactoe/rules"
	"tictactoe/view"
)

// review is the screen that steps through a game, and judges its moves meanwhile.
type review struct {
	scrolling
	round match.Round
	names [2]string
	// position is how many moves are on the board. Until the player has chosen one, the
	// screen goes to their turning point as soon as it knows that.
	position int
	chosen   bool

	playing, numbered bool
	speed             int // an index of speeds

	analysis coach.Review
}

var speeds = [...]struct {
	name string
	wait time.Duration
}{
	{"0.5x", 1600 * time.Millisecond}, {"1x", 800 * time.Millisecond}, {"2x", 400 * time.Millisecond}, {"4x", 200 * time.Millisecond},
}

// newReview shows the end of a game.
func newReview(round match.Round, names [2]string, own match.Sides) *review {
	return &review{round: round, names: names, position: round.Game.Len(), chosen: true, speed: 1, analysis: coach.NewReview(round, own)}
}

func reviewFile(file record.Record, origin phrase.Origin) reply {
	r := say(phrase.Capital(strings.Join(phrase.FileNotes(file, origin), "; ")))
	r.open = newReview(file.Round(), phrase.FileNames(file), match.Neither)
	return r
}

func (r *review) shown(shared) reply {
	if r.analysis.Done() {
		return reply{}
	}
	return do(screenio.AdvanceReview{Review: r.analysis})
}

func (r *review) receive(s shared, e work.Event) reply {
	switch e := e.(type) {
	case screenio.Woke:
		if r.playing && e.ID == r.position {
			r.position++
			return r.tick()
		}
	case screenio.ReviewAdvanced:
		r.analysis = e.Review
		n := r.analysis.Remaining()
		if verdict := r.analysis.At(n).Verdict; !r.chosen && verdict != "" && verdict != coach.Mistake && r.analysis.Owns(n) {
			r.seek(n + 1)
		}
		if r.analysis.Done() && r.analysis.HasPlayer() {
			return do(practice.Collect{Review: r.analysis})
		}
		return r.shown(s)
	}
	return reply{}
}

// judged returns the assessment of the move that led to the board shown.
func (r *review) judged() coach.Assessment {
	if r.position == 0 {
		return coach.Assessment{}
	}
	return r.analysis.At(r.position - 1)
}

// nextMistake returns the position after the next move with a verdict, going round, or 0.
func (r *review) nextMistake(wanted func(n int) bool) int {
	for i := range r.round.Game.Len() {
		if n := (r.position + i) % r.round.Game.Len(); r.analysis.At(n).Verdict != "" && wanted(n) {
			return n + 1
		}
	}
	return 0
}

var reviewButtons = []command.ID{command.StepBack, command.StepOn, command.Autoplay, command.NextMistake, command.TryAgain, command.Explore, command.PlayOn}

func (r *review) commands(shared) []command.ID {
	return slices.Concat(reviewButtons, listKeys, []command.ID{command.Numbers, command.Speed, command.Slower, command.Faster, command.CopyMoves, command.Back})
}

func (r *review) handle(s shared, in intent) reply {
	const page = 10
	switch in.command {
	case command.StepBack, command.StepOn, command.WheelUp, command.WheelDown:
		r.seek(r.position + in.command.Step())
	case command.Up, command.Down:
		r.seek(r.position + 2*in.command.Step())
	case command.PageUp, command.PageDown:
		r.seek(r.position + page*in.command.Step())
	case command.First:
		r.seek(0)
	case command.Last:
		r.seek(r.round.Game.Len())
	case command.Click:
		return r.click(in.target)
	case command.Autoplay:
		return r.toggleAutoplay()
	case command.Numbers:
		r.numbered = !r.numbered
	case command.Speed:
		r.speed = cycle(r.speed, 1, len(speeds))
	case command.Slower, command.Faster:
		r.speed = clamp(r.speed+in.command.Step(), 0, len(speeds)-1)
	case command.NextMistake, command.TryAgain:
		return r.mistake(in.command)
	case command.Explore:
		return reply{open: newStudy(r.stop())}
	case command.PlayOn, command.AgainstFriend, command.AgainstComputer:
		return playOn(s, r.stop(), in.command)
	case command.CopyMoves:
		return copyMoves(r.round)
	case command.Paste:
		return do(screenio.ReadGame{Text: in.text})
	}
	return reply{back: in.command == command.Back}
}

// seek goes to a move, and stops whatever the screen was doing by itself.
func (r *review) seek(position int) {
	r.position, r.playing, r.chosen = clamp(position, 0, r.round.Game.Len()), false, true
}

// stop is seek to where the screen is, and returns the board there.
func (r *review) stop() rules.Game {
	r.seek(r.position)
	return r.round.Game.Rewind(r.position)
}

// mistake goes to the next mistake, or tries again: the one shown, or else the player's own next.
func (r *review) mistake(id command.ID) reply {
	next := r.nextMistake(func(int) bool { return true })
	if id == command.TryAgain && r.judged().Verdict != "" {
		next = r.position
	} else if id == command.TryAgain {
		next = cmp.Or(r.nextMistake(func(n int) bool { return r.analysis.Owns(n) && r.analysis.At(n).LossIn == 0 }), next)
	}
	switch {
	case next == 0 && !r.analysis.Done():
		return say("No mistake has been found yet.")
	case next == 0:
		return say("No mistake was found in this game.")
	}
	if r.seek(next); id == command.TryAgain {
		return reply{open: newPractice(practice.New(coach.Retry(r.round.Game.Rewind(next-1), r.judged())))}
	}
	return reply{}
}

// click goes to a move of the list, the graph or the board, or tries an empty square.
func (r *review) click(target view.Target) reply {
	switch board := r.stop(); {
	case target.Part == view.OnMoves && target.Index > 0:
		r.seek(target.Index)
	case target.Part != view.OnSquare:
	case board.At(target.Square) != rules.None:
		r.seek(slices.Index(board.Moves(), target.Square) + 1)
	default:
		tried := newStudy(board)
		if refusal := tried.place(target.Square); refusal.notice.Text != "" {
			return refusal
		}
		return reply{open: tried}
	}
	return reply{}
}

func (r *review) toggleAutoplay() reply {
	wasPlaying := r.playing
	if r.stop(); wasPlaying {
		return reply{}
	}
	if r.position == r.round.Game.Len() {
		r.seek(0)
	}
	return r.tick()
}

func (r *review) tick() reply {
	if r.playing = r.position < r.round.Game.Len(); !r.playing {
		return reply{}
	}
	return do(screenio.Wake{After: speeds[r.speed].wait, ID: r.position})
}
