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

func (s *reviewScreen) help(app appState) helpTopic {
	purpose := "Step through the game. The graph shows O's chances, with a dot for each mistake. " +
		"In the list of moves, ? is a mistake, ?? a blunder, and miss a missed win. On the board, ! is the better move."
	if app.hasPictures {
		purpose += " Faint numbered marks play out a forced win."
	}
	return helpTopic{title: "Review", paragraphs: aboutGame(purpose, s.round.Terms()), arrows: reviewArrows}
}

func (s *exploreScreen) help(appState) helpTopic {
	const purpose = "Try moves for both sides, or set up a position. The best moves are numbered. Nothing is saved."
	terms := match.Terms{Variant: s.game.Variant()}
	return helpTopic{title: "Explore", paragraphs: aboutGame(purpose, terms), arrows: cursorArrows}
}

func (s *puzzleScreen) help(appState) helpTopic {
	purpose := "Find the best move for " + s.solver().String() +
		". If yours is wrong, the board shows why, and you can try again."
	terms := match.Terms{Variant: s.attempt.Game.Variant()}
	return helpTopic{title: "Puzzle", paragraphs: aboutGame(purpose, terms), arrows: cursorArrows}
}

func (s *puzzleListScreen) help(appState) helpTopic {
	const purpose = "Lessons teach one idea each, and puzzles practise them. Take them in any order."
	return helpTopic{title: "Puzzles", paragraphs: []string{purpose}, arrows: listArrows}
}

func (s *historyScreen) help(appState) helpTopic {
	topic := helpTopic{
		title:      "History",
		paragraphs: []string{"Every game is saved here as you play it. Resume an unfinished one, or review any."},
		arrows:     listArrows,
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
