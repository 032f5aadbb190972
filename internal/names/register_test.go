package names

import (
	"errors"
	"fmt"
	"testing"

	"tictactoe/internal/store"
)

var free = store.Unlimited{}

func expectShown(t *testing.T, r *Register, want map[Owner]string) {
	t.Helper()
	for key, name := range want {
		if got := r.ShownFor(key); got != name {
			t.Errorf("%s is shown as %q, want %q", key, got, name)
		}
	}
}

func TestTheFirstKeyKeepsAName(t *testing.T) {
	var r Register
	if got := r.Shown("guest", Of("ann")); got != "ann" {
		t.Errorf("a guest with a free name is %q", got)
	}

	r.LogIn("a", Of("ann"), free)
	r.LogIn("b", Of("ann"), free)
	r.LogIn("c", Of("Аnn"), free)
	r.LogIn("a", Of("ann"), free)

	expectShown(t, &r, map[Owner]string{"a": "ann", "b": "ann#8681", "c": "Аnn#4655", "unknown": "player#1687"})
	if got := r.Shown("guest", Of("ann")); got == "ann" {
		t.Error("a guest passes for ann")
	}
}

func TestAChosenNameStandsAndTheOldOneIsKept(t *testing.T) {
	var r Register
	r.LogIn("a", Of("root"), free)
	r.LogIn("b", Of("bob"), free)

	if err := r.Choose("a", Of("B0B"), free); !errors.Is(err, ErrTaken) {
		t.Errorf("taking bob's name gave %v", err)
	}
	if err := r.Choose("a", Of("ann"), free); err != nil {
		t.Fatal(err)
	}
	if got := r.LogIn("a", Of("root"), free); got.String() != "ann" {
		t.Errorf("the next visit is as %q", got)
	}
	if err := r.Choose("b", Of("root"), free); !errors.Is(err, ErrTaken) {
		t.Errorf("taking ann's old name gave %v", err)
	}
}

func TestAKeyCannotHoardNames(t *testing.T) {
	var r Register
	for _, name := range []string{"one", "two", "three", "one", "four"} {
		r.LogIn("a", Of(name), free)
	}

	for name, kept := range map[string]bool{"one": true, "two": false, "three": true, "four": true} {
		if tagged := r.Shown("b", Of(name)) != name; tagged != kept {
			t.Errorf("%s: kept is %v", name, tagged)
		}
	}
}

// allowance is a quota that counts what is held, and refuses after so many takings.
type allowance struct{ left, held int }

var errSpent = errors.New("spent")

func (a *allowance) Take() error {
	if a.left == 0 {
		return errSpent
	}
	a.left--
	a.held++
	return nil
}

func (a *allowance) Give() { a.held-- }

func TestEachChangeCountsAgainstTheQuota(t *testing.T) {
	var r Register
	quota := &allowance{left: 2}

	r.LogIn("a", Of("ann"), quota)
	r.LogIn("a", Of("ann"), quota)
	r.LogIn("a", Of("annie"), quota)
	if *quota != (allowance{left: 0, held: 1}) {
		t.Errorf("the quota is %+v", quota)
	}

	if err := r.Choose("a", Of("anna"), quota); !errors.Is(err, errSpent) {
		t.Errorf("a third change gave %v", err)
	}
	visiting := r.LogIn("b", Of("bob"), quota)
	if visiting.String() != "bob" || r.Len() != 1 {
		t.Errorf("past the quota the name is %q, and %d keys are known", visiting, r.Len())
	}
}

func reopen(t *testing.T, dir string) (*Register, *store.Log[Entry], int) {
	t.Helper()
	log, entries, err := store.OpenLog[Entry](dir, LogName)
	if err != nil {
		t.Fatal(err)
	}
	return NewRegister(log, entries), log, len(entries)
}

func TestNamesOutliveTheServerInAFileThatStaysSmall(t *testing.T) {
	dir := t.TempDir()
	r, log, _ := reopen(t, dir)
	r.LogIn("a", Of("ann"), free)
	r.LogIn("b", Of("ann"), free)
	for n := range 1500 {
		r.LogIn("c", Of(fmt.Sprint("cy", n)), free)
	}
	if err := log.Close(); err != nil {
		t.Fatal(err)
	}

	r, _, rows := reopen(t, dir)
	expectShown(t, r, map[Owner]string{"a": "ann", "b": "ann#8681", "c": "cy1499"})
	if rows > 1000 {
		t.Errorf("the file has %d rows", rows)
	}
}

func BenchmarkOpening(b *testing.B) {
	var entries []Entry
	for n := range 100_000 {
		name := fmt.Sprint("player", n)
		entries = append(entries, Entry{Key: Owner(fmt.Sprint("key-", n)), Name: name, Kept: []string{name}})
	}
	for b.Loop() {
		NewRegister(nil, entries)
	}
}
