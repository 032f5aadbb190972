package server

import (
	"context"
	"errors"
	"slices"
	"time"

	"tictactoe/internal/store"
)

// maxUnsavedStores bounds the players whose games wait in memory for the disk after they have left.
const maxUnsavedStores = 500

// closeStore writes what is left of a player's files. What the disk refuses is tried again later.
func (s *storage) closeStore(saves *store.Store) {
	err := saves.Close()
	if err == nil {
		return
	}

	if isDiskFailure(err) {
		s.keepUnsaved(saves)
		s.watch()
	} else {
		s.warnOfLoss(err)
	}
}

// isDiskFailure reports whether a failure is neither the file's own nor a limit's. If
// games that a limit refused could wait, one address could take all the places.
func isDiskFailure(err error) bool {
	isLimit := errors.Is(err, errStorageFull) || errors.Is(err, errManyNewFiles)
	return err != nil && !isLimit && !store.IsProblem(err)
}

func (s *storage) warnOfLoss(reason error) {
	s.log.Warn("a player's game was not saved", "reason", store.Cause(reason))
}

var errTooManyUnsaved = errors.New("too many others are waiting for the disk")

func (s *storage) keepUnsaved(saves *store.Store) {
	s.mu.Lock()
	defer s.mu.Unlock()

	if len(s.unsaved) >= maxUnsavedStores {
		s.warnOfLoss(errTooManyUnsaved)
		return
	}
	s.unsaved = append(s.unsaved, saves)
}

// watch has the outcome of saving checked, in the background.
func (s *storage) watch() {
	s.mu.Lock()
	defer s.mu.Unlock()

	s.unchecked = true
	if !s.watching {
		s.watching = true
		s.background.Go(s.checkWhileNeeded)
	}
}

func (s *storage) checkWhileNeeded() {
	for s.takeUnchecked() {
		s.checkUntilSaved()
	}
}

// takeUnchecked reports whether anything was saved since the last call. If not, the watch ends.
func (s *storage) takeUnchecked() bool {
	s.mu.Lock()
	defer s.mu.Unlock()

	s.watching = s.unchecked
	s.unchecked = false
	return s.watching
}

// checkUntilSaved returns once the disk has taken everything, or the storage
// closes. Of a run of failures it logs the first, and the end.
func (s *storage) checkUntilSaved() {
	var delay time.Duration
	for {
		roomsErr := s.Flush(context.Background()) // the rooms try again by themselves
		playersErr := s.retryUnsaved()
		s.logChange(&s.roomsFailing, roomsErr, "rooms")
		s.logChange(&s.playersFailing, playersErr, "players' games")
		logsErr := s.checkLogs()
		if !isDiskFailure(roomsErr) && playersErr == nil && logsErr == nil {
			return
		}

		delay = store.RetryDelay(delay)
		select {
		case <-time.After(delay):
		case <-s.closing:
			return
		}
	}
}

func (s *storage) logChange(failing *bool, err error, what string) {
	switch {
	case err != nil && !*failing:
		s.log.Warn(what+" are not being saved", "reason", store.Cause(err))
	case err == nil && *failing:
		s.log.Info(what + " are being saved again")
	}
	*failing = err != nil
}

// retryUnsaved tries each store that waits for the disk, and returns why one still does.
func (s *storage) retryUnsaved() error {
	s.mu.Lock()
	waiting := slices.Clone(s.unsaved)
	s.mu.Unlock()

	var failure error
	for _, saves := range waiting {
		err := saves.Close()
		if isDiskFailure(err) {
			failure = err
			continue
		}

		if err != nil {
			s.warnOfLoss(err)
		}
		s.forgetUnsaved(saves)
	}
	return failure
}

func (s *storage) forgetUnsaved(saves *store.Store) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.unsaved = slices.DeleteFunc(s.unsaved, func(other *store.Store) bool { return other == saves })
}
