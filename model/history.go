package model

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"tictactoe/internal/phrase"
	"tictactoe/internal/store"
	"tictactoe/view"
)

// history is the screen of saved games and what they add up to.
type history struct {
	app      *Model
	games    []store.Game
	stats    store.Stats
	loaded   bool
	selected int
}

func (m *Model) openHistory() tea.Cmd {
	h := &history{app: m}
	m.show(h)
	return m.loadGames(func(games []store.Game) {
		h.loaded = true
		h.setGames(games)
	})
}

func (h *history) setGames(games []store.Game) {
	h.games, h.stats, h.selected = games, store.Summarise(games), clamp(h.selected, 0, len(games)-1)
}

func (h *history) offered() []action { return []action{actReplay, actResume, actDelete} }

func (h *history) actions() []action { return slices.Concat(listKeys, h.offered(), []action{actBack}) }

func (h *history) handle(in intent) tea.Cmd {
	m := h.app
	m.notice = view.Message{}
	if m.pick(&h.selected, len(h.games), in) {
		in.action = actReplay
	}
	if in.action == actBack {
		return m.setup.open()
	}
	if len(h.games) == 0 {
		return nil
	}
	game := h.games[h.selected]
	switch in.action {
	case actReplay:
		m.openReplay(game.Round, game.Opponent.Names(), func() tea.Cmd {
			m.show(h)
			return nil
		})
	case actResume:
		return m.resume(m.store.Resume(game.ID))
	case actDelete:
		m.ask(actReallyDelete, "Do you want to delete this game for good?", "",
			fmt.Sprintf("%s, %s, %s", phrase.Title(game.Game.Variant()), phrase.Count(game.Game.Len(), "move"), game.When()))
	case actReallyDelete:
		if err := m.store.Delete(game.ID); err != nil {
			m.refuse(err)
			return nil
		}
		h.setGames(slices.Delete(h.games, h.selected, h.selected+1))
		return m.checkSaves()
	}
	return nil
}

func (h *history) describe() view.Screen {
	list := view.List{
		Title: "History",
		Columns: []view.Column{
			{Title: "Result", Width: 10}, {Title: "Against"}, {Title: "Board", Width: 5}, {Title: "Moves", Width: 5}, {Title: "Played", Width: 16},
		},
		Row: h.row, Count: len(h.games), Selected: h.selected, Empty: "Reading your games…", Buttons: buttons(h.offered()...),
	}
	if h.loaded {
		list.Empty = "No games yet. Every game is saved here as you play it."
	}
	for _, g := range h.stats.Groups {
		opponent := strings.Trim(strings.TrimPrefix(g.Opponent, string(store.Computer)), " ()") // a level says enough
		list.Bars = append(list.Bars, view.Bar{
			Label: phrase.Capital(g.Game) + ", " + opponent, Wins: g.Wins, Draws: g.Draws, Losses: g.Losses, Streak: g.Streak, BestStreak: g.BestStreak,
		})
	}
	var message view.Message
	if len(h.games) > 0 {
		list.Preview = &h.games[h.selected].Game
		message.Text = phrase.Count(len(h.games), "game") + ". Against a friend, won and lost are Player 1's."
	}
	for i, a := range h.offered() {
		list.Buttons[i].Disabled = len(h.games) == 0 || a == actResume && !h.games[h.selected].Resumable()
	}
	return view.Screen{Body: list, Message: message, Keys: keyHelp(actBack, view.Button{Key: "↑↓", Label: "choose"}, actReplay.button())}
}

func (h *history) row(index int) []string {
	g := h.games[index]
	return []string{g.Result(), g.Opponent.String(), g.Game.Variant().String(), strconv.Itoa(g.Game.Len()), g.When()}
}
