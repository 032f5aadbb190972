package model

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/internal/record"
	"tictactoe/internal/store"
	"tictactoe/rules"
	"tictactoe/view"
)

// replay is the screen that steps through a game.
type replay struct {
	app   *Model
	round match.Round
	names [2]string
	back  func() tea.Cmd
	// shown is how many moves are on the board.
	shown   int
	playing bool
	speed   int // an index of speeds
	review  review
}

var speeds = [...]struct {
	name string
	wait time.Duration
}{
	{"0.5x", 1600 * time.Millisecond}, {"1x", 800 * time.Millisecond}, {"2x", 400 * time.Millisecond}, {"4x", 200 * time.Millisecond},
}

// openReplay shows the end of a game. Any game in play stays open behind it.
func (m *Model) openReplay(round match.Round, names [2]string, back func() tea.Cmd) *replay {
	r := &replay{app: m, round: round, names: names, back: back, shown: round.Game.Len(), speed: 1}
	m.cover(r)
	return r
}

func (r *replay) offered() []action {
	offered := []action{actStepBack, actStepOn, actAutoplay, actSpeed, actPlayOn, actCopyMoves}
	if r.round.Winner() != rules.None {
		offered = append(offered, actReview)
	}
	return offered
}

func (r *replay) actions() []action {
	return slices.Concat(r.offered(), []action{actFirst, actLast, actUp, actDown, actPageUp, actPageDown, actSlower, actFaster, actBack})
}

func (r *replay) handle(in intent) tea.Cmd {
	const page = 10
	switch in.action {
	case actStepBack, actStepOn, actWheelUp, actWheelDown:
		r.seek(r.shown + in.action.step())
	case actUp, actDown:
		r.seek(r.shown + 2*in.action.step())
	case actPageUp, actPageDown:
		r.seek(r.shown + page*in.action.step())
	case actFirst:
		r.seek(0)
	case actLast:
		r.seek(r.round.Game.Len())
	case actClick:
		r.click(in.target)
	case actAutoplay:
		return r.toggleAutoplay()
	case actSpeed:
		r.speed = cycle(r.speed, 1, len(speeds))
	case actSlower, actFaster:
		r.speed = clamp(r.speed+in.action.step(), 0, len(speeds)-1)
	case actPlayOn, actAgainstFriend, actAgainstComputer:
		return r.playOn(in.action)
	case actCopyMoves:
		return r.app.copyMoves(r.round)
	case actReview:
		return r.findTurn()
	case actBack:
		return r.back()
	}
	return nil
}

// seek goes to a move, and stops whatever the screen was doing by itself.
func (r *replay) seek(shown int) {
	r.app.working.stop()
	r.shown, r.playing, r.app.notice = clamp(shown, 0, r.round.Game.Len()), false, view.Message{}
}

// click goes to a move of the list, or to the move that marked a square.
func (r *replay) click(target view.Target) {
	if target.Part == view.OnMoves && target.Index > 0 {
		r.seek(target.Index)
	} else if i := slices.Index(r.round.Game.Moves(), target.Square); i >= 0 && target.Part == view.OnSquare {
		r.seek(i + 1)
	}
}

func (r *replay) toggleAutoplay() tea.Cmd {
	wasPlaying := r.playing
	if r.seek(r.shown); wasPlaying {
		return nil
	}
	if r.shown == r.round.Game.Len() {
		r.seek(0)
	}
	return r.tick()
}

func (r *replay) tick() tea.Cmd {
	if r.playing = r.shown < r.round.Game.Len(); !r.playing {
		return nil
	}
	wait := speeds[r.speed].wait
	return r.app.await(&r.app.working, func(ctx context.Context) continuation {
		pause(ctx, wait)
		return func() tea.Cmd {
			r.shown++
			return r.tick()
		}
	})
}

// playOn starts a new game from the position shown, in which the player is to move.
func (r *replay) playOn(choice action) tea.Cmd {
	m, game := r.app, r.round.Game.Rewind(r.shown)
	r.seek(r.shown)
	switch {
	case game.Over():
		m.warn("The game is over here. Step back to play on.")
	case choice == actPlayOn:
		m.open(dialog{
			text:    []string{fmt.Sprintf("Play on from here as a new game, with you as %s.", game.Turn()), "Who is your opponent?"},
			choices: []action{actAgainstFriend, actAgainstComputer, actCancel},
		})
	case choice == actAgainstFriend:
		return m.start(store.Game{Round: match.New(game, match.Host).Round})
	default:
		return m.start(store.Game{Round: match.New(game, match.Seat(game.Len()%2)).Round, Opponent: m.setup.nextComputer()})
	}
	return nil
}

func (m *Model) copyMoves(round match.Round) tea.Cmd {
	text, _ := record.Write(record.Of(round, [2]string{}), record.List)
	return m.copy("The move list", text)
}

func (r *replay) describe() view.Screen {
	round, total := r.round, r.round.Game.Len()
	if r.shown < total {
		round.Game, round.Ending = round.Game.Rewind(r.shown), match.OnBoard
	}
	body := view.Play{
		Board: view.Board{Game: round.Game}, Title: phrase.Title(round.Game.Variant()),
		Status: phrase.Status(round), Mark: featured(round), Detail: fmt.Sprintf("Move %d of %d", r.shown, total),
		Line: r.round.Game, Scroll: r.app.frame.Scroll, Buttons: buttons(r.offered()...),
	}
	for _, seat := range match.Seats {
		body.Players = append(body.Players, view.Player{Mark: round.Mark(seat), Name: r.names[seat], ToMove: round.ToMove(seat.Sides())})
	}
	for i, a := range r.offered() {
		button := &body.Buttons[i]
		switch a {
		case actStepBack:
			button.Disabled = r.shown == 0
		case actStepOn:
			button.Disabled = r.shown == total
		case actPlayOn:
			button.Disabled = round.Game.Over()
		case actSpeed:
			button.Label += " " + speeds[r.speed].name
		case actAutoplay:
			if r.playing {
				button.Label = "Pause"
			}
		}
	}
	message := view.Message{Text: cmp.Or(phrase.Ending(round, r.names), "Replay: step with the arrows or the wheel, or click a move.")}
	r.review.describe(&body, &message)
	return view.Screen{Body: body, Message: message, Keys: append(buttons(actFirst, actLast), keyHelp(actBack)...)}
}
