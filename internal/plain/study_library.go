package plain

import (
	"errors"

	"tictactoe/internal/analysis"
	"tictactoe/internal/command"
	"tictactoe/internal/library"
	"tictactoe/internal/phrase"
	"tictactoe/internal/screenio"
	"tictactoe/rules"
)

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

func (s *studying) tellLibrary() {
	position := s.board.Position
	if len(s.board.Library.Played) == 0 {
		s.out.say(phrase.NothingPlayed)
	}

	name := phrase.On(position.Variant(), s.out.numbering)
	for _, next := range s.board.Library.Played {
		s.out.sayf("%s: %s.", phrase.Capital(name(next.Move)), phrase.PlayedIn(position, next))
	}
}

// tellGames lists those in the library that went on with a move, or with any for the zero square.
func (s *studying) tellGames(move rules.Square) {
	const mostListed = 50

	s.listed = nil
	for _, next := range s.board.Library.Played {
		if move == next.Move || move == (rules.Square{}) {
			s.listed = append(s.listed, next.Games...)
		}
	}
	if len(s.listed) == 0 {
		s.out.say("No saved game goes on so.")
		return
	}

	for i, game := range s.listed[:min(len(s.listed), mostListed)] {
		s.out.sayf("%d. %s, %s: %s.", i+1, phrase.PlayersOf(game), phrase.When(game), phrase.Result(game))
	}
	if more := len(s.listed) - mostListed; more > 0 {
		s.out.sayf("There are %d more.", more)
	}
	s.out.say("To study one, type its number, as in: open 1")
}
