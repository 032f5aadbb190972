package picture

import (
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"tictactoe/view"
)

// These are shared by all the sessions of a server.
var (
	pngs   = newCache(4<<20, func(png []byte) int { return cap(png) })
	sheets = newCache(16<<20, (*sheet).bytes)
)

// maxCacheEntries bounds the memory of the keys, which the limit on bytes does not count.
const maxCacheEntries = 4096

type imageKey struct {
	sprite view.Sprite
	cell   cellSize
}

// cache keeps the images that were used last, up to a number of bytes. Their sizes
// differ a hundredfold, so a limit on entries alone would not do.
type cache[Image any] struct {
	maxBytes int
	bytesOf  func(Image) int

	mu      sync.Mutex
	entries *simplelru.LRU[imageKey, Image]
	bytes   int
}

func newCache[Image any](maxBytes int, bytesOf func(Image) int) *cache[Image] {
	c := &cache[Image]{maxBytes: maxBytes, bytesOf: bytesOf}
	onEvict := func(_ imageKey, image Image) { c.bytes -= bytesOf(image) }
	c.entries, _ = simplelru.NewLRU(maxCacheEntries, onEvict) // fails only for a size below 1
	return c
}

func (c *cache[Image]) get(key imageKey) (Image, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.entries.Get(key)
}

func (c *cache[Image]) add(key imageKey, image Image) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.entries.Contains(key) { // another session drew it at the same time
		return
	}

	c.entries.Add(key, image)
	c.bytes += c.bytesOf(image)
	for c.bytes > c.maxBytes {
		c.entries.RemoveOldest()
	}
}
