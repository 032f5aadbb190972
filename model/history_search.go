package model

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"tictactoe/internal/command"
	"tictactoe/internal/movelist"
)

// takesText is always true, so that a search needs no key to begin it.
func (s *historyScreen) takesText() bool { return true }

// editSearch takes a key or a paste.
func (s *historyScreen) editSearch(app appState, edit tea.Msg) reply {
	if paste, ok := edit.(tea.PasteMsg); ok && mayBeGame(paste.Content) {
		return pasteGame(app, paste.Content)
	}

	// No search begins with these, so they keep their usual meaning.
	if key, ok := edit.(tea.KeyPressMsg); ok && s.search.empty() {
		switch key.Text {
		case command.Help.Spec().Keys[0]:
			return reply{dialog: newHelpDialog(s.help(app), s.commands(app))}
		case " ":
			return s.handle(app, intent{command: command.OpenGame})
		case "/":
			return reply{}
		}
	}

	before := s.search.text()
	s.search.edit(edit)
	if s.search.text() != before {
		s.find()
	}
	return reply{}
}

func (s *historyScreen) find() {
	s.games = s.catalogue.Find(s.search.text())
	s.selected = 0
}

// mayBeGame tells a pasted game from a few words to search for.
func mayBeGame(text string) bool {
	text = strings.TrimSpace(text)
	moves, _ := movelist.Parse(text)

	isFile := len(text) > longestSearch || strings.ContainsAny(text, "\n\r[<{")
	isList := len(moves) > 1 || strings.HasPrefix(text, "1.")
	return isFile || isList || strings.Contains(text, "://")
}
