package model

import (
	tea "charm.land/bubbletea/v2"

	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/internal/record"
	"tictactoe/internal/screenio"
	"tictactoe/internal/work"
)

// copyText sets the clipboard of the player's own terminal, also over SSH (OSC 52).
func copyText(what, text string) reply {
	return reply{
		clipboard: text,
		notice:    calm(what + " is on your clipboard, if your terminal allows that."),
	}
}

func copyMoves(app appState, round match.Round) reply {
	var noNames [2]string
	game := record.Of(round, noNames)
	text, _, _ := record.Write(game, record.List, app.preferences.numbering) // a list holds any game
	return copyText("The move list", text)
}

// pasteGame asks for a pasted text to be read as a game.
func pasteGame(app appState, text string) reply {
	return reply{paste: &screenio.ReadGame{Text: text, Numbering: app.preferences.numbering}}
}

// pasteAnswer is the message that says what came of reading a paste.
type pasteAnswer struct {
	event work.Event
	// screenSerial is the model's when the text was pasted.
	screenSerial int
}

func (m *Model) readPaste(effect screenio.ReadGame) {
	task := m.runner.Start(effect)
	serial := m.screenSerial
	m.queue(func() tea.Msg {
		return pasteAnswer{event: task(), screenSerial: serial}
	})
}

// takePasteAnswer gives a game to the screen on which it was pasted, unless the
// player has left that. A failure is told on any screen.
func (m *Model) takePasteAnswer(a pasteAnswer) {
	switch event := a.event.(type) {
	case screenio.GameRead:
		if a.screenSerial == m.screenSerial {
			m.carryOut(m.top().gamePasted(event.Record))
		}
	case screenio.GameUnread:
		m.notice = warning(whyUnread(event.Cause))
	}
}

// whyUnread is a sentence on why a paste is no game. It gives the whole error,
// since an illegal move in a paste is not one that the player has just tried.
func whyUnread(cause error) string {
	return phrase.AsSentence(phrase.FileError(cause, phrase.FromPaste))
}
