package model

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"

	"tictactoe/internal/engine"
	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/internal/store"
	"tictactoe/rules"
	"tictactoe/view"
)

// play is the screen of a game.
type play struct {
	app   *Model
	state match.State
	// sides is whom this keyboard plays for.
	sides  match.Sides
	cursor rules.Square
	// online is set if a room owns the match; otherwise this screen does.
	online *online
	// computer plays the guest seat, if it has a level.
	computer engine.Opponent
	hint     engine.Hint
	// journal saves a local game.
	journal *store.Journal
	// gleam is where the sweep along a winning line has got to.
	gleam    rules.Square
	sweeping job
}

// requests maps the actions that ask something of the match.
var requests = map[action]match.Kind{
	actUndo: match.Undo, actRedo: match.Redo, actRestart: match.Restart, actRematch: match.Rematch,
	actAccept: match.Accept, actDecline: match.Decline, actClaim: match.Claim, actReallyResign: match.Resign,
}

func newPlay(m *Model, state match.State) *play {
	return &play{app: m, state: state, sides: match.Both, cursor: cmp.Or(state.Game.Last(), state.Game.Variant().Center())}
}

// resume plays on in a saved game, or says why not.
func (m *Model) resume(game store.Game, err error) tea.Cmd {
	if err != nil {
		m.refuse(err)
		return nil
	}
	return m.start(game)
}

// start shows a local game, new or resumed.
func (m *Model) start(game store.Game) tea.Cmd {
	p := newPlay(m, match.State{Round: game.Round})
	p.computer, p.journal = game.Opponent.Computer, m.store.Journal(game)
	if p.computer.Level != "" {
		p.sides = match.Host.Sides()
	}
	m.show(p)
	m.game = p
	return p.think()
}

// offered returns the actions that have a button.
func (p *play) offered() []action {
	offered := []action{actUndo, actRedo, actRestart, actNewGame}
	switch {
	case p.online != nil:
		offered = p.offeredOnline()
	case !p.state.Over():
		offered = append(offered, actHint)
	}
	if _, alone := p.sides.Only(); alone && p.state.Over() {
		offered = append(offered, actRematch)
	}
	if p.state.Over() {
		offered = append(offered, actCopyMoves)
	}
	if p.state.Winner() != rules.None {
		offered = append(offered, actReview)
	}
	return offered
}

func (p *play) actions() []action {
	return slices.Concat(p.answers(), arrows, []action{actPlace, actGoTo}, p.offered(), []action{actPageUp, actPageDown, actMenu})
}

func (p *play) handle(in intent) tea.Cmd {
	if kind, ok := requests[in.action]; ok {
		return p.submit(match.Request{Kind: kind})
	}
	switch in.action {
	case actUp, actDown:
		p.moveCursor(rules.Square{Row: p.cursor.Row + in.action.step(), Column: p.cursor.Column})
	case actLeft, actRight:
		p.moveCursor(rules.Square{Row: p.cursor.Row, Column: p.cursor.Column + in.action.step()})
	case actPlace:
		return p.place(p.cursor)
	case actClick:
		return p.click(in.target)
	case actWheelUp, actWheelDown:
		p.wheel(in)
	case actPageUp, actPageDown:
		p.app.frame.Scroll.Moves -= movesPage * in.action.step()
	case actGoTo, actType:
		p.typeSquare(in)
	case actHint:
		return p.askForHint()
	case actNewGame:
		return p.app.setup.open()
	case actCopyMoves:
		return p.app.copyMoves(p.state.Round)
	case actReview:
		return p.app.openReplay(p.state.Round, p.names(), func() tea.Cmd {
			p.app.cover(p)
			return nil
		}).findTurn()
	case actMenu:
		p.app.openMenu()
	default:
		if p.online != nil {
			return p.handleOnline(in.action)
		}
	}
	return nil
}

// movesPage is how many lines of the move list a page key scrolls.
const movesPage = 4

func (p *play) moveCursor(to rules.Square) {
	if p.state.Game.Variant().Contains(to) {
		p.cursor = to
	}
}

func (p *play) click(target view.Target) tea.Cmd {
	switch target.Part {
	case view.OnSquare:
		return p.place(target.Square)
	case view.OnEdge:
		p.moveCursor(target.Square)
	}
	return nil
}

// wheel scrolls the move list, or a board that is taller than the window.
func (p *play) wheel(in intent) {
	scroll := &p.app.frame.Scroll
	switch {
	case in.target.Part == view.OnMoves:
		scroll.Moves -= in.action.step()
	case in.action == actWheelUp:
		p.moveCursor(rules.Square{Row: scroll.First.Row - 1, Column: p.cursor.Column})
	default:
		p.moveCursor(rules.Square{Row: scroll.Last.Row + 1, Column: p.cursor.Column})
	}
}

// typeSquare opens the prompt, for its key or for a digit.
func (p *play) typeSquare(in intent) {
	const limit = 12
	_, unreadable := rules.ParseSquare(in.text)
	if in.action == actType && !isDigit(in.text) && unreadable != nil {
		return
	}
	label := "Square (h8, or row and column):"
	if p.state.Game.Variant().IsClassic() {
		label = "Square (row and column):"
	}
	p.app.openPrompt(label, in.text, limit, func(text string) tea.Cmd {
		square, err := rules.ParseSquare(text)
		if err != nil {
			p.app.refuse(err)
			return nil
		}
		return p.place(square)
	})
}

func isDigit(text string) bool { return len(text) == 1 && text[0] >= '0' && text[0] <= '9' }

func (p *play) place(square rules.Square) tea.Cmd {
	p.moveCursor(square)
	return p.submit(match.Request{Kind: match.Move, Square: square})
}

// submit is the one place that asks who owns the match.
func (p *play) submit(request match.Request) tea.Cmd {
	if p.online != nil {
		if err := p.online.seat.Submit(request); err != nil {
			p.refuse(err)
			return nil
		}
		return p.follow()
	}
	return p.apply(p.sides, request)
}

func (p *play) apply(by match.Sides, request match.Request) tea.Cmd {
	next, err := p.state.Apply(by, request)
	if err != nil {
		p.refuse(err)
		return nil
	}
	return p.advance(next)
}

// advance is the one way in which the state changes.
func (p *play) advance(next match.State) tea.Cmd {
	if next.Number != p.state.Number {
		p.cursor = next.Game.Variant().Center()
	}
	before := p.state
	p.state, p.hint = next, engine.Hint{}
	p.app.notice, p.app.frame.Scroll.Moves = view.Message{}, 0
	if next.Round == before.Round {
		return nil // only an offer has changed
	}
	return tea.Batch(p.save(), p.think(), p.sweep())
}

func (p *play) refuse(err error) {
	taken, isTaken := errors.AsType[rules.TakenError](err)
	switch {
	case isTaken:
		p.app.refuse(fmt.Errorf("%s is already taken by %s", phrase.Square(p.state.Game.Variant(), taken.Square), taken.By))
	case errors.Is(err, match.ErrNotYourTurn):
		p.app.warn("It is not your turn. Wait for " + p.name(p.state.Seat(p.state.Game.Turn())) + ".")
	case errors.Is(err, match.ErrAlreadyEmpty), errors.Is(err, rules.ErrGameOver):
		// The screen already says so, and a stray click must not hide the verdict.
	default:
		p.app.refuse(err)
	}
}
