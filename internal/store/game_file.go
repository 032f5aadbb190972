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
	Name     string               `json:"name,omitempty"`
	Friends  match.BySeat[string] `json:"friends,omitzero"`
	Imported bool                 `json:"imported,omitempty"`
	roundFields
}

func encodeGame(g Game) []byte {
	f := gameFile{
		Updated:     g.Updated.UTC(),
		Level:       g.Opponent.Computer.Level,
		Name:        g.Opponent.Name,
		Friends:     g.Opponent.Friends,
		Imported:    g.Opponent.Imported,
		roundFields: newRoundFields(g.Round),
	}
	if f.Level != "" {
		f.Seed = g.Opponent.Computer.Seed
	}

	f.Version = f.oldestVersion()
	return encode(f)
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
	var f gameFile
	if err := decode(content, &f); err != nil {
		return Game{}, err
	}
	if f.Level != "" && !slices.Contains(coach.Levels(), f.Level) {
		return Game{}, damaged(errUnknownLevel)
	}
	round, err := f.round()
	if err != nil {
		return Game{}, damaged(err)
	}

	opponent := Opponent{
		Computer: coach.Opponent{Level: f.Level, Seed: f.Seed},
		Name:     terminal.Printable(f.Name),
		Friends:  printableNames(f.Friends),
		Imported: f.Imported,
	}
	return Game{ID: id, Updated: f.Updated, Round: round, Opponent: opponent}, nil
}
