package model

import (
	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/view"
)

// helpTopic is what the help says of a screen, above the keys of its commands.
type helpTopic struct {
	title      string
	paragraphs []string
	// arrows says what the arrow keys do.
	arrows view.Button
}

var (
	cursorArrows = view.Button{Key: moveKeys.Key, Label: "Move; so do h j k l"}
	formArrows   = view.Button{Key: moveKeys.Key, Label: "Choose a row and change it; so do h j k l"}
	listArrows   = view.Button{Key: chooseKeys.Key, Label: "Choose a row; so do j and k"}
	reviewArrows = view.Button{Key: changeKeys.Key, Label: "Step; so do h and l"}
)

// aboutGame returns a screen's purpose, and then the rules of the game that it shows.
func aboutGame(purpose string, terms match.Terms) []string {
	return append([]string{purpose}, phrase.BriefRules(terms)...)
}

func (s *setupScreen) help(app appState) helpTopic {
	purpose := "Choose a game and an opponent. Options has the rules and a clock. Enter starts the game."
	if app.canInvite {
		purpose += " A friend shares this keyboard, unless you invite one from another machine."
	}
	return helpTopic{title: "New game", paragraphs: aboutGame(purpose, s.helpTerms(app)), arrows: formArrows}
}

func (s *gameScreen) help(app appState) helpTopic {
	terms := app.game.Terms()
	return helpTopic{title: phrase.Title(terms.Variant), paragraphs: phrase.FullRules(terms), arrows: cursorArrows}
}

func (s *reviewScreen) help(appState) helpTopic {
	topic := helpTopic{title: "Review", arrows: reviewArrows}
	purpose := phrase.VerdictSigns(s.board.Position.Variant()) + " Moves that you try are kept."

	if s.exploring {
		topic.arrows = cursorArrows
	}
	if s.board.Game.Analysis {
		topic.title = "Analysis"
		purpose = "Try moves for both sides. The engine's best are numbered. " +
			"History keeps the board, with its variations."
	}
	topic.paragraphs = aboutGame(purpose, match.Terms{Variant: s.board.Position.Variant()})
	return topic
}

func (s *positionScreen) help(appState) helpTopic {
	const purpose = "Set up any position. It then opens as a new analysis board."
	terms := match.Terms{Variant: s.position.Variant()}
	return helpTopic{title: "Set up", paragraphs: aboutGame(purpose, terms), arrows: cursorArrows}
}

func (s *puzzleScreen) help(appState) helpTopic {
	purpose := "Find the best move for " + s.solver().String() +
		". If yours is wrong, the board shows why. A hint tells more each time."
	terms := match.Terms{Variant: s.attempt.Game.Variant()}
	return helpTopic{title: "Puzzle", paragraphs: aboutGame(purpose, terms), arrows: cursorArrows}
}

func (s *learnScreen) help(appState) helpTopic {
	const purpose = "Lessons come first, and then puzzles near your level. " +
		"Those that you miss come back after two days. " +
		"The puzzles follow the rules that you choose on the first screen."
	const ratings = "Ratings are estimates. A puzzle's comes from the program's own measures, " +
		"and yours from your first tries."
	return helpTopic{title: "Learn", paragraphs: []string{purpose, "", ratings}, arrows: listArrows}
}

func (s *ideaListScreen) help(appState) helpTopic {
	const purpose = "Choose an idea, for its lesson and then its puzzles near your level."
	return helpTopic{title: "Practise an idea", paragraphs: []string{purpose}, arrows: listArrows}
}

func (s *puzzleListScreen) help(appState) helpTopic {
	const purpose = "Take them in any order. Freestyle comes first, from the easiest up, " +
		"and then exactly five, Renju and 3x3."
	return helpTopic{title: "All puzzles", paragraphs: []string{purpose}, arrows: listArrows}
}

func (s *historyScreen) help(appState) helpTopic {
	const purpose = "Every game is saved here as you play it. Resume an unfinished one, or review any. " +
		"Type to search by name, event, place, date, rules or result, as in: ann renju 2021 x wins."

	topic := helpTopic{
		title:      "History",
		paragraphs: []string{purpose},
		arrows:     view.Button{Key: chooseKeys.Key, Label: "Choose a row"},
	}
	if len(s.games) > 0 {
		topic.paragraphs = append(topic.paragraphs, phrase.BriefRules(s.games[s.selected].Terms())...)
	}
	return topic
}

func (s *lobbyScreen) help(appState) helpTopic {
	const purpose = "Play someone else on this server: challenge a person, join a room, watch one, or make your own. " +
		"Tab goes between the rooms and the people."

	terms := s.choices.terms()
	if listing, ok := s.chosenRoom(); ok {
		terms = listing.Terms
	}
	return helpTopic{title: "Online", paragraphs: aboutGame(purpose, terms), arrows: listArrows}
}
