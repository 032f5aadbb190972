package view

import lru "github.com/hashicorp/golang-lru/v2"

// blockCacheSize is how many rendered blocks of one kind are kept. They are worth keeping because
// Lip Gloss takes about 10 µs for a word, and a step of the cursor changes nothing that it draws.
const blockCacheSize = 512

// cache keeps the values that were used last. It is safe for concurrent use, and
// a server's sessions share each one.
type cache[K comparable, V any] struct{ *lru.Cache[K, V] }

func newCache[K comparable, V any](size int) cache[K, V] {
	values, err := lru.New[K, V](size)
	if err != nil {
		panic(err) // the size is not positive
	}
	return cache[K, V]{Cache: values}
}

// get returns the value for a key, and builds it if it is not there. The key
// must hold everything that build depends on.
func (c cache[K, V]) get(key K, build func() V) V {
	if value, ok := c.Get(key); ok {
		return value
	}
	value := build()
	c.Add(key, value)
	return value
}
