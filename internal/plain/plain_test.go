package plain

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/charmbracelet/x/exp/golden"

	"tictactoe/internal/coach"
	"tictactoe/internal/flow"
	"tictactoe/internal/gametest"
	"tictactoe/internal/match"
	"tictactoe/internal/store"
	"tictactoe/internal/study"
	"tictactoe/internal/work"
	"tictactoe/rules"
)

var (
	classic = match.Terms{Variant: rules.Classic()}
	swap2   = match.Terms{Variant: rules.Standard(), Opening: match.Swap2}
)

func betweenFriends(terms match.Terms) work.Event {
	return flow.NewGame(terms.Begin(match.Host), store.Opponent{})
}

func resumed(game rules.Game, opponent store.Opponent) work.Event {
	return flow.NewGame(match.New(game, match.Host).Round, opponent)
}

// converse holds a dialogue in which the given lines, parted by "|", are typed.
func converse(t *testing.T, console Console, parts flow.Parts, opening work.Event, typed string) (string, error) {
	var out strings.Builder
	console.In = strings.NewReader(strings.ReplaceAll(typed, "|", "\n"))
	console.Out = &out
	parts.Engines = coach.NewPool(1)

	err := Play(t.Context(), console, parts, opening)
	return out.String(), err
}

func TestTranscripts(t *testing.T) {
	var (
		withBoard = Console{Echo: true}
		noBoard   = Console{Echo: true, NoBoard: true}
		hard      = store.Opponent{Computer: coach.Opponent{Level: coach.Hard, Seed: 1}}
		clubGame  = store.NewImported(match.New(gametest.Game(t, "3", "b2 b1 a1"), match.Host).Round,
			[2]string{"Ann", "Bob"}, store.Source{Tags: study.Tags{Date: "2021-09-21", Event: "Cup", Recorded: study.XWon}})
		renjuFork = gametest.GameUnder(t, "7", rules.Renju, "b4 a1 c4 g1 d2 a7 d3 g7")
	)

	tests := []struct {
		name    string
		console Console
		puzzles bool
		study   *store.Game
		opening work.Event
		typed   string
	}{
		{
			name:    "words",
			console: noBoard,
			opening: betweenFriends(classic),
			typed:   "help|last|marks|b2|a1|c2|BOARD|row 2|row 3|row 4|row|marks|hint|b2|next|x|2|last|quit",
		},
		{
			name:    "bad-answers",
			console: noBoard,
			opening: betweenFriends(classic),
			typed:   "|0|4|-1|1 2 3|n 9|1.5|abcdefghijklmnopqrstuvwxyz|+3,|x1|3|4|two|3|c3|quit",
		},
		{
			name:    "terminal-echoes",
			console: Console{NoBoard: true},
			opening: betweenFriends(classic),
			typed:   "|2||2|quit",
		},
		{
			name:    "undo-and-restart",
			console: noBoard,
			opening: betweenFriends(classic),
			typed:   "b2|a1|c3|undo|redo|restart|undo|quit",
		},
		{
			name:    "draw",
			console: noBoard,
			opening: betweenFriends(classic),
			typed:   "a1|c1|b1|a2|c2|b2|a3|b3|c3",
		},
		{
			name:    "cleared-screen",
			console: Console{Echo: true, Clear: true},
			opening: flow.NewGame(classic.Begin(match.Host), hard),
			typed:   "a1|resign",
		},
		{
			name:    "computer-wins",
			console: noBoard,
			opening: resumed(gametest.Game(t, "3", "a1 b2 b1 c1"), hard),
			typed:   "c3",
		},
		{
			name:    "helped-by-a-hint",
			console: noBoard,
			opening: resumed(gametest.Game(t, "3", "a1 a2 b1 b2"), hard),
			typed:   "hint|c1",
		},
		{
			name:    "helped-by-analysis",
			console: noBoard,
			opening: resumed(gametest.Game(t, "3", "a1 a2 b1 b2"), hard),
			typed:   "analyse|done|c1",
		},
		{
			name:    "renju",
			console: withBoard,
			opening: resumed(renjuFork, store.Opponent{Friends: [2]string{"Ann", "Bob"}}),
			typed:   "d4|threats|e4|threats|quit",
		},
		{
			name:    "swap2",
			console: noBoard,
			opening: betweenFriends(swap2),
			typed:   "h8|h9|j8|a1|more|a1|o15|more|x|help|quit",
		},
		{
			name:    "study",
			console: noBoard,
			study:   &clubGame,
			typed: "help|review|back|win|next|game|go 1|a1|comment Much better|c1|back|c3|promote|other|delete|" +
				"go 9|moves|game|delete|lines|line 2|go 0|library|games b2|open 1|setup clear x a1 o b2|setup y|marks|done",
		},
		{
			name:    "study-from-a-hint",
			console: Console{Echo: true, NoBoard: true, Numbering: rules.FromBottom},
			opening: resumed(gametest.Game(t, "3", "b2 b1"), store.Opponent{}),
			typed:   "hint|analyse|next|done|1 1|row 1|1 1|board|quit",
		},
		{
			name:    "puzzles",
			console: noBoard,
			puzzles: true,
			typed:   "help|undo|o|c5|a1|marks|5|7|next|hint|e7|c5|g5",
		},
		{
			name:    "puzzles-with-board",
			console: withBoard,
			puzzles: true,
			typed:   "quit",
		},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			got, err := converse(t, test.console, flow.Parts{Puzzles: test.puzzles, Study: test.study}, test.opening, test.typed)
			if err != nil {
				t.Error(err)
			}
			golden.RequireEqual(t, got)
		})
	}
}

func TestTwoWinsRunningOfferTheNextLevelOnce(t *testing.T) {
	parts := flow.Parts{Store: store.Open(store.Config{})}
	easy := store.Opponent{Computer: coach.Opponent{Level: coach.Easy}}
	almostWon := gametest.Game(t, "3", "a1 a2 b1 b2")

	for earlierWins := range 2 {
		got, _ := converse(t, Console{}, parts, resumed(almostWon, easy), "c1")
		if strings.Count(got, "That is --vs medium.") != earlierWins {
			t.Errorf("after %d wins:\n%s", earlierWins, got)
		}
	}
}

// storeIn opens a store whose folder has one file.
func storeIn(t *testing.T, name, content string) *store.Store {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}

	saves := store.Open(store.Config{Dir: dir})
	t.Cleanup(func() { _ = saves.Close() })
	return saves
}

func TestDamagedProgressIsReportedOnce(t *testing.T) {
	parts := flow.Parts{Puzzles: true, Store: storeIn(t, "puzzles.json", "{")}
	got, _ := converse(t, Console{}, parts, nil, "next|next")
	if strings.Count(got, "puzzles.json") != 1 {
		t.Errorf("got:\n%s", got)
	}
}

func TestAFailingSaveIsReportedOnce(t *testing.T) {
	notAFolder := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(notAFolder, nil, 0o600); err != nil {
		t.Fatal(err)
	}

	for _, puzzles := range []bool{false, true} {
		saves := store.Open(store.Config{Dir: notAFolder})
		saves.Save(store.Game{Round: match.New(gametest.Game(t, "3", "b2"), match.Host).Round})

		typed := "b2|a1|c3"
		if puzzles {
			typed = "g5|e5"
		}
		got, _ := converse(t, Console{}, flow.Parts{Store: saves, Puzzles: puzzles}, betweenFriends(classic), typed)
		if strings.Count(strings.ToLower(got), "not saved") != 1 {
			t.Errorf("with puzzles %v:\n%s", puzzles, got)
		}
		_ = saves.Close()
	}
}

func TestWhatEndsADialogueEarlyIsReturned(t *testing.T) {
	failure := errors.New("failure")

	cancelled, cancel := context.WithCancelCause(t.Context())
	cancel(failure)

	reader, closedOutput := io.Pipe()
	reader.CloseWithError(failure)

	tests := []struct {
		name string
		ctx  context.Context
		in   io.Reader
		out  io.Writer
		want error
	}{
		{"the input ends", t.Context(), strings.NewReader("b2"), io.Discard, ErrInputEnded},
		{"the input fails", t.Context(), iotest.ErrReader(failure), io.Discard, failure},
		{"the output fails", t.Context(), strings.NewReader("b2"), closedOutput, failure},
		{"the context ends", cancelled, strings.NewReader("b2"), io.Discard, failure},
	}
	for _, test := range tests {
		err := Play(test.ctx, Console{In: test.in, Out: test.out}, flow.Parts{}, betweenFriends(classic))
		if !errors.Is(err, test.want) {
			t.Errorf("%s: got %v", test.name, err)
		}
	}
}

func TestAThousandLinesAreKeptAtMost(t *testing.T) {
	in := newInput(strings.NewReader(strings.Repeat("a1\n", 2000)))
	for arrival := in.arrival(); arrival != nil; arrival = in.arrival() {
		in.keep(<-arrival)
	}
	if len(in.kept) != 1000 {
		t.Errorf("kept %d lines", len(in.kept))
	}
}

func TestNothingIsReadAfterTheEndOfTheInput(t *testing.T) {
	in := newInput(strings.NewReader(""))
	in.keep(<-in.arrival())
	if in.arrival() != nil {
		t.Error("another read was begun")
	}
}

func TestGridLinesUpLabelsOfTwoDigits(t *testing.T) {
	golden.RequireEqual(t, Grid(gametest.Game(t, "10x11", "a1 k10"), rules.FromTop))
}

func TestReview(t *testing.T) {
	round := match.New(gametest.Game(t, "3", "a1 b2 b1 c1 a2 b3"), match.Host).Round
	review, err := coach.NewPool(1).Finish(t.Context(), coach.NewReview(round, match.Both))
	if err != nil {
		t.Fatal(err)
	}
	text := Review{Review: review, Game: store.Game{Round: round}, Names: match.BySeat[string]{"Ann", "Bo"}}
	golden.RequireEqual(t, text.String())
}
