package model

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"tictactoe/internal/command"
	"tictactoe/internal/flow"
	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/internal/record"
	"tictactoe/internal/store"
	"tictactoe/rules"
	"tictactoe/view"
)

// replay is the screen that steps through a game.
type replay struct {
	scrolling
	round match.Round
	names [2]string
	// position is how many moves are on the board.
	position          int
	playing, numbered bool
	speed             int // an index of speeds
	// searching is set while the turning point is sought.
	searching bool
	review    review
}

var speeds = [...]struct {
	name string
	wait time.Duration
}{
	{"0.5x", 1600 * time.Millisecond}, {"1x", 800 * time.Millisecond}, {"2x", 400 * time.Millisecond}, {"4x", 200 * time.Millisecond},
}

// newReplay shows the end of a game.
func newReplay(round match.Round, names [2]string) *replay {
	return &replay{round: round, names: names, position: round.Game.Len(), speed: 1}
}

func replayFile(file record.Record) reply {
	r := say(phrase.Capital(strings.Join(file.Notes, "; ")))
	r.open = newReplay(file.Round(), phrase.FileNames(file))
	return r
}

func (r *replay) shown(shared) reply {
	if r.searching {
		return r.findTurn()
	}
	return reply{}
}

func (r *replay) receive(_ shared, e flow.Event) reply {
	switch e := e.(type) {
	case flow.Woke:
		if r.playing && e.ID == r.position {
			r.position++
			return r.tick()
		}
	case flow.Reviewed:
		if r.searching {
			return r.showTurn(e.Point)
		}
	}
	return reply{}
}

func (r *replay) offered() []command.ID {
	offered := []command.ID{command.StepBack, command.StepOn, command.Autoplay, command.Numbers, command.PlayOn}
	if r.round.Winner() != rules.None {
		offered = append(offered, command.Review)
	}
	return offered
}

func (r *replay) commands(shared) []command.ID {
	return slices.Concat(r.offered(), []command.ID{command.First, command.Last, command.Up, command.Down, command.PageUp, command.PageDown, command.Speed, command.Slower, command.Faster, command.CopyMoves, command.Back})
}

func (r *replay) handle(s shared, in intent) reply {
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
		r.click(in.target)
	case command.Autoplay:
		return r.toggleAutoplay()
	case command.Numbers:
		r.numbered = !r.numbered
	case command.Speed:
		r.speed = cycle(r.speed, 1, len(speeds))
	case command.Slower, command.Faster:
		r.speed = clamp(r.speed+in.command.Step(), 0, len(speeds)-1)
	case command.PlayOn, command.AgainstFriend, command.AgainstComputer:
		return r.playOn(s, in.command)
	case command.CopyMoves:
		return copyMoves(r.round)
	case command.Review:
		return r.findTurn()
	case command.Back:
		return reply{back: true}
	}
	return reply{}
}

// seek goes to a move, and stops whatever the screen was doing by itself.
func (r *replay) seek(position int) {
	r.position, r.playing, r.searching = clamp(position, 0, r.round.Game.Len()), false, false
}

// click goes to a move of the list, or to the move that marked a square.
func (r *replay) click(target view.Target) {
	if target.Part == view.OnMoves && target.Index > 0 {
		r.seek(target.Index)
	} else if i := slices.Index(r.round.Game.Moves(), target.Square); i >= 0 && target.Part == view.OnSquare {
		r.seek(i + 1)
	}
}

func (r *replay) toggleAutoplay() reply {
	wasPlaying := r.playing
	if r.seek(r.position); wasPlaying {
		return reply{}
	}
	if r.position == r.round.Game.Len() {
		r.seek(0)
	}
	return r.tick()
}

func (r *replay) tick() reply {
	if r.playing = r.position < r.round.Game.Len(); !r.playing {
		return reply{}
	}
	return do(flow.Wake{After: speeds[r.speed].wait, ID: r.position})
}

// playOn starts a new game from the position shown, in which the player is to move.
func (r *replay) playOn(s shared, choice command.ID) reply {
	game := r.round.Game.Rewind(r.position)
	r.seek(r.position)
	switch {
	case game.Over():
		return warn("The game is over here. Step back to play on.")
	case choice == command.PlayOn:
		return reply{dialog: &dialog{
			text:    []string{fmt.Sprintf("Play on from here as a new game, with you as %s.", game.Turn()), "Who is your opponent?"},
			choices: []command.ID{command.AgainstFriend, command.AgainstComputer, command.Cancel},
		}}
	case choice == command.AgainstFriend:
		return reply{event: flow.NewGame(game, match.Host, store.Opponent{Friends: s.settings.Names})}
	}
	s.computer.Level = levelOf(s.settings)
	return reply{event: flow.NewGame(game, match.Seat(game.Len()%2), store.Opponent{Computer: s.computer})}
}

func copyMoves(round match.Round) reply {
	text, _ := record.Write(record.Of(round, [2]string{}), record.List)
	return copyText("The move list", text)
}

func (r *replay) describe(shared) view.Screen {
	round, total := r.round, r.round.Game.Len()
	if r.position < total {
		round.Game, round.Ending = round.Game.Rewind(r.position), match.OnBoard
	}
	body := view.Play{
		Board: view.Board{Game: round.Game, Numbered: r.numbered}, Review: &view.Review{}, Title: phrase.Title(round.Game.Variant()),
		Status: phrase.Status(round), Mark: featured(round), Detail: fmt.Sprintf("Move %d of %d", r.position, total),
		Line: r.round.Game, Scroll: r.scroll, Buttons: buttons(r.offered()...),
	}
	for _, seat := range match.Seats {
		body.Players = append(body.Players, view.Player{Mark: round.Mark(seat), Name: r.names[seat], ToMove: round.ToMove(seat.Sides())})
	}
	for i, a := range r.offered() {
		button := &body.Buttons[i]
		switch a {
		case command.StepBack:
			button.Disabled = r.position == 0
		case command.StepOn:
			button.Disabled = r.position == total
		case command.PlayOn:
			button.Disabled = round.Game.Over()
		case command.Autoplay:
			if button.Focused = true; r.playing {
				button.Label = "Pause " + speeds[r.speed].name
			}
		}
	}
	message := view.Message{Text: cmp.Or(phrase.Ending(round, r.names), "Replay: step with the arrows or the wheel, or click a move.")}
	if r.searching {
		message.Text = "Looking for where it turned…"
	}
	r.review.describe(&body, &message)
	return view.Screen{Body: body, Message: message, Keys: append(buttons(command.First, command.Last), keyHelp(command.Back)...)}
}
