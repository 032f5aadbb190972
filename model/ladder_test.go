package model

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"

	"tictactoe/internal/ladder"
	"tictactoe/internal/match"
	"tictactoe/internal/names"
	"tictactoe/internal/room"
	"tictactoe/internal/screenio"
	"tictactoe/internal/store"
	"tictactoe/rules"
	"tictactoe/view"
)

func unlimited(string) store.Quota { return store.Unlimited{} }

// hubWithLadder has so many rated players. The key "key-7" is called p7, and is the seventh best.
func hubWithLadder(tb testing.TB, players int) *room.Hub {
	var entries []names.Entry
	var rows []ladder.Row
	for rank := 1; rank <= players; rank++ {
		key := ladder.Key(fmt.Sprint("key-", rank))
		standing := &ladder.Standing{Key: key, Rating: 1500 + players - rank, Score: ladder.Score{Wins: 1}, Form: "W"}

		entries = append(entries, names.Entry{Key: key, Name: fmt.Sprint("p", rank)})
		rows = append(rows, ladder.Row{Players: []*ladder.Standing{standing}})
	}

	hub := room.NewHub(2, time.Now)
	tb.Cleanup(hub.Close)

	hub.KeepLadder(ladder.New(names.NewRegister(nil, entries), nil, rows), unlimited)
	return hub
}

func TestTheOwnRowStaysInView(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := launch(t, visiting(hubWithLadder(t, 100), "key-50"))
		r.typeKeys("or")
		r.expect("›   50  p50 (you)", "50 of 100")

		r.typeKeys("t")
		r.expect("›    1  p1 ", "50  p50 (you)", "1 of 100", "You have no rated game against p1 yet.")

		r.send(tea.KeyPressMsg{Code: tea.KeyEnd})
		r.expect("›  100  p100", "50  p50 (you)")

		r.send(r.cellsOf(func(t view.Target) bool { return t.Part == view.OnRow && t.Index == 49 })[0])
		r.expect("›   50  p50 (you)")

		r.typeKeys("tm")
		r.expect("›   50  p50 (you)")
	})
}

func TestTheSelectionFollowsAPlayerWhoseRankChanges(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		hub := hubWithLadder(t, 3)
		r := launch(t, visiting(hub, "key-2"))
		r.typeKeys("orj")

		hub.SetBanned([]room.Identity{"key-1"})
		r.wait(listDelay)
		r.expect("›    2  p3", "1  p2 (you)")

		hub.SetBanned(nil)
		r.wait(listDelay)
		r.expect("›    3  p3")

		hub.SetBanned([]room.Identity{"key-1", "key-2", "key-3"})
		r.wait(listDelay)
		r.typeKeys("jtm")
		r.expect("Nobody is rated yet")
	})
}

func TestTheLongestRatedResultIsShownWhole(t *testing.T) {
	const (
		ann, bob = "key-annannannann", "key-bobbobbobbob"
		atLimit  = `{"pair": {"keys": ["` + ann + `", "` + bob + `"], "wins": 9, "gained": 99}}`
	)

	for _, side := range []int{15, 20} {
		synctest.Test(t, func(t *testing.T) {
			rows := make([]ladder.Row, 1)
			if err := json.Unmarshal([]byte(atLimit), &rows[0]); err != nil {
				t.Fatal(err)
			}
			hub := newHub(t)
			hub.KeepLadder(ladder.New(new(names.Register), nil, rows), unlimited)

			variant, _ := rules.FiveInARow(side, side)
			terms := match.Terms{Variant: variant.WithRules(rules.Exact), Clock: match.Clock{Base: time.Hour}}
			players := []*runner{launch(t, seated(t, hub, ann, terms)), launch(t, seated(t, hub, bob, terms))}
			for i, move := range strings.Fields("a1 a2 b1 b2 c1 c2 d1 d2 h8") {
				players[i%2].play(move)
			}

			time.Sleep(2 * time.Hour)
			for _, player := range players {
				player.expect("1501 (+1)", "1499 (-1)", "points.")
				player.checkNothingLost()
			}
		})
	}
}

// BenchmarkLadder has 100,000 players. Opening is reading the ladder and drawing it, and a key is Update plus View.
func BenchmarkLadder(b *testing.B) {
	const players = 100_000

	hub := hubWithLadder(b, players)
	m := New(visiting(hub, "key-1"))
	defer m.Close()
	m.Update(usualWindow)

	open := func(own int) {
		screen := &ladderScreen{}
		m.carryOut(reply{back: len(m.screens) > 1, open: screen})
		screen.receive(m.appState, screenio.LadderRead{View: hub.Ladder(), Own: ladder.Key(fmt.Sprint("key-", own))})
		m.Update(usualWindow)
		m.View()
	}

	b.Run("open", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			open(1 + i*7919%players)
		}
	})
	b.Run("key", func(b *testing.B) {
		for b.Loop() {
			m.Update(tea.KeyPressMsg{Code: tea.KeyPgDown})
			m.View()
		}
	})
}
