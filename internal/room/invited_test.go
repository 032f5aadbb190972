package room

import (
	"testing"
	"testing/synctest"
	"time"

	"tictactoe/internal/match"
	"tictactoe/internal/store"
	"tictactoe/internal/store/storetest"
	"tictactoe/rules"
)

// invited is a host and a friend in an invitation's room.
type invited struct {
	host, friend client
	end          func()
}

// hostGame has the friend come a minute after the invitation.
func hostGame(t *testing.T, saves *store.Store, game store.Game) invited {
	t.Helper()
	s := &server{Hub: NewHub(1, time.Now), t: t}
	hosted := s.Host("ann", "ssh host", game, saves)
	pass(time.Minute)

	return invited{
		host:   client{Seat: hosted.Seat, t: t},
		friend: s.seated(s.visitor("bob").Join(hosted.Seat.Look().Name, false)),
		end: func() {
			s.Close()
			hosted.Close()
			wantError(t, saves.Flush(t.Context()), nil)
		},
	}
}

func openStore(t *testing.T, dir string) *store.Store {
	saves := store.Open(store.Config{Dir: dir})
	t.Cleanup(func() { wantError(t, saves.Close(), nil) })
	return saves
}

func resumeInvited(t *testing.T, saves *store.Store, id store.ID) store.Game {
	t.Helper()
	game, err := saves.ResumeInvited(t.Context(), id)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func TestAnInvitedGameGoesOnAsItWasLeft(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		terms := match.Terms{Variant: rules.Standard(), Opening: match.Swap2, Clock: match.Clock{Base: time.Minute}}
		first := hostGame(t, openStore(t, dir), store.Game{Round: terms.Begin(match.Host)})
		for _, square := range []string{"h8", "h9", "a1"} {
			first.host.move(square)
		}
		first.friend.ask(match.PlaceMore)
		first.friend.move("c3")
		pass(20 * time.Second)
		first.end()

		saves := openStore(t, dir)
		second := hostGame(t, saves, resumeInvited(t, saves, ""))
		defer second.end()
		pass(10 * time.Second)

		state := second.friend.Look().State
		if left := state.TimeLeft(match.Guest, time.Now()); left != 30*time.Second {
			t.Errorf("the friend has %v, want 30s", left)
		}
		second.friend.move("d4")
		second.host.ask(match.TakeO)

		if games, _ := storetest.Games(t.Context(), saves); len(games) != 1 || !games[0].Choices.Made {
			t.Errorf("the history is %+v", games)
		}
	})
}

func TestAnInvitedGameIsOpenInOneCopyAtATime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		saves := openStore(t, dir)
		other := openStore(t, dir)
		game := hostGame(t, saves, store.Game{Round: classic.Begin(match.Host)})
		game.host.move("b2")
		wantError(t, saves.Flush(t.Context()), nil)

		_, err := other.ResumeInvited(t.Context(), "")
		wantError(t, err, store.ErrOpenElsewhere)

		game.end()
		_, err = other.Resume(t.Context(), "")
		wantError(t, err, store.ErrInvitedGame)
		resumeInvited(t, other, "")

		_, err = saves.ResumeInvited(t.Context(), "")
		wantError(t, err, store.ErrOpenElsewhere)
	})
}

func TestPlayingOnFromAnEarlierGameOfAMatchKeepsTheLaterOne(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		saves := openStore(t, t.TempDir())
		restart := func(game invited, square string) {
			game.host.ask(match.Restart)
			game.friend.ask(match.Accept)
			game.host.move(square)
			game.end()
		}

		first := hostGame(t, saves, store.Game{Round: classic.Begin(match.Host)})
		first.host.move("a1")
		games, _ := storetest.Games(t.Context(), saves)
		restart(first, "b2")
		restart(hostGame(t, saves, resumeInvited(t, saves, games[0].ID)), "c3")

		if games, _ = storetest.Games(t.Context(), saves); len(games) != 3 {
			t.Errorf("%d games are saved, want 3", len(games))
		}
	})
}

func TestAFriendWithTheHostsNameIsToldApart(t *testing.T) {
	for _, test := range []struct{ login, host, want string }{
		{login: "bob", host: "ann", want: "bob"},
		{login: "ann", host: "Ann", want: "Ann's friend"},
		{login: "аnn", host: "ann", want: "ann's friend"}, // the first letter is Cyrillic
		{login: "administrator", host: "Administrator", want: "friend"},
		{login: "\x1b[2Jbob", host: "ann", want: "bob"},
	} {
		if got := FriendName(test.login, test.host); got != test.want {
			t.Errorf("%q at %q's is %q, want %q", test.login, test.host, got, test.want)
		}
	}
}
