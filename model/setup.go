package model

import (
	"fmt"
	"slices"
	"strings"

	"tictactoe/internal/coach"
	"tictactoe/internal/command"
	"tictactoe/internal/flow"
	"tictactoe/internal/match"
	"tictactoe/internal/screenio"
	"tictactoe/internal/store"
	"tictactoe/internal/terminal"
	"tictactoe/internal/work"
)

// setupScreen is the size screen. It lives as long as the model, so it keeps its choices.
type setupScreen struct {
	screenDefaults
	scrolling
	// Past the fields, the form's focus goes through Start and the other buttons.
	form    form[gameChoices]
	choices gameChoices
	typed   typedSide

	// rememberedLevel is the stored level as last seen, which Next level changes.
	rememberedLevel coach.Level
	// naming is whose name is being typed.
	naming match.Seat
	// unfinished is the latest saved game that can be resumed, if any.
	unfinished *store.Game
}

var setupFields = []*field[gameChoices]{
	gameField, rowsField, columnsField,
	againstField, levelField, classicLevelField, startsField, namesField,
	rulesField, openingField, clockField,
}

// newSetupScreen starts from the remembered choices, and lets flags override them.
func newSetupScreen(remembered gameChoices, config Config) *setupScreen {
	return &setupScreen{
		form:            form[gameChoices]{fields: setupFields},
		choices:         remembered.withFlags(config),
		rememberedLevel: remembered.level,
	}
}

// shown shows the screen at once, and offers Resume when the games have been read.
func (s *setupScreen) shown(app appState) reply {
	s.form.focus = 0
	s.typed = typedSide{} // the digits were for the field that had the focus
	s.unfinished = nil

	if app.remembered.level != s.rememberedLevel {
		s.rememberedLevel = app.remembered.level
		s.choices.level = app.remembered.level
	}
	return startEffect(screenio.LoadGames{})
}

func (s *setupScreen) receive(_ appState, event work.Event) reply {
	loaded, ok := event.(screenio.GamesLoaded)
	if !ok {
		return reply{}
	}

	if i := slices.IndexFunc(loaded.Games, store.Game.Resumable); i >= 0 {
		s.unfinished = new(loaded.Games[i]) // a copy, so that the others can be freed
	}
	return reportUnreadable(loaded.Problems)
}

func (s *setupScreen) helpTerms(appState) match.Terms { return s.choices.terms() }

// offered returns the commands that have a button, Start first. Resume comes
// last, so that nothing moves under the pointer when it appears.
func (s *setupScreen) offered(app appState) []command.ID {
	offered := []command.ID{command.Start, command.Puzzles, command.History}
	if app.online {
		offered = append(offered, command.Online)
	}
	if s.unfinished != nil {
		offered = append(offered, command.Resume)
	}
	return offered
}

// focusedButton returns the command of the button that has the focus, or None if a field has.
func (s *setupScreen) focusedButton(app appState) command.ID {
	index := s.form.focus - len(s.form.rows(s.choices))
	if index < 0 {
		return command.None
	}

	offered := s.offered(app)
	return offered[min(index, len(offered)-1)]
}

// commands has Resume even before the games have been read, so that a slip of the
// hand can be undone at once.
func (s *setupScreen) commands(app appState) []command.ID {
	editing := []command.ID{command.Next, command.Previous, command.Erase}
	return slices.Concat(arrows, editing, s.offered(app), []command.ID{command.Resume, command.Menu})
}

func (s *setupScreen) handle(app appState, in intent) reply {
	switch in.command {
	case command.Erase:
		s.eraseDigits()
		return reply{}
	case command.Type:
		return s.typeSize(in.text)
	case command.Paste:
		if couldBeSize(in.text) {
			return s.typeSize(in.text)
		}
		return pasteGame(in.text)
	}

	// Anything else ends the typing of a side.
	if s.typed.incomplete() {
		return s.refuseDigits()
	}
	s.typed = typedSide{}

	if r, taken := s.editField(in); taken {
		return r
	}
	return s.obey(app, in)
}

// editField takes an intent if it gives a field a value.
func (s *setupScreen) editField(in intent) (_ reply, taken bool) {
	s.form.focusUnderPointer(in)
	row := s.form.focused(s.choices)
	if row == nil {
		return reply{}, false
	}

	value, ok := row.valueAskedBy(in, s.choices)
	if !ok {
		return reply{}, false
	}
	if row == namesField {
		return s.askForName(value), true
	}

	row.set(&s.choices, value)
	return reply{}, true
}

func (s *setupScreen) obey(app appState, in intent) reply {
	// Enter means Start, unless the focus is on another button.
	focused := s.focusedButton(app)
	if in.command == command.Start && in.byKeyboard() && focused != command.None {
		in.command = focused
	}

	switch in.command {
	case command.Up, command.Down, command.Next, command.Previous, command.Left, command.Right:
		s.moveFocus(app, in.command)
	case command.Submit:
		return s.setName(in.text)
	case command.Start:
		return s.startGame(app)
	case command.Resume:
		return startEffect(flow.Resume{})
	case command.Puzzles:
		return reply{open: &puzzleListScreen{}}
	case command.History:
		return reply{open: &historyScreen{}}
	case command.Online:
		return reply{open: &lobbyScreen{choices: s.choices}}
	case command.Menu:
		text := []string{"Do you want to quit the application?"}
		return reply{dialog: newChoiceDialog("", text, command.Exit, command.Cancel)}
	}
	return reply{}
}

// moveFocus goes round the fields and buttons, or sideways round the buttons alone.
func (s *setupScreen) moveFocus(app appState, direction command.ID) {
	fieldCount := len(s.form.rows(s.choices))
	buttonCount := len(s.offered(app))
	next := s.form.focus + direction.Step()

	if direction == command.Left || direction == command.Right {
		s.form.focus = fieldCount + wrap(next-fieldCount, buttonCount)
	} else {
		s.form.focus = wrap(next, fieldCount+buttonCount)
	}
}

// askForName opens the prompt for the name that a value of namesField stands for.
func (s *setupScreen) askForName(value int) reply {
	const maxNameLength = 16

	s.naming = match.Host
	if value > 0 {
		s.naming = match.Guest
	}
	return askFor(fmt.Sprintf("Player %d's name:", s.naming+1), "", maxNameLength)
}

func (s *setupScreen) setName(typed string) reply {
	name := strings.TrimSpace(terminal.Printable(typed))
	s.choices.names[s.naming] = name
	return reply{remember: rememberName(s.naming, name)}
}

func (s *setupScreen) startGame(app appState) reply {
	opener := match.Host
	opponent := store.Opponent{Friends: s.choices.names}

	if s.choices.againstComputer {
		opponent = app.computerAt(s.choices.computerLevel())
		if s.choices.computerStarts {
			opener = match.Guest
		}
	}

	return reply{
		remember: rememberChoices(s.choices),
		event:    flow.NewGame(s.choices.terms().Begin(opener), opponent),
	}
}
