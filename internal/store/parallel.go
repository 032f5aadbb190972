package store

import (
	"sync"
	"sync/atomic"
)

// filesAtOnce is how many files a server works on together, where it has many to
// get through. Most of the time goes in waiting for the disk, so it is more than the cores.
const filesAtOnce = 8

// inParallel calls a function for each index below a count, on up to so many goroutines.
func inParallel(count, goroutines int, do func(index int)) {
	var taken atomic.Int64
	work := func() {
		for {
			index := int(taken.Add(1)) - 1
			if index >= count {
				return
			}
			do(index)
		}
	}

	var helpers sync.WaitGroup
	for range min(count, goroutines) - 1 {
		helpers.Go(work)
	}
	work()
	helpers.Wait()
}

// Gate bounds how many of the stores that share it write at once, and lets the
// others in as they came. Each write holds a thread and some open files for as
// long as the disk takes. The zero value is no bound.
type Gate struct{ places chan struct{} }

// NewGate returns a gate with so many places.
func NewGate(places int) Gate { return Gate{places: make(chan struct{}, places)} }

func (g Gate) enter() {
	if g.places != nil {
		g.places <- struct{}{}
	}
}

func (g Gate) leave() {
	if g.places != nil {
		<-g.places
	}
}
