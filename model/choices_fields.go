package model

import (
	"slices"

	"tictactoe/internal/coach"
	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/internal/store"
	"tictactoe/rules"
	"tictactoe/view"
)

// The fields of the size screen, of which New room has some.
var (
	gameField            = newGameField()
	sizeField            = newSizeField()
	againstField         = newAgainstField(friendHere, theComputer)
	againstOrInviteField = newAgainstField(friendHere, theComputer, invitedFriend).explainedBy(whereFriendIs)
	levelField           = newLevelField()
	classicLevelField    = newClassicLevelField()
	startsField          = newStartsField()
	nameFields           = match.BySeat[*field[draft]]{newNameField(match.Host), newNameField(match.Guest)}
	optionsField         = newOptionsField()
	rulesField           = newRulesField()
	openingField         = newOpeningField()
	clockField           = newClockField()
)

// The styles of fields that are a part of the one before.
func under(_ draft, f *view.Field) { f.Under = true }

func stepperUnder(_ draft, f *view.Field) {
	f.Under = true
	f.Stepper = true
}

func stepperBeside(_ draft, f *view.Field) {
	f.Beside = true
	f.Stepper = true
}

func newGameField() *field[draft] {
	classic := func(d *draft) *bool { return &d.classic }
	return choiceField("Game", classic, []option[bool]{
		{value: true, name: "Classic"},
		{value: false, name: "Five in a row"},
	})
}

var opponentNames = []string{friendHere: "Friend", theComputer: "Computer", invitedFriend: "Invite"}

func newAgainstField(kinds ...opponentKind) *field[draft] {
	var names []string
	for _, kind := range kinds {
		names = append(names, opponentNames[kind])
	}

	return &field[draft]{
		label:   "Against",
		get:     func(d draft) int { return slices.Index(kinds, d.opponent()) },
		set:     func(d *draft, i int) { d.setOpponent(kinds[wrap(i, len(kinds))]) },
		options: func(draft) []string { return names },
	}
}

// whereFriendIs tells the two kinds of friend apart.
func whereFriendIs(d draft) string {
	if d.opponent() == friendHere {
		return "Two play at this keyboard. Invite is for a friend on another machine."
	}
	return ""
}

// levelExplanations has a sentence for each of [coach.Levels].
var levelExplanations = []string{
	"Level 1 of 8 overlooks a great deal. A child can beat it.",
	"Easy, level 2 of 8, makes the mistakes that beginners make.",
	"Level 3 of 8 blocks most threes, but seldom looks ahead.",
	"Medium, level 4 of 8, often looks ahead, and punishes short tactics.",
	"Level 5 of 8 nearly always looks ahead.",
	"Level 6 of 8 overlooks nothing short.",
	"Level 7 of 8 reads long chains of threats.",
	"Hard, level 8 of 8, uses the whole engine.",
}

func newLevelField() *field[draft] {
	levels := coach.Levels()
	var names []string
	for _, level := range levels {
		names = append(names, phrase.Capital(phrase.Level(level)))
	}
	index := func(d draft) int { return d.computerLevel().Number() - 1 }

	return &field[draft]{
		get:     index,
		set:     func(d *draft, i int) { d.level = levels[wrap(i, len(levels))] },
		options: func(draft) []string { return names },
		style:   stepperUnder,
		applies: func(d draft) bool { return d.againstComputer && !d.classic },
		explain: func(d draft) string { return levelExplanations[index(d)] },
	}
}

// newClassicLevelField offers the three levels that classic has. It shows any
// other as the one that stands for it.
func newClassicLevelField() *field[draft] {
	levels := []coach.Level{coach.Easy, coach.Medium, coach.Hard}
	names := []string{"Easy", "Medium", "Hard"}
	explanations := []string{
		"Easy makes the mistakes that beginners make.",
		"Medium can be caught by a fork.",
		"Hard never loses.",
	}
	index := func(d draft) int {
		return slices.Index(levels, d.computerLevel().On(rules.Classic()))
	}

	return &field[draft]{
		style:   stepperUnder,
		get:     index,
		set:     func(d *draft, i int) { d.level = levels[wrap(i, len(levels))] },
		options: func(draft) []string { return names },
		applies: func(d draft) bool { return d.againstComputer && d.classic },
		explain: func(d draft) string { return explanations[index(d)] },
	}
}

func newStartsField() *field[draft] {
	computerStarts := func(d *draft) *bool { return &d.computerStarts }
	f := choiceField("", computerStarts, []option[bool]{
		{value: false, name: "You start", explanation: "You make the first move."},
		{value: true, name: "It starts", explanation: "The computer makes the first move."},
	})
	return f.styled(stepperBeside).onlyWhen(func(d draft) bool { return d.againstComputer })
}

func newNameField(seat match.Seat) *field[draft] {
	unnamed := phrase.Names(store.Opponent{})[seat]
	return &field[draft]{
		label: "Names",
		style: func(d draft, f *view.Field) {
			f.Under = true
			f.Beside = seat == match.Guest
			f.Input = &view.Input{Text: d.names[seat], Placeholder: unnamed}
			if d.inviting {
				f.Label = "Name"
				f.Input.Placeholder = "Your login"
			}
		},
		applies: func(d draft) bool { return d.hasName(seat) },
		explain: func(d draft) string {
			if d.inviting {
				return "Type the name that your friend is to see, if you like."
			}
			return "Type a name for " + unnamed + ", if you like."
		},
	}
}

// hasName reports whether a seat's player is named at this keyboard.
func (d draft) hasName(seat match.Seat) bool {
	if d.inviting {
		return seat == match.Host
	}
	return !d.againstComputer
}
