package model

import (
	"fmt"
	"strings"

	"tictactoe/internal/command"
	"tictactoe/internal/ladder"
	"tictactoe/internal/phrase"
	"tictactoe/view"
)

const (
	rankTitle  = "Rank"
	gamesTitle = "Games"
	// ratingDigits is less than the column has, so that a narrow window cuts no digit.
	ratingDigits = 4
)

func (s *ladderScreen) describe(appState) view.Screen {
	list := view.List{
		Title:    "Ladder",
		Columns:  s.columns(),
		Row:      s.row,
		Count:    s.count(),
		Selected: s.selected,
	}
	if s.players != nil {
		list.Empty = phrase.NobodyRated
	}
	if s.ranked {
		list.Pinned = new(s.ownRow)
	}
	if s.count() > 0 {
		list.Remark = phrase.Count(s.count(), "player")
		list.Buttons = buttonsBy(s.button, ladderButtons)
	}

	return view.Screen{
		Body:    list,
		Message: calm(s.message()),
		Keys:    keyHelp(command.Back, chooseKeys),
	}
}

func (s *ladderScreen) columns() []view.Column {
	return []view.Column{
		{Title: fmt.Sprintf("%*s", s.rankWidth(), rankTitle), Width: s.rankWidth()},
		{Title: "Name", Names: true},
		{Title: "Rating", Width: 6},
		{Title: gamesTitle, Width: len(gamesTitle)},
		{Title: "Form", Width: 2*ladder.FormLength - 1},
	}
}

func (s *ladderScreen) rankWidth() int { return max(len(rankTitle), len(fmt.Sprint(s.count()))) }

func (s *ladderScreen) row(index int) []string {
	place := s.players.At(index)
	if place.Key == s.own {
		place.Name += " (you)"
	}

	results := strings.Split(string(place.Form), "")
	return []string{
		flushRight(place.Rank, s.rankWidth()),
		place.Name,
		flushRight(place.Rating, ratingDigits),
		flushRight(place.Games(), len(gamesTitle)),
		strings.Join(results, " "),
	}
}

func flushRight(number, width int) string { return fmt.Sprintf("%*d", width, number) }

func (s *ladderScreen) button(id command.ID) view.Button {
	b := button(id)
	b.Disabled = id == command.OwnRow && !s.ranked
	return b
}

// message is about the selected player.
func (s *ladderScreen) message() string {
	switch {
	case s.players == nil:
		return ""
	case s.own == "", !s.ranked && s.count() > 0:
		return s.whyUnranked()
	case !s.ranked:
		return ""
	}

	place := s.players.At(s.selected)
	if place.Key == s.own {
		return "Your rated games: " + phrase.Score(place.Score) + "."
	}
	return phrase.ScoreAgainst(place.Name, s.players.Score(s.own, place.Key))
}

func (s *ladderScreen) help(appState) helpTopic {
	return helpTopic{title: "Ladder", paragraphs: phrase.LadderRules(), arrows: listArrows}
}
