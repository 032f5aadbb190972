package picture

import (
	"bytes"
	"testing"

	"tictactoe/view"
)

func keyOfSize(size int) imageKey { return imageKey{sprite: view.Sprite{Size: size}} }

func TestTheCacheDropsWhatWasUsedLongestAgoToStayWithinItsBytes(t *testing.T) {
	c := newCache(300, func(image []byte) int { return cap(image) })
	for _, size := range []int{1, 2, 3, 3} {
		c.add(keyOfSize(size), make([]byte, 1, 100))
	}
	c.get(keyOfSize(1))
	c.add(keyOfSize(4), make([]byte, 200))

	for size, want := range map[int]bool{1: true, 2: false, 3: false, 4: true} {
		if _, held := c.get(keyOfSize(size)); held != want {
			t.Errorf("holding image %d is %v", size, held)
		}
	}

	c.add(keyOfSize(5), make([]byte, 301))
	if c.bytes != 0 || c.entries.Len() != 0 {
		t.Errorf("an image that cannot fit leaves %d bytes in %d entries", c.bytes, c.entries.Len())
	}
}

func TestASpriteIsDrawnOnceForEachSizeOfCell(t *testing.T) {
	sprite := uncachedSprite()
	first, firstCost := spritePNG(sprite, testCell)
	again, againCost := spritePNG(sprite, testCell)
	if firstCost == 0 || againCost != 0 || !bytes.Equal(first, again) {
		t.Errorf("the same sprite cost %v and then %v", firstCost, againCost)
	}

	if other, _ := spritePNG(sprite, cellSize{8, 17}); bytes.Equal(first, other) {
		t.Error("another size of cell gets the same image")
	}
}
