package ladder

import (
	"iter"
	"sort"
)

// View is the ladder at one moment, without the banned keys. Any number may read it at once.
// A name is looked up only when its place is asked for.
type View struct {
	tables
	stale chan struct{}
}

// Place is a player on the ladder.
type Place struct {
	// Rank counts from 1. Players with the same rating share one.
	Rank int
	Name string
	Standing
}

// Stale is closed once the ladder has changed.
func (v *View) Stale() <-chan struct{} { return v.stale }

// Len counts the players.
func (v *View) Len() int { return v.ranking.Len() }

// At returns the player at an index, which is 0 for the best and less than Len.
func (v *View) At(index int) Place {
	standing := v.standingAt(index)
	better := sort.Search(index, func(i int) bool { return v.standingAt(i).Rating <= standing.Rating })
	return v.place(better+1, standing)
}

// All returns the players, the best first.
func (v *View) All() iter.Seq[Place] {
	return func(yield func(Place) bool) {
		var last Place
		count := 0

		for standing := range v.ranking.Scan {
			count++
			rank := count
			if count > 1 && standing.Rating == last.Rating {
				rank = last.Rank
			}

			last = v.place(rank, standing)
			if !yield(last) {
				return
			}
		}
	}
}

// IndexOf returns where a key is, if it is on the ladder.
func (v *View) IndexOf(key Key) (index int, found bool) {
	standing, _ := v.standingOf(key)

	index = sort.Search(v.Len(), func(i int) bool { return !byRank(v.standingAt(i), &standing) })
	if index == v.Len() || v.standingAt(index).Key != key {
		return 0, false
	}
	return index, true
}

// Score returns the rated games of one key against another.
func (v *View) Score(own, opponent Key) Score {
	record, _ := v.pairOf(own, opponent)
	return record.seenBy(own).Score
}

func (v *View) standingAt(index int) *Standing {
	standing, _ := v.ranking.GetAt(index)
	return standing
}

func (v *View) place(rank int, standing *Standing) Place {
	return Place{Rank: rank, Name: v.names.ShownFor(standing.Key), Standing: *standing}
}
