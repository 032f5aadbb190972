package model

import (
	"fmt"
	"slices"
	"strconv"

	"tictactoe/internal/coach"
	"tictactoe/internal/command"
	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/internal/store"
	"tictactoe/view"
)

var historyColumns = []view.Column{
	{Title: "Result", Width: 10},
	{Title: "Against", Names: true},
	{Title: "Game", Width: 11},
	{Title: "Moves", Width: 5},
	{Title: "Played", Width: 16},
}

func (s *historyScreen) describe(appState) view.Screen {
	list := view.List{
		Title:    "History",
		Columns:  historyColumns,
		Row:      s.row,
		Count:    len(s.games),
		Selected: s.selected,
		Empty:    "Reading your games…",
		Buttons:  buttonsBy(s.button, historyButtons),
	}
	if s.loaded {
		list.Empty = "No games yet. Every game is saved here as you play it."
	}
	if len(s.games) > 0 {
		list.Preview = &s.games[s.selected].Game
	}

	if beaten := s.stats.Beaten; beaten != "" {
		list.Remark = fmt.Sprintf("Highest level beaten: %d of %d", beaten.Number(), len(coach.Levels()))
	}
	for _, group := range s.stats.Groups {
		list.Bars = append(list.Bars, resultsBar(group))
	}

	enterHelp := view.Button{Key: "enter", Label: s.button(s.mainButton()).Label}
	return view.Screen{
		Body:    list,
		Message: calm(s.message()),
		Keys:    keyHelp(command.Back, chooseKeys, enterHelp),
	}
}

func (s *historyScreen) row(index int) []string {
	saved := s.games[index]
	return []string{
		phrase.Result(saved),
		phrase.Opponent(saved.Opponent),
		phrase.ShortTerms(match.Terms{Variant: saved.Game.Variant()}),
		strconv.Itoa(saved.Game.Len()),
		phrase.When(saved),
	}
}

func (s *historyScreen) button(id command.ID) view.Button {
	b := button(id)
	b.Focused = id == s.mainButton()

	switch {
	case len(s.games) == 0:
		b.Disabled = true
	case id == command.Resume && s.games[s.selected].UnfinishedInvited():
		b = asNewInvitation(b)
	case id == command.Resume:
		b.Disabled = !s.canResume()
	}
	return b
}

func (s *historyScreen) message() string {
	if len(s.games) == 0 {
		return ""
	}

	message := phrase.Count(len(s.games), "game") + "."
	againstFriend := func(group store.Group) bool { return group.Against == store.Friend }
	if slices.ContainsFunc(s.stats.Groups, againstFriend) {
		message += " Against a friend, won and lost are Player 1's."
	}
	return message
}

func resultsBar(group store.Group) view.Bar {
	opponent := string(group.Against)
	if group.Level != "" {
		opponent = phrase.Level(group.Level)
	}

	return view.Bar{
		Label:      phrase.Capital(phrase.Group(group)) + ", " + opponent,
		Wins:       group.Wins,
		Draws:      group.Draws,
		Losses:     group.Losses,
		Streak:     group.Streak,
		BestStreak: group.BestStreak,
	}
}
