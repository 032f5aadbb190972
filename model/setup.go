package model

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"tictactoe/internal/engine"
	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/rules"
	"tictactoe/view"
)

// setup is the size screen. It lives as long as the model, so it keeps its choices.
type setup struct {
	app    *Model
	values [fieldCount]int
	// focus counts through the fields, then Start, then the other buttons.
	focus int
	typed typedNumber
	// paused is the game that New game left, if it can be resumed.
	paused *play
	// opponent holds the seed of the next game against the computer.
	opponent engine.Opponent
}

const defaultSide = 15

func newSetup(m *Model, config Config) *setup {
	s := &setup{app: m, opponent: config.Opponent}
	s.values[gameField], s.values[rowsField], s.values[columnsField] = fiveInARow, defaultSide, defaultSide
	s.values[levelField] = slices.Index(engine.Levels(), engine.Medium)
	if config.Opponent.Level != "" {
		s.set(levelField, slices.Index(engine.Levels(), config.Opponent.Level))
	}
	if config.Second {
		s.set(startsField, int(match.Guest))
	}
	if config.Variant != nil {
		s.choose(*config.Variant)
	}
	return s
}

// reopen comes back from a game.
func (s *setup) reopen(from *play) {
	s.focus, s.paused = 0, nil
	if from.state.Game.Len() > 0 && !from.state.Over() {
		s.paused = from
	}
	s.app.show(s)
}

func (s *setup) start() tea.Cmd {
	first, opponent := match.Host, engine.Opponent{}
	if s.values[againstField] == computer {
		first, opponent = match.Seat(s.values[startsField]), s.opponent
		opponent.Level = engine.Levels()[s.values[levelField]]
		s.opponent.Seed++
	}
	return s.app.start(match.New(rules.New(s.variant()), first), opponent)
}

// offered returns the actions that have a button, Start first.
func (s *setup) offered() []action {
	offered := []action{actStart}
	if s.paused != nil {
		offered = append(offered, actResume)
	}
	if s.app.visitor != nil {
		offered = append(offered, actOnline)
	}
	return offered
}

func (s *setup) actions() []action {
	return slices.Concat(arrows, []action{actNext, actPrevious, actErase}, s.offered(), []action{actMenu})
}

func (s *setup) handle(in intent) tea.Cmd {
	s.app.notice = view.Message{}
	if in.action == actType || in.action == actErase {
		s.typeNumber(in)
		return nil
	}
	if !s.finishNumber() && in.action == actStart {
		return nil
	}
	// Enter means Start, unless the focus is on another button.
	if in.action == actStart && in.target.Part == view.OnNothing && s.focus > int(fieldCount) {
		in.action = s.offered()[s.focus-int(fieldCount)]
	}
	switch in.action {
	case actUp, actDown, actNext, actPrevious:
		s.focus = cycle(s.focus, in.action.step(), int(fieldCount)+len(s.offered()))
	case actLeft, actRight:
		if s.focus < int(fieldCount) {
			s.adjust(field(s.focus), in.action.step())
		} else {
			s.focus = int(fieldCount) + cycle(s.focus-int(fieldCount), in.action.step(), len(s.offered()))
		}
	case actClick, actWheelUp, actWheelDown:
		s.point(in)
	case actStart:
		return s.start()
	case actResume:
		s.app.show(s.paused)
		return s.paused.think()
	case actOnline:
		return s.app.openLobby()
	case actMenu:
		s.app.ask(actExit, "Do you want to quit the application?")
	}
	return nil
}

// point handles the mouse. The wheel turns the field under it, or else the focused one.
func (s *setup) point(in intent) {
	if in.target.Part == view.OnField || in.target.Part == view.OnValue {
		s.focus = in.target.Index
	}
	switch {
	case s.focus >= int(fieldCount):
	case in.action != actClick:
		s.adjust(field(s.focus), -in.action.step())
	case in.target.Part == view.OnValue:
		s.set(field(s.focus), in.target.Value)
	}
}

func (s *setup) describe() view.Screen {
	variant := s.variant()
	form := view.Form{Preview: sample(variant), Caption: variant.String()}
	message := view.Message{Text: phrase.Title(variant) + ". " + variant.First().String() + " moves first."}
	for f := range fieldCount {
		shown := s.describeField(f)
		if shown.Focused = int(f) == s.focus; shown.Focused && f.isSide() {
			shown.Typed = s.typed.pending()
			message.Text = f.label() + ": type a number from 5 to 20, or use the arrows or the wheel."
		}
		if shown.Focused && f == levelField {
			message.Text = levelTexts[s.values[f]]
		}
		form.Fields = append(form.Fields, shown)
	}
	all := buttons(s.offered()...)
	all[max(s.focus-int(fieldCount), 0)].Focused = true
	form.Submit, form.Buttons = all[0], all[1:]
	keys := keyHelp(actMenu, view.Button{Key: "↑↓", Label: "choose"}, view.Button{Key: "←→", Label: "change"}, actStart.button())
	return view.Screen{Body: form, Message: message, Keys: keys}
}

// sample returns a short won game round the centre, to show what a board is for.
func sample(v rules.Variant) rules.Game {
	offsets := [][2]int{{0, 0}, {0, 1}, {1, -1}, {-1, 0}, {1, 1}, {1, 0}, {-1, 1}, {-1, -1}, {-2, 2}, {0, -1}, {2, -2}}
	if v.IsClassic() {
		offsets = [][2]int{{0, 0}, {0, 1}, {-1, 1}, {-1, -1}}
	}
	game, centre := rules.New(v), v.Center()
	for _, o := range offsets {
		game, _ = game.Play(rules.Square{Row: centre.Row + o[0], Column: centre.Column + o[1]})
	}
	return game
}
