package cli

import (
	"fmt"
	"slices"

	"tictactoe/internal/phrase"
	"tictactoe/internal/record"
	"tictactoe/internal/store"
)

// mostOfEachKind bounds the errors that a summary quotes, and its notes.
const mostOfEachKind = 20

// importSummary collects what an import has to say, in bounded memory.
type importSummary struct {
	errors  []string
	refused int

	notes []repeatedNote
	// otherNotes counts those for which there was no room.
	otherNotes int
}

// repeatedNote is a note, the first game that had it, and how many did.
type repeatedNote struct {
	text  string
	first place
	games int
}

// place is a file, or one of its games.
type place struct {
	path      string
	game      int
	ofSeveral bool
}

func (p place) String() string {
	if !p.ofSeveral {
		return p.path
	}
	return fmt.Sprintf("%s, game %d", p.path, p.game)
}

func (s *importSummary) refuse(reason string) {
	s.refused++
	if len(s.errors) < mostOfEachKind {
		s.errors = append(s.errors, reason)
	}
}

func (s *importSummary) addNotes(at place, texts []string) {
	for _, text := range texts {
		i := slices.IndexFunc(s.notes, func(note repeatedNote) bool { return note.text == text })
		switch {
		case i >= 0:
			s.notes[i].games++
		case len(s.notes) < mostOfEachKind:
			s.notes = append(s.notes, repeatedNote{text: text, first: at, games: 1})
		default:
			s.otherNotes++
		}
	}
}

// lines has the errors first.
func (s *importSummary) lines() []string {
	lines := slices.Clone(s.errors)
	if unquoted := s.refused - len(s.errors); unquoted > 0 {
		lines = append(lines, fmt.Sprintf("and %d more could not be read", unquoted))
	}

	for _, note := range s.notes {
		where := note.first.String()
		if note.games > 1 {
			where += fmt.Sprintf(" and %d more", note.games-1)
		}
		lines = append(lines, where+": "+note.text)
	}
	if s.otherNotes > 0 {
		lines = append(lines, "and "+phrase.Count(s.otherNotes, "other note"))
	}
	return lines
}

// importNotes words what was assumed or left out in adding a game, so that games alike have notes alike.
func importNotes(r record.Record, game store.Game) []string {
	var kept []record.Note
	for _, note := range r.Notes {
		switch note.(type) {
		case record.ResultNotOnBoard:
			if r.Game.Over() { // for any other game, the file's result stands
				kept = append(kept, record.OtherResultOnBoard)
			}
		case record.MovesAfterPass:
			kept = append(kept, record.ReadUpToPass)
		default:
			kept = append(kept, note)
		}
	}

	notes := phrase.FileNotes(record.Record{Notes: kept}, phrase.FromFile)
	for _, name := range game.Opponent.Friends {
		if len(name) > store.MaxNameBytes {
			note := fmt.Sprintf("the name that begins %.24q is cut to %d bytes", name, store.MaxNameBytes)
			notes = append(notes, note)
		}
	}
	return notes
}
