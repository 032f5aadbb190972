package player

import (
	"context"
	"io"

	"tictactoe/internal/coach"
	"tictactoe/internal/flow"
	"tictactoe/internal/match"
	"tictactoe/internal/plain"
	"tictactoe/internal/store"
	"tictactoe/internal/work"
	"tictactoe/rules"
)

// Typist is who gives line mode its input.
type Typist int

// The typists.
const (
	// Person is somebody at a terminal.
	Person Typist = iota
	// Script has no part in the player's history or settings.
	Script
	// ScriptWithSettings has no part in the history either, but follows and
	// changes the settings of --no-board and of challenges.
	ScriptWithSettings
)

// Lines is where line mode is played.
type Lines struct {
	In     io.Reader
	Out    io.Writer
	Typist Typist
	// Echo is set if nothing else shows what is typed.
	Echo bool
	// CanClear is set if the output is a terminal.
	CanClear bool
	// Meter, if set, times the dialogue's own work.
	Meter plain.Meter
	// PuzzlesCommand is [plain.Console.PuzzlesCommand].
	PuzzlesCommand string
}

// PlayLines plays one game, or the puzzles, in line mode.
func (p *Player) PlayLines(ctx context.Context, lines Lines) error {
	parts := p.Parts
	if parts.Engines == nil {
		parts.Engines = coach.NewPool(1) // on one thread a script's hints do not vary
	}

	// A room's game, a study and progress with the puzzles are the player's own, whoever types.
	typist := lines.Typist
	studies := parts.Study != nil || parts.Replay != nil
	if parts.Seat != nil || parts.Puzzles || parts.Lobby || studies {
		typist = Person
	}
	if typist != Person {
		parts.Store = nil // the game is then kept in memory
	}

	settings := p.lineSettings(typist)
	if lines.Typist != Person {
		settings.Numbering = rules.FromTop // a script's squares must not change their meaning
	}

	canClear := lines.CanClear && !p.Env.Dumb()
	console := plain.Console{
		In:        lines.In,
		Out:       lines.Out,
		Echo:      lines.Echo,
		Meter:     lines.Meter,
		NoBoard:   settings.NoBoard,
		Numbering: p.NumberingOr(settings.Numbering),
		Clear:     canClear && !p.NoClear && !settings.NoBoard,

		PuzzlesCommand: lines.PuzzlesCommand,
	}
	if parts.HasLobby() {
		console.Lobby = &plain.Lobby{
			Terms:        p.Terms(rules.Standard()),
			NoChallenges: settings.NoChallenges,
			Saves:        p.Parts.Store,
		}
	}
	return plain.Play(ctx, console, parts, p.opening(settings))
}

// lineSettings returns the settings that hold for a typist, and saves
// --no-board if it is theirs to save.
func (p *Player) lineSettings(typist Typist) store.Settings {
	saves := p.Parts.Store
	if typist == Script {
		saves = store.Open(store.Config{})
	}

	settings, _ := saves.Settings() // if they cannot be read, the defaults will do
	if p.noBoard != nil {
		settings.NoBoard = *p.noBoard
		saves.ChangeSettings(func(s *store.Settings) { s.NoBoard = *p.noBoard })
	}

	if typist == ScriptWithSettings {
		return store.Settings{NoBoard: settings.NoBoard, NoChallenges: settings.NoChallenges}
	}
	return settings
}

// opening returns the event that opens the player's room or saved game, or else a new game.
func (p *Player) opening(settings store.Settings) work.Event {
	if opening := p.Parts.Opening(); opening != nil {
		return opening
	}

	opponent := store.Opponent{Computer: p.Parts.Opponent}
	if !p.AgainstComputer() {
		opponent.Friends = settings.Names
	}

	opener := match.Host
	if p.Second {
		opener = match.Guest
	}
	round := p.Terms(rules.Classic()).Begin(opener)
	return flow.NewGame(round, opponent)
}
