package model

import (
	"slices"

	"tictactoe/internal/command"
	"tictactoe/internal/flow"
	"tictactoe/internal/learn"
	"tictactoe/internal/match"
	"tictactoe/internal/practice"
	"tictactoe/internal/screenio"
	"tictactoe/internal/store"
	"tictactoe/internal/work"
	"tictactoe/rules"
)

// setupScreen is the size screen. It lives as long as the model, so it keeps its choices.
type setupScreen struct {
	screenDefaults
	scrolling
	// Past the fields, the form's focus goes through Start and the other buttons.
	gameForm
	// naming is nil unless a name has the focus.
	naming  *naming
	waiting waiting
	learner learn.Learner
	// promotions is the model's count as last seen.
	promotions int
}

func setupFields(canInvite bool) []*field[draft] {
	against := againstField
	if canInvite {
		against = againstOrInviteField
	}

	return []*field[draft]{
		gameField, sizeField,
		against, levelField, classicLevelField, startsField, nameFields[match.Host], nameFields[match.Guest],
		optionsField, rulesField, openingField, clockField,
	}
}

// newSetupScreen starts from the remembered choices, and lets flags override them.
func newSetupScreen(remembered gameChoices, config Config) *setupScreen {
	fields := setupFields(config.Parts.Inviter != nil)
	return &setupScreen{gameForm: newGameForm(fields, remembered.withFlags(config))}
}

// shown shows the screen at once, and says what is waiting when the games have been read.
func (s *setupScreen) shown(app appState) reply {
	s.reset()
	s.naming = nil
	s.waiting = waiting{}

	if app.promotions != s.promotions {
		s.promotions = app.promotions
		s.draft.level = app.remembered.level
	}
	return reply{effects: []work.Effect{practice.GlanceAtProgress{}, screenio.LoadGames{}}}
}

func (s *setupScreen) receive(app appState, event work.Event) reply {
	if loaded, ok := event.(practice.ProgressLoaded); ok {
		s.learner = loaded.Learner // a problem is for the Learn screen to report
	}
	return s.waiting.receive(app, event)
}

func (s *setupScreen) helpTerms(appState) match.Terms { return s.draft.terms() }

// offered returns the commands that have a button, Start first.
func (s *setupScreen) offered(app appState) []command.ID {
	offered := []command.ID{command.Start, command.Learn, command.History}
	if app.online {
		offered = append(offered, command.Online)
	}
	offered = append(offered, command.Analyse)

	// These two share a line.
	if s.waiting.exists() {
		offered = append(offered, command.Resume)
	} else if streakIsAtStake(s.learner) {
		offered = append(offered, command.Daily)
	}
	return offered
}

// focusedButton returns the command of the button that has the focus, or None if a field has.
func (s *setupScreen) focusedButton(app appState) command.ID {
	index := s.form.focus - s.fieldCount()
	if index < 0 {
		return command.None
	}

	offered := s.offered(app)
	if index >= len(offered) {
		return command.Start // what was waiting has gone
	}
	return offered[index]
}

// commands has Resume even before the games have been read, so that a slip of the
// hand can be undone at once.
func (s *setupScreen) commands(app appState) []command.ID {
	editing := []command.ID{command.Next, command.Previous, command.Erase}
	return slices.Concat(arrows, editing, s.offered(app), []command.ID{command.Resume, command.Menu})
}

func (s *setupScreen) handle(app appState, in intent) reply {
	defer s.followFocus()

	if r, taken := s.editName(in); taken {
		return r
	}
	if in.command == command.Paste && !couldBeSize(in.text) {
		return pasteGame(app, in.text)
	}

	refusal, taken := s.edit(in)
	switch {
	case refusal != "":
		return warn(refusal)
	case taken:
		return reply{}
	}
	return s.obey(app, in)
}

func (s *setupScreen) obey(app appState, in intent) reply {
	// Enter means Start, unless the focus is on another button.
	focused := s.focusedButton(app)
	if in.command == command.Start && in.byKeyboard() && focused != command.None {
		in.command = focused
	}

	switch in.command {
	case command.Up, command.Down, command.Next, command.Previous:
		s.moveFocus(app, in)
	case command.Left, command.Right:
		s.moveAmongButtons(app, in.command.Step())
	case command.Start:
		return s.startGame(app)
	case command.Resume:
		return s.waiting.resume()
	case command.Learn:
		return startLearning(s.learner, s.ruleSet())
	case command.Daily:
		return openCourse(learn.Course{Daily: true, Rules: s.ruleSet()})
	case command.History:
		return reply{open: newHistoryScreen()}
	case command.Analyse:
		return reply{open: analysePosition(app, rules.New(s.draft.terms().Variant))}
	case command.Online:
		return reply{open: &lobbyScreen{choices: s.draft.gameChoices}}
	case command.Menu:
		text := []string{"Do you want to quit the application?"}
		return reply{dialog: newChoiceDialog("", text, command.Exit, command.Cancel)}
	}
	return reply{}
}

func (s *setupScreen) ruleSet() rules.RuleSet { return s.draft.terms().Variant.Rules() }

// moveFocus goes round the fields and buttons. The keys j and k pass over the names, which would take them as letters.
func (s *setupScreen) moveFocus(app appState, in intent) {
	stops := s.fieldCount() + len(s.offered(app))
	for {
		s.focusOn(wrap(s.form.focus+in.command.Step(), stops))
		if _, onName := s.focusedName(); !onName || !in.byLetter {
			return
		}
	}
}

func (s *setupScreen) moveAmongButtons(app appState, step int) {
	index := s.form.focus - s.fieldCount()
	s.focusOn(s.fieldCount() + wrap(index+step, len(s.offered(app))))
}

func (s *setupScreen) startGame(app appState) reply {
	if s.draft.inviting {
		r := startEffect(flow.Invite{Round: s.draft.terms().Begin(match.Host)})
		r.remember = rememberChoices(s.draft.gameChoices)
		return r
	}

	opener := match.Host
	opponent := store.Opponent{Friends: s.draft.names}

	if s.draft.againstComputer {
		opponent = app.computerAt(s.draft.computerLevel())
		if s.draft.computerStarts {
			opener = match.Guest
		}
	}

	return reply{
		remember: rememberChoices(s.draft.gameChoices),
		event:    flow.NewGame(s.draft.terms().Begin(opener), opponent),
	}
}
