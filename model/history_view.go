package model

import (
	"fmt"
	"slices"

	"tictactoe/internal/coach"
	"tictactoe/internal/command"
	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/internal/store"
	"tictactoe/internal/study"
	"tictactoe/view"
)

var historyColumns = []view.Column{
	{Title: "Result", Width: 11},
	{Title: "Against", Names: true, Between: phrase.Versus},
	{Title: "Game", Width: 11},
	{Title: "Moves", Width: 5},
	{Title: "Played", Width: 16},
}

func (s *historyScreen) describe(app appState) view.Screen {
	list := view.List{
		Title:    "History",
		Columns:  historyColumns,
		Wide:     s.hasImports,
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
		list.Preview = new(s.games[s.selected].Board(app.preferences.numbering))
	}

	switch {
	case !s.search.empty():
		list.Search = &view.Prompt{Text: s.search.text(), Caret: s.search.caret()}
		if s.loaded {
			list.Empty = phrase.NothingFound
		}
	case s.from != nil:
		list.Remark = "Games from this position"
	default:
		s.addResults(&list)
	}

	enterHelp := view.Button{Key: "enter", Label: s.button(s.mainButton()).Label}
	return view.Screen{
		Body:    list,
		Message: calm(s.message()),
		Keys:    keyHelp(command.Back, chooseKeys, enterHelp),
	}
}

func (s *historyScreen) addResults(list *view.List) {
	if beaten := s.stats.Beaten; beaten != "" {
		list.Remark = fmt.Sprintf("Highest level beaten: %d of %d", beaten.Number(), len(coach.Levels()))
	}
	for _, group := range s.stats.Groups {
		list.Bars = append(list.Bars, resultsBar(group))
	}
}

func (s *historyScreen) row(index int) []string {
	saved := s.games[index]
	return []string{
		phrase.Result(saved),
		phrase.BriefPlayersOf(saved),
		phrase.ShortTerms(match.Terms{Variant: saved.Variant()}),
		phrase.Length(saved),
		phrase.When(saved),
	}
}

func (s *historyScreen) button(id command.ID) view.Button {
	b := button(id)
	b.Focused = id == s.mainButton()

	switch {
	case len(s.games) == 0:
		b.Disabled = true
	case id == command.ResumeSaved && s.games[s.selected].UnfinishedInvited():
		b = asNewInvitation(b)
	case id == command.ResumeSaved:
		b.Disabled = !s.canResume()
	}
	return b
}

func (s *historyScreen) message() string {
	if len(s.games) == 0 {
		return ""
	}

	count := phrase.Count(s.catalogue.Len(), "game") + "."
	if !s.search.empty() {
		count = fmt.Sprintf("%d of %s", len(s.games), count)
	}

	occasion := phrase.OccasionSentence(study.Tags{Event: s.games[s.selected].Event, Place: s.games[s.selected].Place})
	againstFriend := func(group store.Group) bool { return group.Against == store.Friend }
	switch {
	case occasion != "":
		return count + " " + occasion
	case !s.search.empty():
		return count
	case slices.ContainsFunc(s.stats.Groups, againstFriend):
		return count + " Type to search. Against a friend, won and lost are Player 1's."
	}
	return count + " Type to search."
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
