package ladder

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
)

// playAtRandom has so many games played among so many keys.
func (c *club) playAtRandom(games, keys int) {
	random := rand.New(rand.NewPCG(uint64(c.rooms), 0))
	for range games {
		host := random.IntN(keys)
		guest := (host + 1 + random.IntN(keys-1)) % keys

		game := c.win(numberedKey(host), numberedKey(guest))
		c.Rate(game)
		c.RoomClosed(game.Room)
	}
}

func numberedKey(n int) Key { return Key(fmt.Sprintf("key-%032d", n)) }

func TestEqualRatingsShareARank(t *testing.T) {
	c := newClub(t, "")
	c.Rate(c.win("cy", "di"))
	c.Rate(c.win("ann", "bob"))
	c.expect("1 ann 1516 1-0-0 W", "1 cy 1516 1-0-0 W", "3 bob 1484 0-1-0 L", "3 di 1484 0-1-0 L")
}

func TestEveryWayToAPlaceAgrees(t *testing.T) {
	c := newClub(t, "")
	c.playAtRandom(2000, 300)
	v := c.View()

	places := slices.Collect(v.All())
	expectEqual(t, "the length", v.Len(), len(places))

	total := 0
	for i, place := range places {
		expectEqual(t, "the place", v.At(i), place)
		index, _ := v.IndexOf(place.Key)
		expectEqual(t, "the index", index, i)
		expectEqual(t, "being in order", place.Rating <= places[max(i-1, 0)].Rating, true)
		total += place.Rating
	}
	expectEqual(t, "the sum of the ratings", total, FirstRating*len(places))

	_, found := v.IndexOf("stranger")
	expectEqual(t, "finding a stranger", found, false)
}

func TestReadersShareAViewThatGamesLeaveAlone(t *testing.T) {
	c := newClub(t, "")
	c.playAtRandom(500, 200)
	v := c.View()
	expectEqual(t, "a second reader's view", c.View(), v)
	before := linesOf(v)

	var playing sync.WaitGroup
	playing.Go(func() { c.playAtRandom(500, 200) })
	<-v.Stale()
	during := linesOf(v)
	playing.Wait()

	if !slices.Equal(during, before) || !slices.Equal(linesOf(v), before) {
		t.Error("the view has changed")
	}
}

func TestBannedKeysLeaveAndComeBack(t *testing.T) {
	c := newClub(t, t.TempDir())
	c.Rate(c.win("ann", "bob"))
	v := c.View()

	c.SetBanned([]Key{"ann", "cy"})
	<-v.Stale()
	c.expect("1 bob 1484 0-1-0 L")
	_, found := c.View().IndexOf("ann")
	expectEqual(t, "finding ann", found, false)

	// A game that was under way still ends.
	c.Rate(c.win("bob", "cy"))
	c.restart()
	c.expect("1 bob 1501 1-1-0 LW")

	c.SetBanned(nil)
	c.restart()
	c.expect("1 ann 1516 1-0-0 W", "2 bob 1501 1-1-0 LW", "3 cy 1483 0-1-0 L")
}

// BenchmarkRate is what a game costs under the hub's lock, on a ladder of 100,000. With
// a reader, each game has to copy the nodes that it changes.
func BenchmarkRate(b *testing.B) {
	const players = 100_000

	c := newClub(b, "")
	for i := 0; i < players; i += 2 {
		c.Rate(c.win(numberedKey(i), numberedKey(i+1)))
	}
	c.playAtRandom(players, players)

	for _, watched := range []bool{false, true} {
		b.Run(fmt.Sprint("watched=", watched), func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				c.Rate(c.win(numberedKey(i*7%players), numberedKey((i*7+5001)%players)))
				if watched {
					c.View()
				}
			}
		})
	}
}
