package model

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tictactoe/internal/coach"
	"tictactoe/internal/command"
	"tictactoe/internal/flow"
	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/internal/screenio"
	"tictactoe/internal/store"
	"tictactoe/internal/terminal"
	"tictactoe/internal/work"
	"tictactoe/rules"
	"tictactoe/view"
)

// setup is the size screen. It lives as long as the model, so it keeps its choices.
// Past the fields, its focus goes through Start and the other buttons.
type setup struct {
	scrolling
	form
	typed typedNumber
	// level is the remembered one as last seen, which Next level changes.
	level coach.Level
	// naming is whose name is being typed.
	naming match.Seat
	// unfinished is the latest saved game that can be resumed, if any.
	unfinished *store.Game
}

// newSetup starts from the remembered choices, and lets flags override them.
func newSetup(remembered store.Settings, config Config) *setup {
	choices := remembered
	if config.Variant != nil {
		chooseVariant(&choices, *config.Variant)
		// --size alone is a plain game for two, whatever was played last.
		choices.Computer, choices.Rules, choices.Opening, choices.Clock = false, config.Variant.Rules(), "", match.Clock{}
	}
	w := config.Parts.Wishes
	choices.Rules, choices.Opening, choices.Clock = *cmp.Or(w.Rules, &choices.Rules), *cmp.Or(w.Opening, &choices.Opening), *cmp.Or(w.Clock, &choices.Clock)
	choices.Classic = choices.Classic && !w.NeedFive()
	if level := config.Parts.Opponent.Level; level != "" {
		choices.Computer, choices.Level, choices.Second = true, level, config.Parts.Second
	}
	fields := []*field{gameField, rowsField, columnsField, againstField, levelField, classicLevelField, startsField, namesField, rulesField, openingField, clockField}
	return &setup{form: form{values: choices, fields: fields}, level: remembered.Level}
}

// shown shows the screen at once, and offers Resume when the games have been read.
func (s *setup) shown(shared shared) reply {
	if s.focus, s.unfinished = 0, nil; shared.settings.Level != s.level {
		s.values.Level, s.level = shared.settings.Level, shared.settings.Level
	}
	return do(screenio.LoadGames{})
}

func (s *setup) receive(_ shared, e work.Event) reply {
	loaded, _ := e.(screenio.GamesLoaded)
	if i := slices.IndexFunc(loaded.Games, store.Game.Resumable); i >= 0 {
		s.unfinished = new(loaded.Games[i])
	}
	return unreadable(loaded.Problems)
}

func (s *setup) start(shared shared) reply {
	first, opponent := match.Host, store.Opponent{Friends: s.values.Names}
	if s.values.Computer {
		first, opponent = match.Seat(startsField.get(s.values)), shared.opponent(levelOf(s.values))
	}
	return reply{event: flow.NewGame(termsOf(s.values).Begin(first), opponent), remember: s.remember()}
}

// remember writes only the choices that differ from what would be recalled anyway.
func (s *setup) remember() screenio.Remember {
	fields, chosen := s.fields, s.values
	return func(to *store.Settings) {
		for _, f := range slices.Backward(fields) { // the game last, which a side would change
			if f.get(*to) != f.get(chosen) {
				f.set(to, f.get(chosen))
			}
		}
		to.Clock = chosen.Clock // which may be none of the options
	}
}

// offered returns the commands that have a button, Start first. Resume comes
// last, so that nothing moves under the pointer when it appears.
func (s *setup) offered(shared shared) []command.ID {
	offered := []command.ID{command.Start, command.Puzzles, command.History}
	if shared.online {
		offered = append(offered, command.Online)
	}
	if s.unfinished != nil {
		offered = append(offered, command.Resume)
	}
	return offered
}

// commands has Resume even before the games have been read, so that a slip of the
// hand can be undone at once.
func (s *setup) commands(shared shared) []command.ID {
	return slices.Concat(arrows, []command.ID{command.Next, command.Previous, command.Erase}, s.offered(shared), []command.ID{command.Resume, command.Menu})
}

func (s *setup) handle(shared shared, in intent) reply {
	if in.command == command.Paste && (len(in.text) > len("20 x 20\r\n") || strings.ContainsFunc(strings.ToLower(in.text), func(r rune) bool { return r >= 'a' && r <= 't' })) {
		return do(screenio.ReadGame{Text: in.text})
	}
	if in.command == command.Type || in.command == command.Paste || in.command == command.Erase {
		return warn(s.typeNumber(in))
	}
	if refusal := s.finishNumber(); refusal != "" {
		return warn(refusal)
	}
	offered, rows := s.offered(shared), len(s.rows())
	// Enter means Start, unless the focus is on another button.
	if in.command == command.Start && in.target.Part == view.OnNothing && s.focus > rows {
		in.command = offered[min(s.focus-rows, len(offered)-1)]
	}
	switch row, value := s.aim(in); {
	case row == namesField:
		s.naming = match.Seat(clamp(value, 0, 1))
		return askFor(fmt.Sprintf("Player %d's name:", s.naming+1), "", maxNameLength)
	case row != nil:
		row.set(&s.values, value)
		return reply{}
	}
	switch in.command {
	case command.Up, command.Down, command.Next, command.Previous:
		s.focus = cycle(s.focus, in.command.Step(), rows+len(offered))
	case command.Left, command.Right:
		s.focus = rows + cycle(s.focus-rows, in.command.Step(), len(offered))
	case command.Submit:
		seat, name := s.naming, strings.TrimSpace(terminal.Printable(in.text))
		s.values.Names[seat] = name
		return reply{remember: func(to *store.Settings) { to.Names[seat] = name }}
	case command.Start:
		return s.start(shared)
	case command.Resume:
		return do(flow.Resume{})
	case command.Puzzles:
		return reply{open: &puzzles{}}
	case command.History:
		return reply{open: &history{}}
	case command.Online:
		return reply{open: &lobby{choices: s.values}}
	case command.Menu:
		return reply{dialog: &dialog{text: []string{"Do you want to quit the application?"}, choices: []command.ID{command.Exit, command.Cancel}}}
	}
	return reply{}
}

const maxNameLength = 16

func (s *setup) describe(shared shared) view.Screen {
	variant, all := termsOf(s.values).Variant, buttons(s.offered(shared)...)
	body := view.Form{Fields: s.form.describe(), Preview: sample(variant), Caption: phrase.Title(variant)}
	for i, row := range s.rows() {
		body.Fields[i].Apart = row == againstField || row == rulesField || row == clockField && s.values.Classic
	}
	message := view.Message{Text: cmp.Or(s.explanation(), phrase.Goal(variant))}
	if button := s.focus - len(body.Fields); button >= 0 {
		all[min(button, len(all)-1)].Focused = true
	} else {
		body.Fields[s.focus].Typed = s.typed.pending()
	}
	if g := s.unfinished; g != nil && (s.focus == 0 || all[len(all)-1].Focused) {
		message.Text = fmt.Sprintf("Unfinished: %s, %s, %s.", phrase.Title(g.Game.Variant()), phrase.Opponent(g.Opponent), phrase.Count(g.Game.Len(), "move"))
	}
	body.Submit, body.Buttons = all[0], all[1:]
	return view.Screen{Body: body, Message: message, Keys: keyHelp(command.Menu, chooseKey, view.Button{Key: "←→", Label: "change"}, button(command.Start))}
}

// sample returns a short game round the centre, to show what a board is for.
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
