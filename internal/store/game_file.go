package store

import (
	"errors"
	"slices"
	"time"

	"tictactoe/internal/coach"
	"tictactoe/internal/match"
	"tictactoe/internal/terminal"
)

var errUnknownLevel = errors.New("an unknown level")

// gameFile is a [Game] as it is stored. The ID is the file's name.
type gameFile struct {
	header
	Updated  time.Time            `json:"updated"`
	Level    coach.Level          `json:"level,omitempty"`
	Seed     uint64               `json:"seed,string,omitempty"`
	Helped   bool                 `json:"helped,omitempty"`
	Name     string               `json:"name,omitempty"`
	Invited  bool                 `json:"invited,omitempty"`
	Friends  match.BySeat[string] `json:"friends,omitzero"`
	Imported bool                 `json:"imported,omitempty"`
	Source   *Source              `json:"source,omitempty"`
	roundFields
}

func newGameFile(g Game) gameFile {
	g = g.asStored()
	f := gameFile{
		Updated:     g.Updated.UTC(),
		Level:       g.Opponent.Computer.Level,
		Name:        shortName(g.Opponent.Name),
		Invited:     g.Opponent.Invited,
		Friends:     shortNames(g.Opponent.Friends),
		Imported:    g.Opponent.Imported,
		roundFields: newRoundFields(g.Round),
	}
	if f.Level != "" {
		f.Seed = g.Opponent.Computer.Seed
		f.Helped = g.Helped
	}

	if g.Kept {
		f.Source = &g.Source
	}

	f.Version = f.oldestVersion()
	onlyRecorded := g.Recorded != "" && !g.Over()
	if onlyRecorded || g.Analysis {
		f.Version = version3 // an older release would take it for an unfinished game
	}
	if f.Helped && g.HelpedWin() {
		f.Version = version3 // an older release would count it as a level beaten
	}
	return f
}

// over is the game's [revision]. It leaves alone a file that cannot be read,
// and one that was played on while this game could not be written.
func (f gameFile) over(old []byte, late bool) ([]byte, error) {
	var previous gameFile
	if old != nil {
		if _, err := decodeGameInto(&previous, old); err != nil {
			return nil, err
		}
	}
	if late && previous.Updated.After(f.Updated) {
		return nil, nil
	}

	content := encodeOver(old, previous, f)
	if err := checkGame(content); err != nil {
		return nil, unreadable(err)
	}
	return content, nil
}

// oldestVersion returns the oldest format that holds both the opponent and the game.
func (f gameFile) oldestVersion() int {
	levelIsOnlyANumber := f.Level != "" && !f.Level.Named()
	if f.Imported || levelIsOnlyANumber {
		return version2
	}
	return f.roundFields.oldestVersion()
}

func decodeGame(id ID, content []byte) (Game, error) {
	game, err := decodeGameInto(new(gameFile), content)
	if err != nil {
		return Game{}, err
	}

	game.ID = id
	return game, nil
}

// checkGame returns why a file cannot be read as a game, if it cannot.
func checkGame(content []byte) error {
	_, err := decodeGameInto(new(gameFile), content)
	return err
}

// decodeGameInto fills in the fields of a file, and returns their game, which has no ID.
func decodeGameInto(f *gameFile, content []byte) (Game, error) {
	if err := decode(content, f); err != nil {
		return Game{}, err
	}
	if f.Level != "" && !slices.Contains(coach.Levels(), f.Level) {
		return Game{}, damaged(errUnknownLevel)
	}
	round, err := f.round()
	if err != nil {
		return Game{}, damaged(err)
	}
	round.Helped = f.Helped && f.Level != ""

	opponent := Opponent{
		Computer: coach.Opponent{Level: f.Level, Seed: f.Seed},
		Name:     terminal.Printable(f.Name),
		Invited:  f.Invited && f.Name != "",
		Friends:  printableNames(f.Friends),
		Imported: f.Imported,
	}
	game := Game{Updated: f.Updated, Round: round, Opponent: opponent}
	if f.Source != nil && f.Imported {
		game.Source = *f.Source
		game.Kept = true
		game.Tags = game.Clean()
	}
	return game, nil
}
