package plain

import (
	"strings"
	"time"

	"tictactoe/internal/analysis"
	"tictactoe/internal/command"
	"tictactoe/internal/flow"
	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/internal/store"
	"tictactoe/internal/terminal"
	"tictactoe/internal/work"
	"tictactoe/rules"
)

// studying is the activity of an analysis board. Its words are in study_words.go.
type studying struct {
	out *output
	// noBoard is [Console.NoBoard].
	noBoard bool

	board *analysis.Board
	names match.BySeat[string]
	// listed is the games that the library has last listed, and listedFrom the position that they went through.
	listed     []*store.Summary
	listedFrom rules.Game
	// under is the activity that goes on afterwards, if any. Its clock runs meanwhile.
	under activity

	// unsaved is why saving fails, while it does.
	unsaved error
}

func (s *studying) status() status {
	ended := s.under != nil && s.under.status().over
	return status{position: s.board.Position, ownTurn: true, studying: true, endless: true, over: ended}
}

// knows has the words of a game that only tell something.
func (s *studying) knows(id command.ID) bool {
	switch id {
	case command.Threats, command.Board, command.LastMove, command.Row, command.Marks, command.Exit, command.Help:
		return true
	}
	return false
}

func (s *studying) announceTurn(time.Time) {}

func (s *studying) step(event work.Event, now time.Time) []work.Effect {
	if asked, ok := event.(flow.Asked); ok {
		return s.moved(s.board.Play(asked.Square))
	}

	if s.under != nil {
		return append(s.board.Take(event), s.under.step(event, now)...)
	}
	s.unsaved = s.out.checkSaves(s.unsaved, event, now)
	return s.board.Take(event)
}

// moved says where a request has led, or why it was refused.
func (s *studying) moved(effects []work.Effect, refusal error) []work.Effect {
	if refusal != nil {
		s.out.say(phrase.Refusal(refusal, s.out.namer(s.board.Position)))
		return nil
	}
	s.tellPosition()
	return effects
}

func (s *studying) tellHeading() {
	game := s.board.Game
	heading := "Analysis board. " + phrase.Terms(game.Terms()) + "."
	if !game.Analysis {
		heading = s.names[game.First] + " v " + s.names[game.First.Other()] + ". " + phrase.Terms(game.Terms()) + "."
	}

	s.out.say(strings.TrimSpace(heading + " " + phrase.Afterword(game, s.names)))
	if s.board.Problem != nil {
		s.out.say(terminal.Printable(s.board.Problem.Error()))
	}
	if s.board.FileSetAside {
		s.out.say(phrase.FileSetAside)
	}
	s.out.say("Give a square to try it, or lines for the engine's best, or help.")
	s.tellPosition()
}

// tellPosition gives the board, where it lies in the tree, and what has been said of it.
func (s *studying) tellPosition() {
	board := s.board
	position := board.Position
	name := s.out.namer(position)
	if !s.noBoard {
		s.out.sayBoard(position)
	}

	where := ""
	if !board.InGame() && !board.Game.Analysis {
		where = ", in a variation"
	}
	status := phrase.Status(match.New(position, match.Host).Round)
	played := phrase.Played(position, name)
	s.out.sayf("Move %d of %d%s. %s %s.", position.Len(), board.Line.Len(), where, played, status)

	if mistake, ok := board.Mistake(); ok {
		s.out.say(phrase.JudgedMove(mistake, s.names, name))
	}
	if comment := board.Tree.Comment(position); comment != "" {
		s.out.say("Comment: " + comment)
	}
	if next := board.Tree.Next(position); len(next) > 1 {
		s.out.sayf("Tried from here: %s.", listSquares(next, name))
	}
}

// tellMoves lists the line that is followed, with the comments and the variations that leave it.
func (s *studying) tellMoves() {
	board := s.board
	name := phrase.Briefly(board.Line.Variant(), s.out.numbering)
	comments := board.Tree.Comments(board.Line)
	variations := board.Variations()

	tellVariationsTo := func(number int) {
		for len(variations) > 0 && variations[0].Start.Len() <= number {
			s.out.sayf("  Or %d. %s", variations[0].Start.Len(), name.List(variations[0].Moves(), " "))
			variations = variations[1:]
		}
	}

	if board.Line.Len() == 0 {
		s.out.say("No move has been played.")
	}
	for n, move := range board.Line.Moves() {
		s.out.sayf("%d. %s %s", n+1, board.Line.At(move), name(move))
		if comments[n] != "" {
			s.out.say("  Comment: " + strings.ReplaceAll(comments[n], "\n", "\n    "))
		}
		tellVariationsTo(n + 1)
	}
	tellVariationsTo(board.Line.Len() + 1)
}
