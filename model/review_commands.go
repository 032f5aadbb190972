package model

import (
	"slices"

	"tictactoe/internal/command"
	"tictactoe/view"
)

// studyKeys work whether or not the player is exploring, so none is the first letter of a square.
var studyKeys = []command.ID{
	command.TakeBack, command.GoOn, command.First, command.Last, command.PageUp, command.PageDown,
	command.ChooseLine, command.Engine, command.ShowWin, command.NextVariation, command.PreviousVariation,
	command.Comment, command.Promote, command.DeleteLine, command.Library, command.Edit, command.PlayOn,
	command.CopyMoves, command.More,
}

// steppingKeys work only while the player is not exploring.
var steppingKeys = []command.ID{
	command.StepBack, command.StepOn, command.Up, command.Down,
	command.Autoplay, command.Speed, command.Slower, command.Faster,
	command.NextMistake, command.TryAgain, command.Practise, command.Numbers, command.Explore, command.TypeSquare,
}

func (s *reviewScreen) commands(appState) []command.ID {
	var first []command.ID
	if s.selected > 0 {
		first = append(first, command.PlayLine) // which takes Enter from the others
	}
	if s.board.Library.On {
		first = append(first, command.LibraryGames)
	}

	if s.exploring {
		return slices.Concat(first, pickerKeys, studyKeys, []command.ID{command.LeaveBoard})
	}
	return slices.Concat(first, steppingKeys, studyKeys, []command.ID{command.Back})
}

// offered returns the commands that have a button: those for stepping, those for where the player is, and the rest.
func (s *reviewScreen) offered() []command.ID {
	stepping := []command.ID{command.StepBack, command.StepOn, command.Autoplay}
	if s.exploring {
		stepping = []command.ID{command.TakeBack, command.GoOn, command.Autoplay}
	}

	here := []command.ID{command.NextMistake, command.TryAgain}
	lead := command.Explore
	switch {
	case s.board.Game.Analysis:
		here = []command.ID{command.Promote, command.DeleteLine, command.Edit}
		lead = command.Library
	case !s.board.InGame():
		here = []command.ID{command.Promote, command.DeleteLine, command.BackToGame}
	}

	if _, known := s.board.NamedWin(); known {
		lead = command.ShowWin
	}
	return slices.Concat(stepping, here, []command.ID{lead, command.Comment, command.More})
}

// rareCommands returns what More offers: those that have no button of their own.
func (s *reviewScreen) rareCommands() []command.ID {
	offered := s.offered()
	rare := []command.ID{command.PlayOn, command.Library, command.Edit, command.Numbers, command.CopyMoves}
	return slices.DeleteFunc(rare, func(id command.ID) bool { return slices.Contains(offered, id) })
}

func (s *reviewScreen) button(id command.ID) view.Button {
	b := button(id)
	board := s.board

	switch id {
	case command.StepBack, command.TakeBack:
		b.Disabled = board.Position.Len() == 0
	case command.StepOn, command.GoOn:
		b.Disabled = board.Position == board.Line
	case command.NextMistake:
		_, found := s.findNext(s.isMistake)
		b.Disabled = !found
	case command.TryAgain:
		_, found := s.moveToRetry()
		b.Disabled = !found
	case command.Promote, command.DeleteLine:
		b.Disabled = board.InGame()
	case command.Explore:
		b.Disabled = s.exploring
	case command.Autoplay:
		if s.autoplaying {
			b.Label = "Pause"
		}
	}

	// The panel has no room for the keys of so many, and the help lists them.
	b.Key = ""
	return b
}

func (s *reviewScreen) keyHelp() []view.Button {
	var keys []view.Button
	switch {
	case s.selected > 0:
		keys = keyHelp(command.Back, button(command.ChooseLine), button(command.PlayLine))
	case s.exploring:
		keys = keyHelp(command.Back, button(command.ChooseLine), stepBySignKeys, moveKeys, button(command.Place))
	case s.hidesEngine():
		keys = keyHelp(command.Back, button(command.Explore), stepKeys)
	default:
		keys = keyHelp(command.Back, button(command.ChooseLine), button(command.Explore), stepKeys)
	}

	if s.hasStrayed() {
		keys[len(keys)-1].Label = "Game"
	}
	return keys
}

var (
	stepKeys       = view.Button{Key: changeKeys.Key, Label: "step"}
	stepBySignKeys = view.Button{Key: "< >", Label: "step"}
)
