package view

import (
	"fmt"
	"strings"
	"testing"

	"tictactoe/rules"
)

// Sample screens, with something in every field.

var sampleKeys = []Button{
	{Key: "←↑↓→", Label: "move"},
	{Key: "?", Label: "Help", Action: 8},
	{Key: "esc", Label: "Menu", Action: 9},
}

func sampleButtons() []Button {
	return []Button{
		{Label: "Undo", Key: "u", Action: 1},
		{Label: "Redo", Key: "ctrl+y", Action: 2, Disabled: true},
		{Label: "Hint", Key: "enter", Action: 3},
		{Label: "New game", Key: "ctrl+n", Action: 4},
	}
}

func sampleScreen(body Body, w, h int) Screen {
	return Screen{Width: w, Height: h, Body: body, Keys: sampleKeys, Message: Message{Text: "A calm message."}}
}

func samplePlay(game rules.Game) Play {
	return Play{
		Board:  Board{Game: game, Cursor: at("b1")},
		Title:  "A title",
		Status: "X to move",
		Detail: "Your turn",
		Mark:   rules.X,
		Players: []Player{
			{Mark: rules.X, Name: "ann", Tag: "you", Score: "2", ToMove: true, Clock: "4:59"},
			{Mark: rules.O, Name: "bob", Score: "1", Clock: "0:09", Hurry: true},
		},
		Remark:  "1 draw",
		Line:    game,
		Buttons: sampleButtons(),
	}
}

func sampleWin(game rules.Game) Play {
	p := samplePlay(game)
	p.Over = true
	p.Mark = game.Outcome().Winner()
	p.Status = p.Mark.String() + " wins"
	p.Detail = ""
	p.Buttons[0].Focused = true
	return p
}

// longGame has 60 moves on 15x15, and no winner.
func longGame(t *testing.T) rules.Game {
	var moves []string
	for i := range 60 {
		n := i * 37 % 225
		moves = append(moves, rules.Square{Row: n/15 + 1, Column: n%15 + 1}.String())
	}
	return gameOn(t, "15", strings.Join(moves, " "))
}

// sampleReview stands at the third move of a game.
func sampleReview(game rules.Game) Play {
	review := &Review{Progress: 0.4, Working: true, Remarks: []string{"", "??", "miss"}}
	for i := range game.Len() {
		review.Chances = append(review.Chances, float64(i%6)/5)
	}
	review.Chances[0] = -1

	p := samplePlay(game)
	p.Board = Board{Game: game.Rewind(3)}
	p.Review = review
	p.Players = []Player{{Mark: rules.X, Name: "ann", ToMove: true}, {Mark: rules.O, Name: "bob"}}
	p.NoScore = true
	p.Detail = "Move 3"
	p.Remark = ""
	return p
}

func sampleFields() []Field {
	return []Field{
		{Label: "Game", Options: []string{"Classic", "Five"}, Value: 1},
		{Label: "Rows", Min: 5, Max: 12, Value: 7, Name: "odd", Focused: true},
		{Label: "Columns", Min: 5, Max: 40, Value: 7, Typed: "1"},
		{Label: "Rules", Options: []string{"Freestyle", "Exact", "Renju", "Caro"}, Apart: true},
		{Label: "Clock", Options: []string{"On", "Off"}, Idle: true},
		{Label: "Names", Options: []string{"ann", "A name that is cut"}, Texts: true, Apart: true},
	}
}

func sampleForm(t *testing.T) Form {
	return Form{
		Fields:  sampleFields(),
		Submit:  Button{Label: "Start", Key: "enter", Action: 5},
		Buttons: sampleButtons(),
		Preview: gameOn(t, "7", "d4 c3"),
		Caption: "A caption",
	}
}

func sampleList(t *testing.T, count int) List {
	preview := gameOn(t, "7", "d4 c3")
	return List{
		Title:  "Games",
		Remark: "A remark",
		Bars: []Bar{
			{Label: "Easy", Wins: 30, Draws: 1, Losses: 4, Streak: 2, BestStreak: 11},
			{Label: "Hard", Wins: 1, Losses: 9},
		},
		Columns:  []Column{{Title: "Date", Width: 10}, {Title: "Players"}, {Title: "Result", Width: 12}},
		Row:      func(i int) []string { return []string{fmt.Sprint("Day ", i), "ann and bob", "Draw"} },
		Count:    count,
		Selected: count / 2,
		Empty:    "There is nothing here.",
		Buttons:  sampleButtons(),
		Preview:  &preview,
	}
}

func sampleDialog() *Dialog {
	return &Dialog{
		Title:   "A dialog",
		Text:    []string{"A short line.", strings.Repeat("A long line. ", 6) + "End."},
		Table:   []Button{{Key: "u", Label: "Undo"}, {Key: "ctrl+n", Label: "Start a new game"}},
		Fields:  sampleFields()[:2],
		Buttons: []Button{{Label: "Yes", Key: "y", Action: 6, Focused: true}, {Label: "No", Key: "n", Action: 7}},
		Keys:    []Button{{Key: "n", Label: "No", Action: 7}},
	}
}
