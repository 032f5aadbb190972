package store

import (
	"time"

	"tictactoe/internal/match"
	"tictactoe/internal/study"
	"tictactoe/rules"
)

// Summary is what lists and searches need of a saved game. Having one takes no
// playing through its moves, which is most of the work of reading a game.
type Summary struct {
	ID       ID
	Updated  time.Time
	Opponent Opponent
	Source

	Rows, Columns int
	Rules         rules.RuleSet
	Opening       match.Opening
	Clock         match.Clock

	// Setup is the zero value for a game from the empty board.
	Setup rules.Setup
	Moves Moves

	// Result is the game's own, or else the one that its file records. A game that was called off has none.
	Result    study.Result
	CalledOff bool
	HelpedWin bool
	// HostMark is what the store's owner played, or Player 1.
	HostMark rules.Mark
}

// Summary returns what lists need of the game.
func (g Game) Summary() Summary {
	variant := g.Game.Variant()
	s := Summary{
		ID:        g.ID,
		Updated:   g.Updated,
		Opponent:  g.Opponent,
		Source:    g.Source,
		Rows:      variant.Rows(),
		Columns:   variant.Columns(),
		Rules:     variant.Rules(),
		Opening:   g.Opening,
		Clock:     g.Clock,
		Moves:     PackMoves(g.Game.Moves()),
		Result:    g.Result(),
		CalledOff: g.Ending == match.CalledOff,
		HelpedWin: g.HelpedWin(),
		HostMark:  g.Mark(match.Host),
	}
	if g.Game.HasSetup() {
		s.Setup = g.Game.Rewind(0).Position()
	}
	return s
}

// Variant returns the game's board and rules.
func (s *Summary) Variant() rules.Variant {
	variant, _ := rules.NewVariant(s.Rows, s.Columns) // they are those of a game
	return variant.WithRules(s.Rules)
}

// Terms returns what the game was played under.
func (s *Summary) Terms() match.Terms {
	return match.Terms{Variant: s.Variant(), Opening: s.Opening, Clock: s.Clock}
}

// Board plays through the moves, and returns the last position as a numbering has it.
func (s *Summary) Board(numbering rules.Numbering) rules.Game {
	game, _ := rules.NewFrom(s.Variant(), s.Setup)
	for n := range s.Moves.Len() {
		game, _ = game.PlayOrLose(s.Moves.At(n))
	}

	if s.turnsUnder(numbering) {
		return study.Flip(game)
	}
	return game
}

// Played returns the day that the game's file records, or else the time of its last change.
func (s *Summary) Played() time.Time {
	if day, ok := s.Day(); ok {
		return day
	}
	return s.Updated
}

// Over reports whether the game has ended, on the board or off it.
func (s *Summary) Over() bool { return s.Result != "" || s.CalledOff }

// HostWon reports whether the store's owner has won, or Player 1.
func (s *Summary) HostWon() bool { return s.Result.Winner() == s.HostMark }

// HasSetup reports whether the game starts from anything but an empty board and the usual turn.
func (s *Summary) HasSetup() bool { return s.Setup.Turn != rules.None }

// Resumable reports whether the game can be played on from the store.
func (s *Summary) Resumable() bool { return s.Opponent.resumeRefusal(s.Over()) == nil }

// UnfinishedOnline reports whether the game can go on only in its room.
func (s *Summary) UnfinishedOnline() bool { return s.Opponent.isInRoom() && !s.Over() }

// UnfinishedInvited reports whether the game can go on with a new invitation.
func (s *Summary) UnfinishedInvited() bool { return s.Opponent.invitationRefusal(s.Over()) == nil }

// Moves is a list of squares in two bytes each: the row, and then the column.
type Moves string

// PackMoves returns some squares of a board as Moves.
func PackMoves(squares []rules.Square) Moves {
	packed := make([]byte, 0, 2*len(squares))
	for _, square := range squares {
		packed = append(packed, byte(square.Row), byte(square.Column))
	}
	return Moves(packed)
}

// Len counts the moves.
func (m Moves) Len() int { return len(m) / 2 }

// At returns the move that follows the first n.
func (m Moves) At(n int) rules.Square {
	return rules.Square{Row: int(m[2*n]), Column: int(m[2*n+1])}
}

// IsFromAFile reports whether the game was imported, and is no analysis board.
func (s *Summary) IsFromAFile() bool { return s.Opponent.Imported && !s.Analysis }
