package model

import (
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

// setup is the size screen. It lives as long as the model, so it keeps its choices.
type setup struct {
	app    *Model
	values [fieldCount]int
	// focus counts through the fields, then Start, then the other buttons.
	focus int
	typed typedNumber
	// unfinished is the saved games that can be resumed, the latest first.
	unfinished []store.Game
	// opponent holds the seed of the next game against the computer.
	opponent engine.Opponent
}

// newSetup starts from the remembered choices, and lets flags override them.
func newSetup(m *Model, remembered store.Settings, config Config) *setup {
	s := &setup{app: m, opponent: config.Parts.Opponent}
	s.recall(remembered)
	if config.Variant != nil {
		// --size alone is a game for two, whatever was played last.
		s.choose(*config.Variant)
		s.set(againstField, friend)
	}
	if config.Parts.Opponent.Level != "" {
		s.setLevel(config.Parts.Opponent.Level)
		s.set(startsField, indexIf(config.Parts.Second))
	}
	return s
}

// open shows the screen at once, and offers Resume when the games have been read.
func (s *setup) open() tea.Cmd {
	s.focus, s.unfinished = 0, nil
	if p := s.app.game; p != nil && p.online == nil && p.state.Game.Len() > 0 && !p.state.Over() {
		s.unfinished = []store.Game{p.journal.Game(p.state.Round)} // so that a slip of the hand can be undone at once
	}
	s.app.show(s)
	return s.app.loadGames(func(games []store.Game) {
		s.unfinished = slices.DeleteFunc(games, func(g store.Game) bool { return !g.Resumable() })
		s.focus = min(s.focus, int(fieldCount)+len(s.offered())-1)
	})
}

func (s *setup) start() tea.Cmd {
	s.app.store.ChangeSettings(s.remember)
	first, opponent := match.Host, store.Opponent{}
	if s.values[againstField] == computer {
		first, opponent = match.Seat(s.values[startsField]), s.nextComputer()
	}
	return s.app.start(store.Game{Round: match.New(rules.New(s.variant()), first).Round, Opponent: opponent})
}

// nextComputer returns the computer at the chosen level, with a seed that no game has had.
func (s *setup) nextComputer() store.Opponent {
	next := s.opponent
	next.Level = s.level()
	s.opponent.Seed++
	return store.Opponent{Computer: next}
}

// offered returns the actions that have a button, Start first. Resume comes
// last, so that nothing moves under the pointer when it appears.
func (s *setup) offered() []action {
	offered := []action{actStart, actHistory}
	if s.app.visitor != nil {
		offered = append(offered, actOnline)
	}
	if len(s.unfinished) > 0 {
		offered = append(offered, actResume)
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
		return s.app.resume(s.app.store.ResumeLatest(s.unfinished))
	case actHistory:
		return s.app.openHistory()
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
	if len(s.unfinished) > 0 && (s.focus == 0 || s.focus == int(fieldCount)+len(s.offered())-1) {
		g := s.unfinished[0]
		message.Text = fmt.Sprintf("Unfinished: %s, %s, %s.", phrase.Title(g.Game.Variant()), g.Opponent, phrase.Count(g.Game.Len(), "move"))
	}
	all := buttons(s.offered()...)
	if button := s.focus - int(fieldCount); button >= 0 {
		all[button].Focused = true
	}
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
