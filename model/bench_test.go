package model

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"tictactoe/internal/command"
	"tictactoe/internal/display"
	"tictactoe/internal/flow"
	"tictactoe/internal/gametest"
	"tictactoe/internal/match"
	"tictactoe/internal/screenio"
	"tictactoe/internal/store"
	"tictactoe/internal/study"
	"tictactoe/rules"
)

// scatteredMoves returns moves all over a square board, which are too far apart to make a line.
func scatteredMoves(side, count int) []rules.Square {
	const stride = 37

	moves := make([]rules.Square, count)
	for i := range moves {
		index := i * stride % (side * side)
		moves[i] = rules.Square{Row: index/side + 1, Column: index%side + 1}
	}
	return moves
}

// BenchmarkCursorStep is Update plus View on 20x20 at 80x24, in a crowded game.
func BenchmarkCursorStep(b *testing.B) {
	const side, moves = 20, 120

	variant, _ := rules.FiveInARow(side, side)
	m := New(Config{Variant: &variant})
	m.Update(usualWindow)
	for _, square := range scatteredMoves(side, moves) {
		m.step(flow.Asked{Command: command.Place, Square: square})
	}
	if m.game.Game.Len() != moves {
		b.Fatal("the game ended early")
	}

	// The cursor sweeps the board, since a frame that was drawn lately is kept.
	sweep := slices.Concat(
		slices.Repeat([]rune{tea.KeyRight}, side-1), slices.Repeat([]rune{tea.KeyDown}, side-1),
		slices.Repeat([]rune{tea.KeyLeft}, side-1), slices.Repeat([]rune{tea.KeyUp}, side-1),
	)
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		m.Update(tea.KeyPressMsg{Code: sweep[i%len(sweep)]})
		m.View()
	}
}

// stoppedWatch is a time that passes only when it is told to.
type stoppedWatch struct{ now time.Time }

func (w *stoppedWatch) Now() time.Time { return w.now }

// BenchmarkTick is a second of a clock, from the timer's answer to the bytes that a server sends.
func BenchmarkTick(b *testing.B) {
	for _, window := range []tea.WindowSizeMsg{usualWindow, {Width: 240, Height: 67}} {
		b.Run(fmt.Sprintf("%dx%d", window.Width, window.Height), func(b *testing.B) {
			watch := &stoppedWatch{now: time.Unix(1, 0)}
			config := Config{Variant: new(rules.Standard()), NoSweep: true}
			config.Parts.Time = watch
			config.Parts.Wishes.Clock = &match.Clock{Base: time.Hour}
			m := New(config)
			for _, square := range scatteredMoves(15, 40) {
				m.step(flow.Asked{Command: command.Place, Square: square})
			}
			game, _ := m.top().(*gameScreen)

			var sent bytes.Buffer
			screen := display.New(m, &sent, colorprofile.TrueColor)
			screen.Init()
			screen.Update(window)
			sent.Reset()

			b.ReportAllocs()
			for second := int64(0); b.Loop(); second++ {
				watch.now = time.Unix(2+second%2400, 0)
				woke := screenio.Woke{ID: game.motion.wakeID}
				screen.Update(answer{event: woke, screenSerial: m.screenSerial})
			}
			b.ReportMetric(float64(sent.Len())/float64(b.N), "sent-B/op")
		})
	}
}

// fullFolder returns a folder of 50,000 games of 40 moves.
func fullFolder(b *testing.B) string {
	game := gametest.Play(b, rules.New(rules.Standard()), scatteredMoves(15, 40)...)
	dir := b.TempDir()

	batch := store.Open(store.Config{Dir: dir}).NewBatch()
	for i := range 50_000 {
		batch.Add(store.Game{ID: store.ID(strconv.Itoa(i)), Round: match.New(game, match.Host).Round}, study.New(game))
	}
	if err := batch.Wait(); err != nil {
		b.Fatal(err)
	}
	return dir
}

// firstFrame starts a model on a folder, and has it draw.
func firstFrame(dir string) *Model {
	m := New(Config{Parts: flow.Parts{Store: store.Open(store.Config{Dir: dir})}})
	m.Update(usualWindow)
	return m
}

func BenchmarkSavedGames(b *testing.B) {
	full := fullFolder(b)

	for name, dir := range map[string]string{"first-frame/0": b.TempDir(), "first-frame/50000": full} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				firstFrame(dir).Close()
			}
		})
	}

	openHistory := func() *Model {
		m := firstFrame(full)
		m.Update(keyOf('s'))

		loadGames := m.runner.Start(newHistoryScreen().load())
		m.Update(answer{event: loadGames(), screenSerial: m.screenSerial})
		if !strings.Contains(m.View().Content, "50000 games") {
			b.Fatal("the games are not shown")
		}
		return m
	}
	m := openHistory() // which makes the index

	b.Run("history/50000", func(b *testing.B) {
		for b.Loop() {
			openHistory()
		}
	})
	b.Run("search-key/50000", func(b *testing.B) {
		for b.Loop() {
			m.Update(keyOf('i'))
			m.Update(keyOf('\x1b'))
		}
	})
}
