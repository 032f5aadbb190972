package phrase

import (
	"tictactoe/internal/coach"
	"tictactoe/internal/match"
	"tictactoe/rules"
)

// Swap2 explains that opening in one line.
const Swap2 = "For a fair start, one player places three marks and the other chooses a side."

const swap2InFull = "Swap2: " + Swap2 + " They may instead place two more, and hand the choice back."

var ruleSets = [...]struct{ title, goal string }{
	rules.Freestyle: {
		title: "Five in a row",
		goal:  "Five or more in a row win. O moves first.",
	},
	rules.Exact: {
		title: "Exactly five",
		goal:  "Exactly five in a row win; six or more count for nothing. O moves first.",
	},
	rules.Renju: {
		title: "Renju",
		goal:  "Five in a row win. O moves first, but may not make six, two fours or two threes.",
	},
	rules.Caro: {
		title: "Caro",
		goal:  "Exactly five in a row win, unless blocked at both ends. O moves first.",
	},
}

// Title names a variant: "Classic 3x3", "Five in a row 15x15" or "Renju 15x15".
func Title(v rules.Variant) string {
	if v.IsClassic() {
		return "Classic " + v.String()
	}
	return RuleSet(v.Rules()) + " " + v.String()
}

// RuleSet names the rules of a game of five in a row.
func RuleSet(set rules.RuleSet) string { return ruleSets[set].title }

// Terms is [Title], with any opening rule and clock.
func Terms(t match.Terms) string {
	return withOpeningAndClock(Title(t.Variant), t)
}

// Board is [Terms] without the clock, which [Pace] puts in words.
func Board(t match.Terms) string {
	t.Clock = match.Clock{}
	return Terms(t)
}

// ShortTerms is [Terms] for a table: "15x15", or "15x15 renju Swap2 5+3".
func ShortTerms(t match.Terms) string {
	text := t.Variant.String()
	if t.Variant.Rules() != rules.Freestyle {
		text += " " + t.Variant.Rules().String()
	}
	return withOpeningAndClock(text, t)
}

func withOpeningAndClock(text string, t match.Terms) string {
	if t.Opening == match.Swap2 {
		text += " Swap2"
	}
	if t.Clock.IsSet() {
		text += " " + shortClock(t.Clock)
	}
	return text
}

// Goal says in one line how a game is won.
func Goal(v rules.Variant) string {
	if v.IsClassic() {
		return "Three in a row wins. X moves first."
	}
	return ruleSets[v.Rules()].goal
}

// FullRules explains a game, in paragraphs, to someone who has never played it. Under
// Swap2, the opening takes the place of a beginner's advice.
func FullRules(t match.Terms) []string {
	if t.Opening == match.Swap2 {
		return []string{basics(t.Variant), swap2InFull}
	}
	return []string{basics(t.Variant), howToWin(t.Variant)}
}

// BriefRules names a game, and says how it is won and how it opens.
func BriefRules(t match.Terms) []string {
	paragraphs := []string{Title(t.Variant) + ": " + Goal(t.Variant)}
	if t.Opening == match.Swap2 {
		paragraphs = append(paragraphs, swap2InFull)
	}
	return paragraphs
}

func basics(v rules.Variant) string {
	text := "Take turns to mark a square. " + Goal(v) +
		" A row may run across, down or diagonally. A full board is a draw."
	if v.Rules() == rules.Renju {
		text += " A square that is forbidden to O is marked /."
	}
	return text
}

func howToWin(v rules.Variant) string {
	if v.IsClassic() {
		return "To win, threaten two rows at once: only one can be blocked."
	}
	return "Block three in a row while both its ends are free, or it becomes a four that cannot be stopped. " +
		"To win, make two such threats at once."
}

// Level names a level, as "medium" or "level 5". Without a level it returns nothing.
func Level(l coach.Level) string {
	if l == "" || l.Named() {
		return string(l)
	}
	return "level " + string(l)
}
