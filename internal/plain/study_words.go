package plain

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"tictactoe/internal/analysis"
	"tictactoe/internal/coach"
	"tictactoe/internal/command"
	"tictactoe/internal/phrase"
	"tictactoe/internal/work"
	"tictactoe/rules"
)

// usualEffort takes about a second, and gives a script the same lines each time.
var usualEffort = analysis.Effort{Nodes: 1_000_000}

// parseStudyWord returns the command that a line is on an analysis board, if any, and its argument as typed.
func (d *dialogue) parseStudyWord(text string) (command.ID, string) {
	if !d.activity.status().studying {
		return command.None, ""
	}
	word, argument, _ := strings.Cut(text, " ")
	return command.InStudy.Named(strings.ToLower(word)), strings.TrimSpace(argument)
}

// studyWord obeys a word of the analysis board.
func (d *dialogue) studyWord(id command.ID, argument string) error {
	s, _ := d.activity.(*studying)
	board := s.board

	switch id {
	case command.TakeBack, command.GoOn:
		d.doAll(s.moved(board.Seek(board.Position.Len()+id.Step()), nil))
	case command.GoTo:
		return d.goToMove(s, argument)
	case command.BackToGame:
		d.doAll(s.moved(board.BackToGame(), nil))
	case command.NextVariation:
		d.doAll(s.moved(board.OtherMove(1)))
	case command.ShowWin:
		d.doAll(s.moved(board.ShowWin()))
	case command.DeleteLine:
		d.doAll(s.moved(board.Delete()))
	case command.Variations:
		s.tellMoves()
	case command.Promote:
		effects, err := board.Promote()
		return d.confirm(effects, err, phrase.Promoted(board.Game.Analysis))
	case command.Comment:
		return d.comment(s, argument)
	case command.Engine:
		return d.think(s, argument)
	case command.PlayLine:
		return d.playLine(s, argument)
	case command.Review:
		return d.review(s)
	case command.Library:
		d.lookUp(s, s.tellLibrary)
	case command.LibraryGames:
		return d.listGames(s, argument)
	case command.OpenGame:
		return d.openListed(s, argument)
	case command.Edit:
		return d.setUp(s, argument)
	case command.Back:
		d.leaveStudy(s)
	}
	return nil
}

// confirm does the work of a request that has been granted, and says so.
func (d *dialogue) confirm(effects []work.Effect, refusal error, text string) error {
	if refusal != nil {
		return refusal
	}
	d.out.say(text)
	d.doAll(effects)
	return nil
}

// numberIn reads a word's argument, or says how to give one.
func numberIn(argument string, least, most int, id command.ID) (int, error) {
	number, ok := rules.ParseNumber(argument)
	if !ok || number < least || number > most {
		return 0, fmt.Errorf("give %s a number from %d to %d", id.Spec().StudyWords[0], least, most)
	}
	return number, nil
}

func (d *dialogue) goToMove(s *studying, argument string) error {
	number, err := numberIn(argument, 0, s.board.Line.Len(), command.GoTo)
	if err != nil {
		return err
	}
	d.doAll(s.moved(s.board.Seek(number), nil))
	return nil
}

func (d *dialogue) comment(s *studying, text string) error {
	switch text {
	case "":
		return errors.New("give the comment after the word, or a dash to remove it")
	case "-":
		effects, err := s.board.SetComment("")
		return d.confirm(effects, err, "The comment is removed.")
	}

	effects, err := s.board.SetComment(text)
	return d.confirm(effects, err, "The comment is kept.")
}

func (d *dialogue) think(s *studying, argument string) error {
	effort := usualEffort
	if argument != "" {
		longest := int(analysis.LongestThought.Seconds())
		seconds, err := numberIn(strings.TrimSuffix(argument, "s"), 1, longest, command.Engine)
		if err != nil {
			return err
		}
		effort = analysis.Effort{Time: time.Duration(seconds) * time.Second}
	}

	effects, err := s.board.Think(effort)
	if err != nil {
		return err
	}
	d.doAll(effects)

	if s.board.Engine.Withheld {
		return coach.ErrWithheld
	}
	d.out.write(Lines(s.board.Position, s.board.Engine.Lines, d.out.numbering))
	return nil
}

func (d *dialogue) playLine(s *studying, argument string) error {
	lines := s.board.Engine.Lines
	if len(lines) == 0 {
		return errors.New("there are no lines for this position yet; type lines")
	}
	number, err := numberIn(argument, 1, len(lines), command.PlayLine)
	if err != nil {
		return err
	}

	d.doAll(s.moved(s.board.Follow(s.board.Position, lines[number-1].Line)))
	return nil
}

func (d *dialogue) review(s *studying) error {
	if s.board.Game.Analysis {
		return errors.New("an analysis board has no game to review; type lines")
	}

	d.doAll(s.board.StartReview())
	if s.board.Review.Withheld() {
		return coach.ErrWithheld
	}

	text := Review{
		Review:         s.board.Review,
		Game:           s.board.Game,
		Names:          s.names,
		Numbering:      d.out.numbering,
		PuzzlesCommand: d.puzzlesCommand,
	}
	d.out.write(text.String())
	return nil
}

func (d *dialogue) tellStudyHelp() {
	for _, id := range command.InStudy.Commands() {
		d.out.sayf("%s: %s.", id.Spec().StudyWords[0], id.Spec().StudyHelp)
	}
}
