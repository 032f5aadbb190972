package plain

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/charmbracelet/x/exp/golden"

	"tictactoe/internal/flow"
	"tictactoe/internal/match"
	"tictactoe/internal/room"
	"tictactoe/internal/store"
	"tictactoe/internal/store/storetest"
)

// visit brings a guest to a server. Unless the parts say otherwise, they begin at a classic game of their own.
func visit(t *testing.T, hub *room.Hub, name string, parts flow.Parts) *person {
	visitor := &room.Visitor{Hub: hub, ID: room.NewToken().Identity(), Name: name, Address: name}
	visitor.Arrive()
	parts.Visitor = visitor

	typed, keyboard := io.Pipe()
	t.Cleanup(func() { _ = keyboard.Close() })

	ctx, cancel := context.WithCancel(t.Context())
	p := &person{t: t, in: keyboard, drop: cancel, ended: make(chan error, 1)}
	console := Console{In: typed, Out: p, Echo: true, NoBoard: true}
	console.Lobby = &Lobby{Terms: classic, Saves: store.Open(store.Config{})}
	go func() {
		defer visitor.Close()
		p.ended <- Play(ctx, console, parts, flow.NewGame(classic.Begin(match.Host), store.Opponent{}))
	}()

	synctest.Wait()
	return p
}

var inLobby = flow.Parts{Lobby: true}

func TestTheLobbyLineByLine(t *testing.T) {
	withHub(t, func(t *testing.T, hub *room.Hub) {
		bob := visit(t, hub, "bob", flow.Parts{})
		ann := visit(t, hub, "ann", inLobby)

		ann.types("help", "b2", "yes", "challenge", "challenge eve", "challenge ann", "watch bob", "challenge Bob")
		bob.types("no")
		ann.types("challenge bob", "name Ann Lee", "who LEE", "who z")
		bob.types("challenges", "challenges off")
		ann.types("who", "challenge bob")
		golden.RequireEqual(t, transcripts(ann, bob))
	})
}

func TestAChallengeIsPlayedAndWatchedLineByLine(t *testing.T) {
	withHub(t, func(t *testing.T, hub *room.Hub) {
		saves := store.Open(store.Config{})
		bob := visit(t, hub, "bob", flow.Parts{Store: saves})
		ann := visit(t, hub, "ann", inLobby)
		cy := visit(t, hub, "cy", inLobby)

		bob.types("c3")
		ann.types("challenge bob", "a1", "a2", "a3") // a script's moves wait for the game
		bob.hears("ann challenges you: Classic 3x3. Type yes or no.")
		bob.types("yes")
		cy.types("who", "watch bob")
		cy.hears("ann is playing bob. Classic 3x3.", "You are watching")
		bob.types("challenge cy", "b1", "b2")

		bob.hears("X is ann.", "leave that first", "X wins: ann.")
		ann.hears("You have won.", "You are in the lobby.")
		cy.hears("X wins: ann.", "You are in the lobby.")
		if err := <-bob.ended; err != nil {
			t.Errorf("bob's one game ended with %v", err)
		}
		if games, _ := storetest.Games(t.Context(), saves); len(games) != 1 || !new(games[0].Summary()).Resumable() {
			t.Errorf("bob's own game is kept as %+v", games)
		}
	})
}

func TestAChallengeTakesNoLineOfAGame(t *testing.T) {
	withHub(t, func(t *testing.T, hub *room.Hub) {
		bob := visit(t, hub, "bob", flow.Parts{})
		bob.types("2")
		ann := visit(t, hub, "ann", inLobby)
		ann.types("challenge bob")

		bob.types("3")
		bob.hears("ann challenges you", "Column: 3", "X played row 2, column 3.")

		time.Sleep(room.ChallengeLasts)
		bob.hears("The challenge from ann no longer stands.")
		ann.hears("bob did not answer your challenge.", "Lobby: ")
	})
}

func TestAYesFromBeforeAChallengeIsNoAnswer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		hub := room.NewHub(2, time.Now)
		t.Cleanup(hub.Close)
		ann := visit(t, hub, "ann", inLobby)
		visit(t, hub, "bob", inLobby).types("challenge ann")
		cy := visit(t, hub, "cy", inLobby)
		dee := visit(t, hub, "dee", inLobby)
		ann.types("yes")
		cy.types("watch ann", "b2", "yes") // both wait for a turn that never comes

		dee.types("challenge cy")
		cy.hears("dee challenges you")
		if strings.Contains(cy.transcript(), "cy (you).") {
			t.Fatalf("cy has accepted:\n%s", cy.transcript())
		}

		cy.types("yes")
		dee.types("a1")
		cy.hears("O is cy (you).", "X played row 1, column 1.")
		if strings.Contains(dee.transcript(), "O played") {
			t.Errorf("a move for another game was played:\n%s", dee.transcript())
		}
	})
}

func TestAChallengeReachesPuzzlesAndCanBeWithdrawn(t *testing.T) {
	withHub(t, func(t *testing.T, hub *room.Hub) {
		bob := visit(t, hub, "bob", flow.Parts{Puzzles: true})
		ann := visit(t, hub, "ann", flow.Parts{})

		ann.types("challenge bob", "withdraw")
		ann.hears("You have challenged bob to Classic 3x3.", "You have withdrawn", "Lobby: ")
		bob.hears("ann challenges you", "no longer stands")

		time.Sleep(time.Minute)
		ann.types("challenge bob")
		bob.types("y")
		bob.hears("O is bob (you).")

		bob.drop()
		if err := <-bob.ended; !errors.Is(err, context.Canceled) {
			t.Errorf("ended with %v", err)
		}
	})
}

func TestWhoNamesNoMoreThanCanBeHeard(t *testing.T) {
	withHub(t, func(t *testing.T, hub *room.Hub) {
		for i := range mostListed + 2 {
			(&room.Visitor{Hub: hub, ID: room.Identity(fmt.Sprint(i)), Name: "root"}).Arrive()
		}

		ann := visit(t, hub, "ann", inLobby)
		ann.types("challenge root")
		ann.hears("53 online", "And 3 more.", "52 guests are called root")
	})
}

func TestTheLobbysWordsMeanNothingElsewhere(t *testing.T) {
	inRoom(t, func(ann, _ *person) {
		ann.types("who", "help")
		ann.hears(`"who" is not a number`)
		if strings.Contains(ann.transcript(), "challenge") {
			t.Errorf("the help has the lobby's words:\n%s", ann.transcript())
		}
	})
}
