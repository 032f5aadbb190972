package model

import (
	"context"
	"fmt"

	tea "charm.land/bubbletea/v2"

	"tictactoe/internal/phrase"
	"tictactoe/internal/store"
)

// save keeps the game as it now stands. Saving only queues, so it happens here
// and not in a command, which would be abandoned on exit.
func (p *play) save() tea.Cmd {
	if p.online == nil {
		p.journal.Note(p.state.Round)
	} else if own, plays := p.sides.Only(); plays {
		p.app.store.Save(p.online.Stored.Game(own))
	}
	return p.app.checkSaves()
}

// checkSaves warns if the saves so far fail. Play goes on either way.
func (m *Model) checkSaves() tea.Cmd {
	saves := m.store
	return m.await(&m.saving, func(ctx context.Context) continuation {
		err := saves.Flush(ctx)
		return func() tea.Cmd {
			if err != nil && !m.unsaved {
				m.warn(phrase.NotSaved(store.Cause(err)))
			}
			m.unsaved = err != nil
			return nil
		}
	})
}

// loadGames reads the store in the background, so that no number of saved games
// delays a frame.
func (m *Model) loadGames(then func(games []store.Game)) tea.Cmd {
	saves := m.store
	return m.await(&m.working, func(ctx context.Context) continuation {
		games, problems := saves.Games(ctx)
		return func() tea.Cmd {
			then(games)
			if len(problems) > 1 {
				m.warn(fmt.Sprintf("%d saved files cannot be read and were left alone; tictactoe history names them.", len(problems)))
			} else if len(problems) == 1 {
				m.warnAbout(problems[0])
			}
			return nil
		}
	})
}

// warnAbout shows an error that starts with the name of a file, which must keep its case.
func (m *Model) warnAbout(problem error) { m.warn(phrase.Printable(problem.Error())) }
