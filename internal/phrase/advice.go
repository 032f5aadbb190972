package phrase

import (
	"fmt"
	"math"
	"strings"

	"tictactoe/internal/coach"
	"tictactoe/internal/command"
	"tictactoe/internal/engine"
	"tictactoe/internal/flow"
	"tictactoe/internal/match"
	"tictactoe/internal/practice"
	"tictactoe/rules"
)

// Namer is a face's way to name a square.
type Namer func(rules.Square) string

// On returns the full screen's way to name the squares of a board.
func On(v rules.Variant) Namer { return func(s rules.Square) string { return Square(v, s) } }

// List names some squares.
func (name Namer) List(squares []rules.Square, between string) string {
	names := make([]string, len(squares))
	for i, s := range squares {
		names[i] = name(s)
	}
	return strings.Join(names, between)
}

// shape names what a move makes, if it is worth a name.
func shape(v rules.Variant, t engine.Threat) string {
	if v.IsClassic() {
		return map[engine.Threat]string{engine.MakesFour: "two in a line", engine.MakesOpenFour: "a fork", engine.MakesFive: "three in a row"}[t]
	}
	return map[engine.Threat]string{
		engine.MakesTwos: "two lines to build on", engine.MakesThree: "a three", engine.MakesOpenThree: "an open three", engine.MakesThreePlus: "an open three",
		engine.MakesTwoThrees: "two open threes at once", engine.MakesFour: "a four", engine.MakesFourPlus: "a four",
		engine.MakesFourThree: "a four and an open three at once", engine.MakesOpenFour: "two ways to five", engine.MakesFive: "five",
	}[t]
}

// threat names what stands on the board, when the next move would make something.
func threat(v rules.Variant, four bool) string {
	if four {
		return shape(v, engine.MakesFour)
	}
	return shape(v, engine.MakesOpenThree)
}

// Percent writes a share.
func Percent(share float64) string { return fmt.Sprintf("%.0f%%", math.Round(100*share)) }

// Hint gives the open game's hint, with its reason.
func Hint(s flow.State, name Namer) string {
	switch h := s.Hint; {
	case h.Kind != match.Move:
		choice := map[match.Kind]command.ID{match.TakeO: command.TakeO, match.TakeX: command.TakeX, match.PlaceMore: command.PlaceMore}[h.Kind]
		return "Hint: " + choice.Spec().Label + " (it looks best)."
	case s.Stage() != match.Playing:
		return "Hint: " + name(h.Square) + " (leads to an even start)."
	default:
		return "Hint: " + name(h.Square) + " (" + reason(h, s.Game) + ")."
	}
}

func reason(h coach.Hint, game rules.Game) string {
	v, other := game.Variant(), game.Turn().Opponent()
	makes := shape(v, h.Makes)
	switch {
	case h.WinIn == 1:
		return "wins"
	case h.LossIn > 0:
		return fmt.Sprintf("the game is lost: %s has a forced win in %d, whatever you play", other, h.LossIn)
	case h.WinIn > 0 && h.Makes >= engine.MakesOpenThree:
		return fmt.Sprintf("makes %s, a forced win in %d", makes, h.WinIn)
	case h.WinIn > 0:
		return fmt.Sprintf("begins a forced win in %d", h.WinIn)
	case h.Defends:
		return "blocks " + threat(v, h.Faces == engine.MakesFive)
	case h.Takes > h.Makes && h.Takes >= engine.MakesOpenThree:
		return fmt.Sprintf("%s could make %s there", other, shape(v, h.Takes))
	case makes != "":
		return "makes " + makes
	case v.IsClassic():
		return "keeps the draw"
	}
	return "a quiet move; the search puts your chances at " + Percent(h.Chance)
}

// Threats says each side's most urgent threats, and where they are answered or carried on.
func Threats(game rules.Game, threats []coach.Threat, name Namer) string {
	var said []string
	for _, t := range threats {
		verb := "Answer"
		if t.Mark == game.Turn() {
			verb = "Carry it on"
		}
		if said = append(said, fmt.Sprintf("%s has %s.", t.Mark, threat(game.Variant(), t.Four))); t.Answers == nil {
			said = append(said, "No one move stops it.")
		} else {
			said = append(said, fmt.Sprintf("%s at %s.", verb, name.List(t.Answers, " or ")))
		}
	}
	return strings.Join(said, " ")
}

// Mistake says in one sentence what was wrong with the move that was played in a position.
// Only what is proved is said as a fact.
func Mistake(position rules.Game, a coach.Assessment, name Namer) string {
	v, own, other, better := position.Variant(), position.Turn(), position.Turn().Opponent(), name(a.Move)
	switch {
	case a.WinIn == 1:
		return better + " would have won at once."
	case a.WinIn > 0:
		return fmt.Sprintf("%s would have forced a win in %d.", better, a.WinIn)
	case a.LossIn > 0:
		return fmt.Sprintf("The game was already lost, but %s holds out longer.", better)
	case a.OpponentWinIn > 0 && a.ReplyMakes >= engine.MakesTwoThrees && a.ReplyMakes != engine.MakesFour && a.ReplyMakes != engine.MakesFourPlus:
		return fmt.Sprintf("This let %s make %s. Better was %s.", other, shape(v, a.ReplyMakes), better)
	case a.OpponentWinIn > 0:
		return fmt.Sprintf("This gave %s a forced win in %d. Better was %s.", other, a.OpponentWinIn, better)
	}
	return fmt.Sprintf("This seems to cost %s much of its chances. %s looks better.", own, better)
}

// Chance says how a position stands.
func Chance(position rules.Game, a coach.Assessment) string {
	switch turn := position.Turn(); {
	case a.WinIn > 0:
		return fmt.Sprintf("%s has a forced win in %d.", turn, a.WinIn)
	case a.LossIn > 0:
		return fmt.Sprintf("%s has a forced win in %d.", turn.Opponent(), a.LossIn)
	case position.Variant().IsClassic():
		return "With best play it is a draw."
	}
	return "O's chances look like " + Percent(a.Chance) + "."
}

// Prospect says in a few words how the side to move stands.
func Prospect(position rules.Game, a coach.Assessment) string {
	switch {
	case a.WinIn > 0:
		return fmt.Sprint("wins in ", a.WinIn)
	case a.LossIn > 0:
		return fmt.Sprint("loses in ", a.LossIn)
	}
	return Percent(a.Result.Chance()) + " for " + position.Turn().String()
}

// Source says what kind of puzzle one is.
func Source(p coach.Puzzle) string {
	switch p.Source() {
	case coach.Lesson:
		return "Lesson"
	case coach.SecondTry:
		return "Try again"
	case coach.OwnGame:
		return "From your games"
	}
	return "Puzzle"
}

// Aim says in a few words what a puzzle asks for.
func Aim(p coach.Puzzle) string {
	if p.Goal == coach.Win {
		return fmt.Sprintf("Win in %d", p.WinIn)
	}
	return "Defend"
}

// Practice says what is to be done in a puzzle, or what has come of it.
func Practice(p practice.Attempt, name Namer) string {
	puzzle, own, r := p.Puzzle, p.Puzzle.Game.Turn(), p.Ruling
	switch {
	case p.Phase == practice.Checking:
		return "Checking…"
	case p.Phase == practice.Solved && puzzle.Goal == coach.Win:
		return "Solved. That is the win."
	case p.Phase == practice.Solved && puzzle.MinChance < 0:
		return "Solved. That is better, though the game stays hard."
	case p.Phase == practice.Solved:
		return "Solved. That move holds."
	case p.Phase == practice.Refuted && r.Line == nil:
		return "Not that: it ends the game without a win."
	case p.Phase == practice.Refuted && r.WinIn > 0:
		return "That wins too, but there is a quicker way."
	case p.Phase == practice.Refuted && r.LossIn > 0:
		return fmt.Sprintf("Not that: %s plays %s and wins in %d.", own.Opponent(), name(r.Line[0]), r.LossIn)
	case p.Phase == practice.Refuted && puzzle.Goal == coach.Win:
		return fmt.Sprintf("Not that: %s answers %s, and no forced win is found.", own.Opponent(), name(r.Line[0]))
	case p.Phase == practice.Refuted:
		return fmt.Sprintf("Not that: %s looks strong for %s.", name(r.Line[0]), own.Opponent())
	case p.Hint != rules.Square{}:
		return "Hint: " + name(p.Hint) + "."
	case p.Game != puzzle.Game:
		return fmt.Sprintf("Good. %s answers %s. Go on to the win.", own.Opponent(), name(p.Game.Last()))
	case puzzle.Text != "":
		return puzzle.Text
	case puzzle.Goal == coach.Win:
		return fmt.Sprintf("You are %s. Find the forced win in %d.", own, puzzle.WinIn)
	case puzzle.MinChance == 1:
		return fmt.Sprintf("You are %s. Only one move stops a forced win. Find it.", own)
	}
	return fmt.Sprintf("You are %s. Find a better move than the one that was played.", own)
}
