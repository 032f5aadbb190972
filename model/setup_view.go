package model

import (
	"fmt"

	"tictactoe/internal/command"
	"tictactoe/internal/phrase"
	"tictactoe/internal/store"
	"tictactoe/rules"
	"tictactoe/view"
)

func (s *setupScreen) describe(app appState) view.Screen {
	variant := s.choices.terms().Variant
	focused := s.focusedButton(app)
	body := view.Form{Fields: s.describeFields(), Preview: sampleGame(variant), Caption: phrase.Title(variant)}

	for _, id := range s.offered(app) {
		b := button(id)
		b.Focused = id == focused
		if id == command.Start {
			body.Submit = b
		} else {
			body.Buttons = append(body.Buttons, b)
		}
	}

	return view.Screen{
		Body:    body,
		Message: calm(s.message(focused)),
		Keys:    keyHelp(command.Menu, chooseKeys, changeKeys, button(command.Start)),
	}
}

func (s *setupScreen) describeFields() []view.Field {
	fields := s.form.describe(s.choices)
	for i, row := range s.form.rows(s.choices) {
		fields[i].Apart = s.beginsGroup(row)
		if fields[i].Focused && s.typed.incomplete() {
			fields[i].Typed = s.typed.digits
		}
	}
	return fields
}

// beginsGroup reports whether a field is the first about the opponent, or the first about the terms.
func (s *setupScreen) beginsGroup(row *field[gameChoices]) bool {
	firstOfTerms := rulesField
	if s.choices.classic {
		firstOfTerms = clockField
	}
	return row == againstField || row == firstOfTerms
}

func (s *setupScreen) message(focusedButton command.ID) string {
	onFirstField := s.form.focus == 0
	if s.unfinished != nil && (onFirstField || focusedButton == command.Resume) {
		return describeUnfinished(*s.unfinished)
	}

	if explanation := s.form.explanation(s.choices); explanation != "" {
		return explanation
	}
	return phrase.Goal(s.choices.terms().Variant)
}

func describeUnfinished(saved store.Game) string {
	title := phrase.Title(saved.Game.Variant())
	moves := phrase.Count(saved.Game.Len(), "move")
	return fmt.Sprintf("Unfinished: %s, %s, %s.", title, phrase.Opponent(saved.Opponent), moves)
}

// The moves of the sample games, in rows and columns from the centre.
var (
	classicSample = [][2]int{{0, 0}, {0, 1}, {-1, 1}, {-1, -1}}
	fiveSample    = [][2]int{
		{0, 0}, {0, 1}, {1, -1}, {-1, 0}, {1, 1}, {1, 0}, {-1, 1}, {-1, -1}, {-2, 2}, {0, -1}, {2, -2},
	}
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
