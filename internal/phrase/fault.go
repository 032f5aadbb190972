package phrase

import (
	"fmt"

	"github.com/charmbracelet/x/ansi"

	"tictactoe/internal/coach"
	"tictactoe/internal/match"
	"tictactoe/rules"
)

// JudgedMove names a faulty move and its verdict, and says what was wrong with it.
func JudgedMove(fault coach.Fault, names match.BySeat[string], name Namer) string {
	if fault.Position.Variant().IsClassic() {
		return Judgement(fault, names, name) // a third "row 1, column 2" would be too much for a child
	}
	return fmt.Sprintf("%s, %s: %s", Capital(name(fault.Played)), fault.Verdict, Reason(fault, names, name))
}

// Judgement gives a move's verdict and the reason for it.
func Judgement(fault coach.Fault, names match.BySeat[string], name Namer) string {
	reason := Reason(fault, names, name)
	if fault.Position.Variant().IsClassic() && fault.Verdict != coach.MissedWin {
		return "Oops! " + reason
	}
	return Capital(string(fault.Verdict)) + ": " + reason
}

// Reason says what was wrong with a move. Only what is proved, or can be counted on the board, is said as a fact.
func Reason(fault coach.Fault, names match.BySeat[string], name Namer) string {
	switch {
	case fault.OnBalance:
		return lopsidedOpening(fault, names)
	case fault.Position.Variant().IsClassic():
		return classicReason(fault, name)
	case fault.WinIn > 0:
		return missedWin(fault, name)
	}
	return consequence(fault, name) + " " + remedy(fault, name)
}

func lopsidedOpening(fault coach.Fault, names match.BySeat[string]) string {
	leader := rules.O
	if fault.ChanceAfter < 0.5 {
		leader = rules.X
	}

	chance := max(fault.ChanceAfter, 1-fault.ChanceAfter)
	lead := "ahead, at about " + Percent(chance)
	if chance == 1 {
		lead = "with a forced win"
	}

	placer := inBrief(names[fault.By])
	chooser := inBrief(names[fault.By.Other()])
	return fmt.Sprintf("The marks placed by %s leave %s %s, and %s may choose that side.",
		placer, leader, lead, chooser)
}

// inBrief returns a player's name for the middle of a sentence that must fit a message.
func inBrief(name string) string {
	const longest = 24
	return ansi.Truncate(midSentence(name), longest, "…")
}

func missedWin(fault coach.Fault, name Namer) string {
	first := fault.Shown[0]
	better := Capital(name(first.Square))
	if fault.WinIn == 1 {
		return better + " would have won at once" + withLine(first, name) + "."
	}

	wins := fmt.Sprintf("%s would have forced a win in %d", better, fault.WinIn)
	if len(fault.Shown) == 1 {
		return wins + madeBy(": it", first, name) + "."
	}

	// With three squares named, there is no room to say where the lines lie.
	if len(first.Makes) > 0 {
		wins += ": it makes " + formations(first.Makes)
	}

	answer := fault.Shown[1]
	sequel := fault.Shown[2]
	does := "follows"
	if len(sequel.Makes) > 0 {
		does = "makes " + formations(sequel.Makes)
	}
	return fmt.Sprintf("%s. If %s answers %s, then %s %s.",
		wins, answer.Mark, name(answer.Square), name(sequel.Square), does)
}

// consequence says what a move allows.
func consequence(fault coach.Fault, name Namer) string {
	switch {
	case fault.Foul != rules.NoFoul:
		return fmt.Sprintf("This makes %s, which is forbidden.", fault.Foul)
	case len(fault.Shown) == 0:
		return "This ends the game."
	}

	reply := fault.Shown[0]
	square := name(reply.Square)
	wins := fmt.Sprintf("Now %s has a forced win in %d", reply.Mark, fault.OpponentWinIn)

	switch {
	case fault.OpponentWinIn == 1:
		return fmt.Sprintf("Now %s can win at %s%s.", reply.Mark, square, withLine(reply, name))
	case fault.OpponentWinIn > 0 && len(reply.Makes) > 0:
		return wins + madeBy(": "+square, reply, name) + "."
	case fault.OpponentWinIn > 0:
		return wins + ", starting at " + square + "."
	case len(fault.ReplyBlocks) > 0:
		blocked := formations(fault.ReplyBlocks)
		alsoMakes := madeBy(", which", reply, name)
		return fmt.Sprintf("It makes %s, but %s can block at %s%s.", blocked, reply.Mark, square, alsoMakes)
	case len(reply.Makes) == 0 && len(fault.ReplyDenies) > 0:
		mover := reply.Mark.Opponent()
		denied := formations(fault.ReplyDenies)
		return fmt.Sprintf("Now %s can play %s, where %s would make %s.", reply.Mark, square, mover, denied)
	}
	return fmt.Sprintf("Now %s can play %s%s.", reply.Mark, square, madeBy(", which", reply, name))
}

// remedy names the better move, and what it would have stopped or made.
func remedy(fault coach.Fault, name Namer) string {
	better := name(fault.Better.Square)
	proved := fault.OpponentWinIn > 0
	isTheReply := fault.Reply() == fault.Better.Square

	switch {
	case fault.LossIn > 0:
		return fmt.Sprintf("The game was already lost, but %s holds out longer.", better)
	case isTheReply && proved:
		return fmt.Sprintf("Better was to take %s first.", better)
	case isTheReply:
		return fmt.Sprintf("Taking %s first looks better.", better)
	case proved:
		return "Better was " + better + merit(fault) + "."
	}
	return Capital(better) + " looks better" + merit(fault) + "."
}

// merit gives the most telling thing that the better move does, as the end of a sentence.
func merit(fault coach.Fault) string {
	makes := fault.Better.Makes
	denies := fault.BetterDenies
	deniesMore := len(denies) > 0 && (len(makes) == 0 || denies[0].Grade > makes[0].Grade)

	switch {
	case fault.BetterPrevents:
		return ": it stops that"
	case deniesMore:
		return fmt.Sprintf(": it stops %s making %s there", fault.Better.Mark.Opponent(), formations(denies[:1]))
	case len(makes) > 0:
		return ": it makes " + formations(makes)
	}
	return ""
}
