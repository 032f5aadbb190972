package flow

import (
	"errors"
	"testing"

	"tictactoe/internal/gametest"
	"tictactoe/internal/match"
	"tictactoe/internal/store"
	"tictactoe/internal/work"
	"tictactoe/rules"
)

var errPortTaken = errors.New("the port is taken")

// busyMachine is an inviter that has a game going, and no port for another.
type busyMachine struct{ live rules.Game }

func (busyMachine) Invite(store.Game, *store.Store) (*work.Invitation, error) {
	return nil, errPortTaken
}

func (m busyMachine) LiveGames() []rules.Game { return []rules.Game{m.live} }

func TestAHostHasNoEngineForTheInvitedGame(t *testing.T) {
	live := gametest.GameUnder(t, "15", rules.Freestyle, "h8 i9 j8 g7 k8 l9")
	runner := NewRunner(t.Context(), Parts{Inviter: busyMachine{live: live}}, 0)
	defer runner.Close()

	if !runner.Engines.Withholds(live) {
		t.Error("the engine would help")
	}
}

func TestAGameWhoseInvitationFailsIsFreeForAnotherCopy(t *testing.T) {
	dir := t.TempDir()
	open := func() *store.Store {
		saves := store.Open(store.Config{Dir: dir})
		t.Cleanup(func() { _ = saves.Close() })
		return saves
	}

	played := gametest.GameUnder(t, "15", rules.Freestyle, "h8")
	earlier := open()
	earlier.Save(store.Game{
		ID:       "a",
		Round:    match.Round{Game: played, Line: played},
		Opponent: store.Opponent{Name: "bob", Invited: true},
	})
	if err := earlier.Close(); err != nil {
		t.Fatal(err)
	}

	for range 2 {
		_, err := Invite{Resume: true}.Open(t.Context(), busyMachine{}, open())
		if !errors.Is(err, errPortTaken) {
			t.Errorf("got %v", err)
		}
	}
}
