package plain

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"tictactoe/internal/analysis"
	"tictactoe/internal/coach"
	"tictactoe/internal/command"
	"tictactoe/internal/flow"
	"tictactoe/internal/library"
	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/internal/screenio"
	"tictactoe/internal/store"
	"tictactoe/internal/work"
	"tictactoe/rules"
)

// usualEffort takes about a second, and gives a script the same lines each time.
var usualEffort = analysis.Effort{Nodes: 1_000_000}

// study makes a board the activity. If another was, that is left for good.
func (d *dialogue) study(board *analysis.Board, names match.BySeat[string]) {
	under := d.activity
	if earlier, ok := under.(*studying); ok {
		under = earlier.under
	}

	s := &studying{out: d.out, noBoard: d.game.noBoard, board: board, names: names, under: under}
	d.activity = s
	d.doAll(board.Resume())
	s.tellHeading()
}

func (d *dialogue) studySaved(game store.Game) {
	d.study(analysis.Of(game, d.out.numbering), phrase.Names(game.Opponent))
}

// studyOpenGame also adds the forced win that a hint has named, for the player to step through.
func (d *dialogue) studyOpenGame() error {
	state := d.game.state
	if state.InRoom() {
		return flow.ErrHelpInRoom
	}

	board := analysis.OfOpen(state, namesIn(state), d.out.numbering)
	if len(state.Hint.Line) > 1 {
		saving, err := board.Follow(state.Game, state.Hint.Line)
		if err != nil {
			return err
		}
		d.doAll(saving)
	}
	d.study(board, namesIn(state))
	return nil
}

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
		seconds, err := numberIn(strings.TrimSuffix(argument, "s"), 1, int(analysis.LongestThought.Seconds()), command.Engine)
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
	d.out.write(Review(s.board.Review, d.out.numbering))
	return nil
}

// lookUp has the library find the position, for as long as it takes to tell of it.
func (d *dialogue) lookUp(s *studying, tell func()) {
	d.doAll(s.board.SwitchLibrary())
	tell()
	d.doAll(s.board.SwitchLibrary())
}

func (d *dialogue) listGames(s *studying, argument string) error {
	var move rules.Square
	if argument != "" {
		typed, err := rules.ParseSquare(argument)
		if err != nil {
			return err
		}
		move = d.out.numbering.Convert(s.board.Position.Variant(), typed)
	}

	d.lookUp(s, func() { s.tellGames(move) })
	s.listedFrom = s.board.Position
	return nil
}

func (d *dialogue) openListed(s *studying, argument string) error {
	if len(s.listed) == 0 {
		return errors.New("no games have been listed yet; type games")
	}
	number, err := numberIn(argument, 1, len(s.listed), command.OpenGame)
	if err != nil {
		return err
	}
	listed := s.listed[number-1]

	switch answer := d.answerTo(screenio.LoadGame{ID: listed.ID}).(type) {
	case screenio.GameLoaded:
		board := analysis.Of(answer.Game, d.out.numbering)
		board.SeekInGame(library.MovesTo(listed, s.listedFrom))
		d.study(board, phrase.Names(answer.Game.Opponent))
	case screenio.Refused:
		return answer.Cause
	}
	return nil
}

// setUp begins a new board from the position, as some words change it.
func (d *dialogue) setUp(s *studying, argument string) error {
	variant := s.board.Position.Variant()
	setup, err := changeSetup(s.board.Position.Position(), argument, func(typed rules.Square) rules.Square {
		return d.out.numbering.Convert(variant, typed)
	})
	if err != nil {
		return err
	}

	start, err := rules.NewFrom(variant, setup)
	if err != nil {
		return err
	}
	d.studySaved(store.NewAnalysis(start))
	return nil
}

// changeSetup reads words such as "o h8 i9 x j10 empty g7 turn x", in which "clear" empties the board.
func changeSetup(setup rules.Setup, text string, convert func(rules.Square) rules.Square) (rules.Setup, error) {
	marks := map[string]rules.Mark{"o": rules.O, "x": rules.X, "empty": rules.None}
	usage := errors.New("give marks and their squares, as in: setup clear o h8 i9 x j10 empty g7 turn x")
	if text == "" {
		return setup, usage
	}

	subject := ""
	for word := range strings.FieldsSeq(strings.ToLower(text)) {
		mark, isMark := marks[word]
		_, placing := marks[subject]
		square, notSquare := rules.ParseSquare(word)

		switch {
		case word == "clear":
			setup = rules.Setup{}
		case isMark && subject == "turn":
			setup.Turn = mark
			subject = ""
		case isMark, word == "turn":
			subject = word
		case placing && notSquare == nil:
			setup = setup.With(convert(square), marks[subject])
		default:
			return setup, fmt.Errorf("%s has no place there; %w", strconv.Quote(excerpt(word)), usage)
		}
	}
	return setup, nil
}

// leaveStudy goes back to the game from which the board was opened, or else ends the dialogue.
func (d *dialogue) leaveStudy(s *studying) {
	if s.under == nil {
		d.quit = true
		return
	}

	d.do(screenio.Stop{})
	d.activity = s.under
	d.out.say("Back to the game.")
	if !s.noBoard {
		d.out.sayBoard(s.under.status().position)
	}
	d.game.announced = false
}

func (d *dialogue) tellStudyHelp() {
	for _, id := range command.InStudy.Commands() {
		d.out.sayf("%s: %s.", id.Spec().StudyWords[0], id.Spec().StudyHelp)
	}
}
