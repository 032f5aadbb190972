package model

import (
	"slices"

	"tictactoe/internal/command"
	"tictactoe/internal/flow"
	"tictactoe/internal/match"
	"tictactoe/internal/screenio"
	"tictactoe/internal/work"
	"tictactoe/rules"
)

// gameScreen is the screen of the open game.
type gameScreen struct {
	screenDefaults
	squarePicker
	// hinted is the hint that the cursor has been taken to.
	hinted rules.Square
	motion motion
}

func newGameScreen(game flow.State) *gameScreen {
	return &gameScreen{squarePicker: newSquarePicker(game.Game)}
}

func (s *gameScreen) showsGame() bool { return true }

func (s *gameScreen) shown(app appState) reply {
	_, seated := app.game.Sides.Only()
	if seated && app.game.Room.Waiting && !app.game.Room.Challenged.Stands() {
		return reply{dialog: newWayInDialog(app.game)}
	}

	r := s.motion.restart(app)
	if hasNoSeat(app.game) {
		r.notice = notable("Both seats are taken, so you are watching.")
	}
	return r
}

func (s *gameScreen) gameChanged(app appState, before flow.State) reply {
	game := app.game
	if game.Round == before.Round {
		return reply{}
	}
	s.scroll.Moves = 0

	switch {
	case game.Number != before.Number:
		s.cursor = game.Game.Variant().Center()
	case game.Game.Len() > before.Game.Len():
		return s.motion.showMove(app)
	}
	return s.motion.restart(app)
}

func (s *gameScreen) receive(app appState, event work.Event) reply {
	if woke, ok := event.(screenio.Woke); ok {
		return s.motion.advance(app, woke)
	}

	hint := app.game.Hint.Square
	if hint != s.hinted {
		s.hinted = hint
		s.moveTo(app.game.Game.Variant(), hint)
	}
	return reply{}
}

func hasHint(game flow.State) bool { return game.Hint.Kind != match.Nothing }

// gameButtons returns the commands that have a button, the main one first.
func gameButtons(game flow.State) []command.ID {
	ids := localButtons(game)
	if game.InRoom() {
		ids = roomButtons(game)
	}

	if game.Over() && game.Game.Len() > 0 && !game.Invited() {
		ids = slices.Insert(ids, 1, command.Review)
	}
	return ids
}

func localButtons(game flow.State) []command.ID {
	// Resign takes the place of Restart, which the menu has, so that there are no more buttons.
	giveUp := command.Restart
	if game.AgainstComputer() {
		giveUp = command.Resign
	}

	// Once a hint has named a forced win, its button shows that.
	hint := command.Hint
	if namesWin(game) {
		hint = command.ShowWin
	}

	switch {
	case game.NextLevel != "":
		return []command.ID{command.Rematch, command.NextLevel, command.NewGame}
	case game.Over():
		return []command.ID{command.Rematch, command.Undo, command.NewGame}
	case !game.Game.Winnable():
		return []command.ID{command.Undo, command.Redo, command.Draw, giveUp, command.NewGame}
	}
	return []command.ID{command.Undo, command.Redo, hint, giveUp, command.NewGame}
}

// rareCommands have their keys even while they have no button.
var rareCommands = []command.ID{command.Undo, command.Redo, command.Restart, command.Draw, command.CopyMoves}

func (s *gameScreen) commands(app appState) []command.ID {
	ids := gameButtons(app.game)
	plays := app.game.Sides != match.Neither
	for _, id := range rareCommands {
		noSuchThing := id == command.Redo && app.game.InRoom()
		if plays && !noSuchThing && !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}

	// Place and Play again share Enter, and the earlier has it.
	last := []command.ID{command.PageUp, command.PageDown, command.Menu}
	if app.game.Over() {
		return slices.Concat(arrows, ids, placeKeys, last)
	}
	return slices.Concat(arrows, placeKeys, ids, last)
}

func (s *gameScreen) handle(app appState, in intent) reply {
	game := app.game
	if r, taken := s.pick(app, game.Game.Variant(), in, placeMark); taken {
		return r
	}

	switch in.command {
	case command.Undo, command.Redo, command.Restart, command.Rematch, command.Hint:
		return tellGame(in.command)
	case command.MenuRestart:
		return tellGame(command.Restart)
	case command.Draw:
		return offerDraw(game, in.confirmed)
	case command.Resign:
		return resign(in.confirmed)
	case command.NextLevel:
		return playNextLevel(app)
	case command.NewGame:
		return leaveGame()
	case command.CopyMoves:
		return copyMoves(app, game.Round)
	case command.Review:
		return reviewOpenGame(app)
	case command.ShowWin:
		return showHintedWin(app)
	case command.Menu:
		return reply{dialog: newMenuDialog()}
	}
	return handleInRoom(game, in)
}

func placeMark(square rules.Square) reply {
	return reply{event: flow.Asked{Command: command.Place, Square: square}}
}

// leaveGame closes the game along with its screen.
func leaveGame() reply { return reply{event: flow.Left{}, back: true} }

// offerDraw first asks two friends at one keyboard, since their game would end at once.
func offerDraw(game flow.State, confirmed bool) reply {
	drawsAtOnce := game.Sides == match.Both && game.Allows(command.Draw)
	if drawsAtOnce && !confirmed {
		return reply{dialog: newEndGameDialog(command.Draw, "Do you both agree to a draw?")}
	}
	return tellGame(command.Draw)
}

func resign(confirmed bool) reply {
	if confirmed {
		return tellGame(command.Resign)
	}
	return reply{dialog: newEndGameDialog(command.Resign, "Do you want to resign this game?")}
}

func playNextLevel(app appState) reply {
	level := app.game.NextLevel
	return reply{
		remember: rememberLevel(level),
		promoted: true,
		event:    flow.NewGame(app.game.Terms().Begin(match.Host), app.computerAt(level)),
	}
}

// newMenuDialog returns the Esc overlay of a game.
func newMenuDialog() dialog {
	text := []string{
		`Please click "Restart" to start again,`,
		`"Exit" to quit the application and`,
		`"Cancel" to continue.`,
	}
	return newChoiceDialog("", text, command.MenuRestart, command.Exit, command.Cancel)
}
