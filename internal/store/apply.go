package store

import (
	"errors"
	"io/fs"
	"time"
)

// attempt is one try at making a change on disk. Only the writer uses it.
type attempt struct {
	*folder
	name   string
	change *change
	// late is set if an earlier attempt has failed.
	late bool
	// gameLock is nil for a file that is no open game.
	gameLock *lock
	// claimed is set if no other process writes the folder, so that a file needs no lock of its own.
	claimed bool
	// work is what the attempt has cost so far.
	work time.Duration
}

// run makes the change, and then pays for it, so that no lock is held during a wait.
func (a *attempt) run() error {
	a.gate.enter()
	err := a.apply()
	if a.change.done != nil {
		a.change.done(err)
	}

	if err != nil || a.change.removes {
		a.removeUnusedFolder()
	}
	a.gate.leave()

	a.share.Pay(a.pacing, a.work)
	return err
}

// apply reads the file and replaces it, with nobody else writing in between.
func (a *attempt) apply() error {
	if a.change.removes && !a.isOnDisk(a.name) {
		a.forgetLive(a.name)
		return nil
	}
	a.work += writeCost

	if a.gameLock != nil {
		if err := a.gameLock.acquire(); errors.Is(err, ErrOpenElsewhere) {
			return err
		}
	}
	if a.claimed {
		return a.replace()
	}

	writeLock := a.newLock(a.name + writeLockSuffix)
	if err := writeLock.acquireSoon(); err != nil {
		return err
	}
	err := a.replace()

	if a.liveChecksum(a.name) != 0 {
		writeLock.releaseKeepingFile()
	} else {
		writeLock.release()
	}
	return err
}

// replace needs the file to itself.
func (a *attempt) replace() (err error) {
	defer func() {
		if err != nil || !a.change.live {
			a.forgetLive(a.name)
		}
	}()

	content, existed, err := a.revised()
	switch {
	case err != nil:
		return err
	case a.change.removes:
		return a.unlink()
	case content == nil:
		return nil
	case existed, a.isOnDisk(a.name): // a broken link cannot be read
		return a.write(content, replaceFile)
	}
	return a.create(content)
}

// revised returns what the change makes of the file as it now is.
func (a *attempt) revised() (content []byte, existed bool, err error) {
	began := a.now()
	defer func() { a.work += a.now().Sub(began) }()

	old, err := a.readIfThere(a.name)
	if err != nil {
		return nil, false, err
	}

	if a.change.live {
		content, err = a.reviseLive(old)
	} else {
		content, err = a.change.revise(old, a.late)
	}

	if err == nil && len(content) > maxFileBytes {
		err = unreadable(errTooLarge)
	}
	if err != nil && !IsProblem(err) {
		err = Problem{Name: a.name, Err: err}
	}
	return content, old != nil, err
}

func (a *attempt) unlink() error {
	err := removeFile(a.path(a.name))
	if errors.Is(err, fs.ErrNotExist) {
		return nil // another copy was quicker
	}
	if err != nil {
		return err
	}

	a.quota.Give()
	return nil
}

func (a *attempt) create(content []byte) error {
	// A quota may limit how often it is asked, and a full disk must not use that up.
	if a.diskFailed.Load() {
		if err := checkSpace(a.dir, content); err != nil {
			return err
		}
		a.diskFailed.Store(false)
	}

	if err := a.quota.Take(); err != nil {
		return err
	}
	if err := a.write(content, WriteFile); err != nil {
		a.quota.Give()
		return err
	}

	a.afterCreate()
	return nil
}

// write tries the given way first.
func (a *attempt) write(content []byte, way func(dir, name string, content []byte) error) error {
	a.sweepOnce.Do(func() { removeAbandonedFiles(a.path(workDir)) })

	err := way(a.dir, a.name, content)
	if errors.Is(err, fs.ErrNotExist) {
		// Another session of the same player has just removed the folder, as empty.
		err = WriteFile(a.dir, a.name, content)
	}
	a.diskFailed.Store(err != nil)
	return err
}
