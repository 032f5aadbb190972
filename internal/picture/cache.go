package picture

import (
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"tictactoe/view"
)

// pngs is shared by all the sessions of a server.
var pngs = newCache(4 << 20)

// maxCacheEntries bounds the memory of the keys, which the limit on bytes does not count.
const maxCacheEntries = 4096

type imageKey struct {
	sprite view.Sprite
	cell   cellSize
}

// cache keeps the PNGs that were used last, up to a number of bytes. Their sizes
// differ a hundredfold, so a limit on entries alone would not do.
type cache struct {
	maxBytes int

	mu      sync.Mutex
	entries *simplelru.LRU[imageKey, []byte]
	bytes   int
}

func newCache(maxBytes int) *cache {
	c := &cache{maxBytes: maxBytes}
	onEvict := func(_ imageKey, png []byte) { c.bytes -= cap(png) }
	c.entries, _ = simplelru.NewLRU(maxCacheEntries, onEvict) // fails only for a size below 1
	return c
}

func (c *cache) get(key imageKey) ([]byte, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.entries.Get(key)
}

func (c *cache) add(key imageKey, png []byte) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.entries.Contains(key) { // another session drew it at the same time
		return
	}

	c.entries.Add(key, png)
	c.bytes += cap(png)
	for c.bytes > c.maxBytes {
		c.entries.RemoveOldest()
	}
}
