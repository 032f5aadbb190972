package server

import (
	"sync"
	"testing"
	"time"
)

// firstWatcher is above the personas of any players.
const firstWatcher = 20_000

// openLobby brings a bot to the lobby, where it stays.
func openLobby(server string, who persona, size windowSize) (*bot, error) {
	b, err := newBot(server, who, size, "")
	if err != nil {
		return nil, err
	}

	b.press("o")
	return b, b.expect(" online, ")
}

// fillLobby has some visitors watch the lobby.
func (l loaded) fillLobby(tb testing.TB, count int, size windowSize) []*bot {
	watchers := make([]*bot, count)
	tb.Cleanup(func() { leaveAll(watchers) })

	check(tb, inParallel(count, func(i int) (err error) {
		watchers[i], err = openLobby(l.address, persona(firstWatcher+i), size)
		return err
	}))
	return watchers
}

// keepComing has two more visitors come each second, and the earlier of them go, so that every lobby keeps changing.
func (l loaded) keepComing(first persona) (stop func() error) {
	done := make(chan struct{})
	var visitors []*bot
	var err error

	var coming sync.WaitGroup
	coming.Go(func() {
		for who := first; err == nil; who++ {
			select {
			case <-done:
				return
			case <-time.After(time.Second / 2):
			}

			var next *bot
			next, err = newBot(l.address, who, usualWindow, "")
			visitors = append(visitors, next)
			if count := len(visitors); count%2 == 0 {
				visitors[count-2].leave()
			}
		}
	})

	return func() error {
		close(done)
		coming.Wait()
		leaveAll(visitors)
		return err
	}
}

func TestAWatcherOfTheLobbySeesOthersCome(t *testing.T) {
	t.Parallel()
	l := startLoaded(t)
	watchers := l.fillLobby(t, 1, usualWindow)
	l.fillLobby(t, 2, usualWindow) // the first of these is the same person again

	check(t, watchers[0].expect(persona(firstWatcher+1).name()))
}
