package model

import (
	"fmt"
	"strings"

	"tictactoe/internal/command"
	"tictactoe/internal/phrase"
	"tictactoe/internal/study"
	"tictactoe/view"
)

// annotate takes an intent if it is about a comment, or changes the variations that there are.
func (s *reviewScreen) annotate(app appState, in intent) (_ reply, taken bool) {
	switch in.command {
	case command.Comment:
		s.pause()
		return reply{dialog: s.commentDialog(app, s.board.Tree.Comment(s.board.Position))}, true
	case command.KeepComment:
		return s.keepComment(app, strings.ReplaceAll(in.text, lineEndSign, "\n")), true
	case command.Promote:
		effects, err := s.board.Promote()
		r := s.outcome(app, effects, err)
		if err == nil {
			r.notice = calm(phrase.Promoted(s.board.Game.Analysis))
		}
		return r, true
	case command.DeleteLine:
		return s.deleteLine(app, in.confirmed), true
	}
	return reply{}, false
}

// keepComment hands back a text that is refused, so that it need not be typed again.
func (s *reviewScreen) keepComment(app appState, text string) reply {
	effects, err := s.board.SetComment(text)
	if err == nil {
		return reply{effects: effects}
	}

	again := s.commentDialog(app, text)
	again.title = phrase.Sentence(err)
	return reply{dialog: again}
}

// deleteLine asks first, unless only one bare move is lost.
func (s *reviewScreen) deleteLine(app appState, confirmed bool) reply {
	s.pause()
	position := s.board.Position
	hasMore := len(s.board.Tree.Next(position)) > 0 || s.board.Tree.Comment(position) != ""

	if hasMore && !confirmed && !s.board.InGame() {
		question := fmt.Sprintf("Do you want to delete move %d, %s, and all that goes with it?",
			position.Len(), app.namer(position)(position.Last()))
		return reply{dialog: newConfirmDialog(command.DeleteLine, question)}
	}

	effects, err := s.board.Delete()
	return s.outcome(app, effects, err)
}

// lineEndSign stands for a line end while a comment is edited, since the field has only one line.
const lineEndSign = "¶"

// commentDialog edits a comment. It shows all of one that is longer than the field.
type commentDialog struct{ *textDialog }

func (s *reviewScreen) commentDialog(app appState, comment string) commentDialog {
	title := "Comment on the start"
	if position := s.board.Position; position.Len() > 0 {
		title = fmt.Sprintf("Comment on move %d, %s", position.Len(), app.namer(position)(position.Last()))
	}

	choices := []command.ID{command.KeepComment, command.Cancel}
	return commentDialog{&textDialog{
		choiceDialog: &choiceDialog{title: title, choices: choices},
		label:        "Text",
		editor:       newTextEditor(strings.ReplaceAll(comment, "\n", lineEndSign), study.MaxCommentBytes),
		answer:       command.KeepComment,
		mayBeEmpty:   true,
	}}
}

func (d commentDialog) commands() []command.ID {
	scrollKeys := []command.ID{command.Up, command.Down, command.PageUp, command.PageDown}
	return append(d.textDialog.commands(), scrollKeys...)
}

func (d commentDialog) describe(app appState) *view.Dialog {
	const fitsTheField = 24

	described := d.textDialog.describe(app)
	if text := d.editor.text(); len(text) > fitsTheField {
		described.Text = strings.Split(text, lineEndSign)
	}
	return described
}
