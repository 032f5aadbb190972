package model

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"tictactoe/internal/coach"
	"tictactoe/internal/command"
	"tictactoe/internal/flow"
	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/internal/screenio"
	"tictactoe/internal/store"
	"tictactoe/internal/work"
	"tictactoe/view"
)

// history is the screen of saved games and what they add up to.
type history struct {
	list
	games  []store.Game
	stats  store.Stats
	loaded bool
}

var historyButtons = []command.ID{command.Replay, command.Resume, command.Delete}

func (h *history) shown(shared) reply { return do(screenio.LoadGames{}) }

func (h *history) receive(_ shared, e work.Event) reply {
	if kept, ok := e.(screenio.NotDeleted); ok {
		return warn(phrase.Sentence(kept.Cause))
	}
	loaded, ok := e.(screenio.GamesLoaded)
	if ok {
		h.games, h.stats, h.loaded = loaded.Games, store.Summarise(loaded.Games), true
		h.selected = clamp(h.selected, 0, len(h.games)-1)
	}
	return unreadable(loaded.Problems)
}

func unreadable(problems []error) reply {
	switch len(problems) {
	case 0:
		return reply{}
	case 1:
		return reply{notice: fileProblem(problems[0])}
	}
	return warn(fmt.Sprintf("%d saved files cannot be read and were left alone; tictactoe history names them.", len(problems)))
}

func (h *history) commands(shared) []command.ID {
	return slices.Concat(listKeys, historyButtons, []command.ID{command.Back})
}

func (h *history) handle(_ shared, in intent) reply {
	if h.pick(len(h.games), in) {
		in.command = command.Replay
	}
	if in.command == command.Paste {
		return do(screenio.ReadGame{Text: in.text})
	}
	if in.command == command.Back || len(h.games) == 0 {
		return reply{back: in.command == command.Back}
	}
	switch game := h.games[h.selected]; {
	case in.command == command.Replay:
		return reply{open: newReview(game.Round, phrase.Names(game.Opponent), game.Own())}
	case in.command == command.Resume:
		return do(flow.Resume{ID: game.ID})
	case in.command == command.Delete && in.confirmed:
		return do(screenio.Delete{ID: game.ID})
	case in.command == command.Delete:
		return confirm(command.Delete, "Do you want to delete this game for good?", "",
			fmt.Sprintf("%s, %s, %s", phrase.Title(game.Game.Variant()), phrase.Count(game.Game.Len(), "move"), phrase.When(game)))
	}
	return reply{}
}

func (h *history) describe(shared) view.Screen {
	list := view.List{
		Title: "History",
		Columns: []view.Column{
			{Title: "Result", Width: 10}, {Title: "Against"}, {Title: "Game", Width: 11}, {Title: "Moves", Width: 5}, {Title: "Played", Width: 16},
		},
		Row: h.row, Count: len(h.games), Selected: h.selected, Empty: "Reading your games…", Buttons: buttons(historyButtons...),
	}
	if beaten := h.stats.Beaten; beaten != "" {
		list.Remark = fmt.Sprintf("Highest level beaten: %d of %d", beaten.Number(), len(coach.Levels()))
	}
	if h.loaded {
		list.Empty = "No games yet. Every game is saved here as you play it."
	}
	for _, g := range h.stats.Groups {
		list.Bars = append(list.Bars, view.Bar{
			Label: phrase.Capital(phrase.Group(g)) + ", " + cmp.Or(phrase.Level(g.Level), string(g.Against)),
			Wins:  g.Wins, Draws: g.Draws, Losses: g.Losses, Streak: g.Streak, BestStreak: g.BestStreak,
		})
	}
	var message view.Message
	if len(h.games) > 0 {
		list.Preview = &h.games[h.selected].Game
		message.Text = phrase.Count(len(h.games), "game") + "."
	}
	if slices.ContainsFunc(h.stats.Groups, func(g store.Group) bool { return g.Against == store.Friend }) {
		message.Text += " Against a friend, won and lost are Player 1's."
	}
	list.Buttons[0].Focused = true
	for i, id := range historyButtons {
		list.Buttons[i].Disabled = len(h.games) == 0 || id == command.Resume && !h.games[h.selected].Resumable()
	}
	return view.Screen{Body: list, Message: message, Keys: keyHelp(command.Back, chooseKey, button(command.Replay))}
}

func (h *history) row(index int) []string {
	g := h.games[index]
	return []string{phrase.Result(g), phrase.Opponent(g.Opponent), phrase.ShortTerms(match.Terms{Variant: g.Game.Variant()}), strconv.Itoa(g.Game.Len()), phrase.When(g)}
}
