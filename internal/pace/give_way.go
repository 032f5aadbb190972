package pace

import (
	"runtime"
	"sync"
)

// givingWay is held by the one goroutine that waits behind all other work. The rest sleep in line for it.
var givingWay sync.Mutex

// GiveWay returns once whatever else the process has to do has had its turn. Work that
// may be a little late, such as a clock's tick, calls it first.
//
// Go runs goroutines in the order in which they wake. When the garbage collector takes
// its part of the cores, thousands of ticks would so pile up in front of each move.
func GiveWay() {
	givingWay.Lock()
	defer givingWay.Unlock()
	runtime.Gosched()
}
