package model

import (
	"fmt"
	"slices"

	"tictactoe/internal/command"
	"tictactoe/internal/engine"
	"tictactoe/internal/flow"
	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/internal/store"
	"tictactoe/rules"
	"tictactoe/view"
)

// setup is the size screen. It lives as long as the model, so it keeps its choices.
type setup struct {
	scrolling
	values [fieldCount]int
	// focus counts through the fields, then Start, then the other buttons.
	focus int
	typed typedNumber
	// unfinished is the latest saved game that can be resumed, if any.
	unfinished *store.Game
	online     bool
}

// newSetup starts from the remembered choices, and lets flags override them.
func newSetup(remembered store.Settings, config Config) *setup {
	s := &setup{online: config.Parts.Visitor != nil}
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

// shown shows the screen at once, and offers Resume when the games have been read.
func (s *setup) shown(shared) reply {
	s.focus, s.unfinished = 0, nil
	return do(flow.LoadGames{})
}

func (s *setup) receive(_ shared, e flow.Event) reply {
	loaded, _ := e.(flow.GamesLoaded)
	if i := slices.IndexFunc(loaded.Games, store.Game.Resumable); i >= 0 {
		s.unfinished = new(loaded.Games[i])
	}
	return unreadable(loaded.Problems)
}

func (s *setup) start(shared shared) reply {
	first, opponent := match.Host, engine.Opponent{}
	if s.values[againstField] == computer {
		first, opponent = match.Seat(s.values[startsField]), shared.computer
		opponent.Level = s.level()
	}
	return reply{event: flow.NewGame(rules.New(s.variant()), first, opponent), effects: []flow.Effect{s.remember()}}
}

// offered returns the actions that have a button, Start first. Resume comes
// last, so that nothing moves under the pointer when it appears.
func (s *setup) offered() []command.ID {
	offered := []command.ID{command.Start, command.History}
	if s.online {
		offered = append(offered, command.Online)
	}
	if s.unfinished != nil {
		offered = append(offered, command.Resume)
	}
	return offered
}

// commands has Resume even before the games have been read, so that a slip of the
// hand can be undone at once.
func (s *setup) commands(shared) []command.ID {
	return slices.Concat(arrows, []command.ID{command.Next, command.Previous, command.Erase}, s.offered(), []command.ID{command.Resume, command.Menu})
}

func (s *setup) handle(shared shared, in intent) reply {
	if in.command == command.Type || in.command == command.Erase {
		return warn(s.typeNumber(in))
	}
	if refusal := s.finishNumber(); refusal != "" {
		return warn(refusal)
	}
	// Enter means Start, unless the focus is on another button.
	if in.command == command.Start && in.target.Part == view.OnNothing && s.focus > int(fieldCount) {
		in.command = s.offered()[s.focus-int(fieldCount)]
	}
	switch in.command {
	case command.Up, command.Down, command.Next, command.Previous:
		s.focus = cycle(s.focus, in.command.Step(), int(fieldCount)+len(s.offered()))
	case command.Left, command.Right:
		if s.focus < int(fieldCount) {
			s.adjust(field(s.focus), in.command.Step())
		} else {
			s.focus = int(fieldCount) + cycle(s.focus-int(fieldCount), in.command.Step(), len(s.offered()))
		}
	case command.Click, command.WheelUp, command.WheelDown:
		s.point(in)
	case command.Start:
		return s.start(shared)
	case command.Resume:
		return do(flow.Resume{})
	case command.History:
		return reply{open: &history{}}
	case command.Online:
		return reply{open: &lobby{}}
	case command.Menu:
		return reply{dialog: &dialog{text: []string{"Do you want to quit the application?"}, choices: []command.ID{command.Exit, command.Cancel}}}
	}
	return reply{}
}

// point handles the mouse. The wheel turns the field under it, or else the focused one.
func (s *setup) point(in intent) {
	if in.target.Part == view.OnField || in.target.Part == view.OnValue {
		s.focus = in.target.Index
	}
	switch {
	case s.focus >= int(fieldCount):
	case in.command != command.Click:
		s.adjust(field(s.focus), -in.command.Step())
	case in.target.Part == view.OnValue:
		s.set(field(s.focus), in.target.Value)
	}
}

func (s *setup) describe(shared) view.Screen {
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
	if s.unfinished != nil && (s.focus == 0 || s.focus == int(fieldCount)+len(s.offered())-1) {
		g := s.unfinished
		message.Text = fmt.Sprintf("Unfinished: %s, %s, %s.", phrase.Title(g.Game.Variant()), phrase.Opponent(g.Opponent), phrase.Count(g.Game.Len(), "move"))
	}
	all := buttons(s.offered()...)
	if button := s.focus - int(fieldCount); button >= 0 {
		all[button].Focused = true
	}
	form.Submit, form.Buttons = all[0], all[1:]
	keys := keyHelp(command.Menu, view.Button{Key: "↑↓", Label: "choose"}, view.Button{Key: "←→", Label: "change"}, button(command.Start))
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
