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
	// work is what the attempt has cost so far.
	work time.Duration
}

// run makes the change, and then pays for it, so that no lock is held during a wait.
func (a *attempt) run() error {
	err := a.apply()
	if a.change.done != nil {
		a.change.done(err)
	}

	if err != nil || a.change.removes {
		a.removeUnusedFolder()
	}
	a.share.Pay(a.pacing, a.work)
	return err
}

// apply reads the file and replaces it, with nobody else writing in between.
func (a *attempt) apply() error {
	if a.change.removes && !a.isOnDisk(a.name) {
		return nil
	}
	a.work += writeCost

	if a.gameLock != nil {
		if err := a.gameLock.acquire(); errors.Is(err, ErrOpenElsewhere) {
			return err
		}
	}
	writeLock := a.newLock(a.name + writeLockSuffix)
	if err := writeLock.acquireSoon(); err != nil {
		return err
	}
	defer writeLock.release()

	content, err := a.revised()
	switch {
	case err != nil:
		return err
	case a.change.removes:
		return a.unlink()
	case content == nil:
		return nil
	case a.isOnDisk(a.name):
		return a.write(content)
	}
	return a.create(content)
}

// revised returns what the change makes of the file as it now is.
func (a *attempt) revised() ([]byte, error) {
	began := a.now()
	defer func() { a.work += a.now().Sub(began) }()

	old, err := a.readIfThere(a.name)
	if err != nil {
		return nil, err
	}

	content, err := a.change.revise(old, a.late)
	if err == nil && len(content) > maxFileBytes {
		err = unreadable(errTooLarge)
	}
	if err != nil && !IsProblem(err) {
		err = Problem{Name: a.name, Err: err}
	}
	return content, err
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
	if a.diskFailed {
		if err := checkSpace(a.dir, content); err != nil {
			return err
		}
		a.diskFailed = false
	}

	if err := a.quota.Take(); err != nil {
		return err
	}
	if err := a.write(content); err != nil {
		a.quota.Give()
		return err
	}

	a.afterCreate()
	return nil
}

func (a *attempt) write(content []byte) error {
	a.sweepOnce.Do(func() { removeAbandonedFiles(a.path(workDir)) })

	err := WriteFile(a.dir, a.name, content)
	if errors.Is(err, fs.ErrNotExist) {
		// Another session of the same player has just removed the folder, as empty.
		err = WriteFile(a.dir, a.name, content)
	}
	a.diskFailed = err != nil
	return err
}
