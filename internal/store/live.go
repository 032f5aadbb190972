package store

import (
	"bytes"
	"hash/maphash"
	"maps"
	"slices"
)

// A live file is that of a room, or of an unfinished game in one. A server
// replaces a thousand of those a second, so two things are kept from one write to
// the next: a checksum of the content, and the file of the write lock, which costs
// as much to make as the game's own.

var checksumSeed = maphash.MakeSeed()

func checksum(content []byte) uint64 { return maphash.Bytes(checksumSeed, content) }

// reviseLive is the revision of a live file. What this folder encoded itself is
// readable and has no unknown field to keep, so it need not be decoded again.
func (a *attempt) reviseLive(old []byte) ([]byte, error) {
	if !a.late && a.liveChecksum(a.name) == checksum(old) {
		old = nil
	}

	content, err := a.change.revise(old, a.late)
	if err != nil {
		return nil, err
	}

	keptNothing := old == nil || bytes.Equal(content, a.change.content())
	if keptNothing {
		a.noteLive(a.name, checksum(content))
	}
	return content, nil
}

// liveChecksum returns 0 for a file that is not known to be live.
func (f *folder) liveChecksum(name string) uint64 {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.live[name]
}

func (f *folder) noteLive(name string, sum uint64) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.live[name] = sum
}

func (f *folder) forgetLive(name string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	delete(f.live, name)
}

// removeLiveLocks removes the lock files that were kept for a next write. One that
// is in use is left to its holder.
func (f *folder) removeLiveLocks() {
	f.mu.Lock()
	names := slices.Collect(maps.Keys(f.live))
	clear(f.live)
	claimed := f.isClaimedLocked()
	f.mu.Unlock()
	if claimed || len(names) == 0 {
		return
	}

	f.gate.enter()
	defer f.gate.leave()
	for _, name := range names {
		writeLock := f.newLock(name + writeLockSuffix)
		_ = writeLock.acquire()
		writeLock.release()
	}
}
