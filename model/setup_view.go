package model

import (
	"cmp"

	"tictactoe/internal/command"
	"tictactoe/internal/phrase"
	"tictactoe/rules"
	"tictactoe/view"
)

func (s *setupScreen) describe(app appState) view.Screen {
	focused := s.focusedButton(app)
	body := view.Form{Fields: s.describeFields(), Preview: sampleGame(s.draft.terms().Variant)}
	if s.naming != nil {
		body.Fields[s.form.focus].Input.Text = s.naming.text()
		body.Fields[s.form.focus].Input.Caret = s.naming.caret()
	}

	for _, id := range s.offered(app) {
		b := s.button(id)
		b.Focused = id == focused
		switch id {
		case command.Start:
			body.Submit = b
		case command.Resume:
			body.Waiting = view.Offer{Wordings: s.waiting.wordings(), Buttons: []view.Button{b}}
		case command.Daily:
			body.Waiting = view.Offer{Wordings: streakWordings(s.learner), Buttons: []view.Button{b}}
		default:
			body.Buttons = append(body.Buttons, b)
		}
	}

	return view.Screen{Body: body, Message: calm(s.message(app)), Keys: s.keyHelp(focused)}
}

// button says so if it will open a port, and how far a learner is.
func (s *setupScreen) button(id command.ID) view.Button {
	b := button(id)
	switch {
	case id == command.Start && s.draft.inviting:
		b.Label = "Invite a friend"
		b.Short = "Invite"
	case id == command.Resume && s.waiting.needsInvitation():
		b = asNewInvitation(b)
	case id == command.Learn:
		b = learnButton(s.learner)
	}
	return b
}

// asNewInvitation relabels Resume for a game with an invited friend.
func asNewInvitation(resume view.Button) view.Button {
	resume.Label = "Invite again"
	resume.Short = "Invite"
	return resume
}

func (s *setupScreen) message(app appState) string {
	onLearn := s.focusedButton(app) == command.Learn || app.pointer.Action == view.Action(command.Learn)
	if onLearn {
		return aboutLearnButton(s.learner)
	}
	if explanation := s.form.explanation(s.draft); explanation != "" {
		return explanation
	}
	if s.draft.inviting {
		return "A friend on another machine joins you with one ssh command."
	}
	return phrase.Goal(s.draft.terms().Variant)
}

// keyHelp says what Enter does where the focus is.
func (s *setupScreen) keyHelp(focused command.ID) []view.Button {
	enter := s.button(command.Start)
	enter.Label = cmp.Or(enter.Short, enter.Label)

	switch {
	case s.naming != nil:
		return s.naming.keyHelp(enter)
	case s.onFold():
		enter.Label = s.foldAction()
	case focused == command.Learn:
		enter.Label = button(focused).Label
	case focused != command.None && focused != command.Start:
		enter.Label = s.button(focused).Label
	}
	return keyHelp(command.Menu, chooseKeys, changeKeys, enter)
}

// The moves of the sample games, in rows and columns from the centre.
var (
	classicSample = [][2]int{{0, 0}, {0, 1}, {-1, 1}, {-1, -1}}
	// No two of these touch, so that the smallest marks can be told apart.
	fiveSample = [][2]int{{0, 0}, {1, 1}, {1, -1}, {0, 2}, {-1, 1}, {-1, -1}, {-2, 2}, {-2, 0}, {2, -2}}
)

// sampleGame returns a short game round the centre, to show what a board is for.
func sampleGame(v rules.Variant) rules.Game {
	offsets := fiveSample
	if v.IsClassic() {
		offsets = classicSample
	}

	game := rules.New(v)
	centre := v.Center()
	for _, offset := range offsets {
		square := rules.Square{Row: centre.Row + offset[0], Column: centre.Column + offset[1]}
		game, _ = game.Play(square) // the samples fit the smallest boards
	}
	return game
}
