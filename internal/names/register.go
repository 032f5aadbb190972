package names

import (
	"errors"
	"maps"
	"slices"
	"sync"

	"tictactoe/internal/store"
)

// LogName is the register's file in a server's data folder.
const LogName = "names.jsonl"

// keptPerKey bounds the names that one key keeps from others. Its oldest makes way.
const keptPerKey = 3

// ErrTaken refuses a change to a name that is another key's, or looks like one.
var ErrTaken = errors.New("that name is somebody else's, or looks like one that is")

// Owner is a key's identity, or a guest's.
type Owner string

// Entry is what is known of one key. In the log, a later one replaces an earlier.
type Entry struct {
	Key Owner `json:"key"`
	// Name is the one in use. Chosen is set if the player gave it on screen, and not in logging in.
	Name   string `json:"name"`
	Chosen bool   `json:"chosen,omitempty"`
	// Kept is the names that this key was the first to use, the oldest first.
	Kept []string `json:"kept,omitempty"`
}

// Register knows whose each name is. The zero value is empty, and keeps nothing on disk.
type Register struct {
	mu      sync.RWMutex
	entries map[Owner]Entry
	// inUse has each entry's name ready, since making one is slow and a ladder shows all of them.
	inUse   map[Owner]Name
	keepers map[Look]Owner
	log     *store.Log[Entry]
}

// NewRegister returns the register of a log's entries. It adds its changes to the log, if there is one.
func NewRegister(log *store.Log[Entry], entries []Entry) *Register {
	r := &Register{log: log}
	for _, e := range entries {
		if e.Key != "" {
			r.put(e)
		}
	}
	return r
}

// Len counts the keys that are known.
func (r *Register) Len() int {
	r.mu.RLock()
	defer r.mu.RUnlock()

	return len(r.entries)
}

// Shown returns how somebody who asks for a name appears to everybody.
func (r *Register) Shown(owner Owner, name Name) string {
	r.mu.RLock()
	defer r.mu.RUnlock()

	if r.isAnothers(owner, name) {
		return name.tagged(owner)
	}
	return name.text
}

// ShownFor returns how a key appears, also while it is away. One that is unknown has only its tag to tell it by.
func (r *Register) ShownFor(key Owner) string {
	name, known := r.NameOf(key)
	if !known {
		return Of("player").tagged(key)
	}
	return r.Shown(key, name)
}

// NameOf returns the name that a key last used.
func (r *Register) NameOf(key Owner) (_ Name, known bool) {
	r.mu.RLock()
	defer r.mu.RUnlock()

	name, known := r.inUse[key]
	if !known {
		return Of(""), false
	}
	return name, true
}

// LogIn returns the name of a key that comes with a user name: that one, unless it has chosen
// another. If the quota refuses, the name serves for this visit and is not kept.
func (r *Register) LogIn(key Owner, user Name, quota store.Quota) Name {
	r.mu.Lock()
	defer r.mu.Unlock()

	if r.entries[key].Chosen {
		return r.inUse[key]
	}
	_ = r.use(key, user, false, quota)
	return user
}

// Choose gives a key a name that then stands, whichever it logs in with.
func (r *Register) Choose(key Owner, name Name, quota store.Quota) error {
	r.mu.Lock()
	defer r.mu.Unlock()

	if r.isAnothers(key, name) {
		return ErrTaken
	}
	return r.use(key, name, true, quota)
}

func (r *Register) isAnothers(owner Owner, name Name) bool {
	keeper, kept := r.keepers[name.look]
	return kept && keeper != owner
}

// use makes a name a key's own if it is free, and its present one in any case.
func (r *Register) use(key Owner, name Name, chosen bool, quota store.Quota) error {
	before, known := r.entries[key]
	after := Entry{Key: key, Name: name.text, Chosen: chosen, Kept: before.Kept}
	if !r.isAnothers(key, name) {
		after.Kept = keeping(before.Kept, name)
	}

	unchanged := after.Name == before.Name && after.Chosen == before.Chosen && slices.Equal(after.Kept, before.Kept)
	if unchanged {
		return nil
	}

	// A key takes one place, but each change counts against what an address may make in an hour.
	if err := quota.Take(); err != nil {
		return err
	}
	if known {
		quota.Give()
	}

	r.put(after)
	r.save(after)
	return nil
}

// keeping returns kept names with one more as the newest.
func keeping(kept []string, name Name) []string {
	alike := func(text string) bool { return Of(text).look == name.look }

	kept = slices.DeleteFunc(slices.Clone(kept), alike)
	kept = append(kept, name.text)
	return kept[max(len(kept)-keptPerKey, 0):]
}

func (r *Register) put(e Entry) {
	if r.entries == nil {
		r.entries = map[Owner]Entry{}
		r.inUse = map[Owner]Name{}
		r.keepers = map[Look]Owner{}
	}

	for _, text := range r.entries[e.Key].Kept {
		if look := Of(text).look; r.keepers[look] == e.Key {
			delete(r.keepers, look)
		}
	}

	inUse := Of(e.Name)
	r.entries[e.Key] = e
	r.inUse[e.Key] = inUse

	for _, text := range e.Kept {
		name := inUse
		if text != e.Name {
			name = Of(text)
		}
		if !r.isAnothers(e.Key, name) {
			r.keepers[name.look] = e.Key
		}
	}
}

func (r *Register) save(e Entry) {
	if r.log == nil {
		return
	}

	r.log.Append(e)
	r.log.Compact(len(r.entries), r.freeze)
}

func (r *Register) freeze() func() []Entry {
	entries := slices.Collect(maps.Values(r.entries))
	return func() []Entry { return entries }
}
