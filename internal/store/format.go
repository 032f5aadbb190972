package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"tictactoe/internal/engine"
	"tictactoe/internal/match"
	"tictactoe/internal/terminal"
	"tictactoe/rules"
)

// newestVersion is the latest format. A file is written in the oldest that holds it.
// docs/formats.md describes each, and testdata has samples that must not change.
const newestVersion = 2

// versioned begins every file.
type versioned struct {
	Version int `json:"version"`
}

func (v versioned) fileVersion() int { return v.Version }

// ErrNewer reports a file that a later release wrote.
var ErrNewer = errors.New("it was written by a newer version of tictactoe")

// decode reads a file of any version up to the newest.
func decode(content []byte, into interface{ fileVersion() int }) error {
	// A field of the wrong type does not stop decoding, so the version is known even then.
	err := json.Unmarshal(bytes.TrimPrefix(content, []byte("\ufeff")), into)
	switch {
	case into.fileVersion() > newestVersion:
		return ErrNewer
	case err == nil && into.fileVersion() < 1:
		return damaged(errors.New("no version"))
	case err != nil:
		return damaged(errors.New("not the JSON it should be"))
	}
	return nil
}

func damaged(cause error) error { return fmt.Errorf("it is damaged (%w)", cause) }

func encode(file interface{ fileVersion() int }) []byte {
	content, _ := json.MarshalIndent(file, "", " ") // these types always marshal
	return append(content, '\n')
}

// roundFile is a game and the score before it, as games and rooms both store it.
type roundFile struct {
	Rows    int    `json:"rows"`
	Columns int    `json:"columns"`
	Moves   string `json:"moves"`
	Undone  string `json:"undone,omitempty"`
	First   int    `json:"first"`
	Ending  string `json:"ending,omitempty"`
	Loser   int    `json:"loser,omitempty"`
	Round   int    `json:"round"`
	Wins    [2]int `json:"wins"`
	Draws   int    `json:"draws"`
}

var endings = []string{match.OnBoard: "", match.Resigned: "resigned", match.Abandoned: "abandoned", match.Agreed: "agreed", match.CalledOff: "called_off"}

// needs returns the oldest version that would judge the game rightly.
func (f roundFile) needs() versioned {
	if slices.Index(endings, f.Ending) > int(match.Abandoned) {
		return versioned{2}
	}
	return versioned{1}
}

func newRoundFile(r match.Round) roundFile {
	var names []string
	for _, move := range r.Line.Moves() {
		names = append(names, move.String())
	}
	v, played := r.Game.Variant(), r.Game.Len()
	return roundFile{
		Rows: v.Rows(), Columns: v.Columns(), Moves: strings.Join(names[:played], " "), Undone: strings.Join(names[played:], " "),
		First: int(r.First), Ending: endings[r.Ending], Loser: int(r.Loser), Round: r.Number, Wins: r.Earlier.Wins, Draws: r.Earlier.Draws,
	}
}

// round plays the moves through the rules, so that no file can hold an illegal game.
func (f roundFile) round() (match.Round, error) {
	ending := slices.Index(endings, f.Ending)
	if ending < 0 || (f.First|f.Loser)&^1 != 0 || min(f.Round, f.Wins[0], f.Wins[1], f.Draws) < 0 {
		return match.Round{}, damaged(errors.New("a value is out of range"))
	}
	r := match.Round{
		First: match.Seat(f.First), Ending: match.Ending(ending), Loser: match.Seat(f.Loser),
		Number: f.Round, Earlier: match.Score{Wins: f.Wins, Draws: f.Draws},
	}
	variant, err := rules.NewVariant(f.Rows, f.Columns)
	if err == nil {
		r.Game, err = playAll(rules.New(variant), f.Moves)
	}
	if err == nil {
		r.Line, err = playAll(r.Game, f.Undone)
	}
	if err != nil {
		return match.Round{}, damaged(err)
	}
	return r, nil
}

func playAll(game rules.Game, moves string) (rules.Game, error) {
	for name := range strings.FieldsSeq(moves) {
		square, err := rules.ParseSquare(name)
		if err == nil {
			game, err = game.Play(square)
		}
		if err != nil {
			return game, fmt.Errorf("move %d: %w", game.Len()+1, err)
		}
	}
	return game, nil
}

type gameFile struct {
	versioned
	Updated time.Time    `json:"updated"`
	Level   engine.Level `json:"level,omitempty"`
	Seed    uint64       `json:"seed,string,omitempty"`
	Name    string       `json:"name,omitempty"`
	Friends [2]string    `json:"friends,omitzero"`
	roundFile
}

func encodeGame(g Game) []byte {
	f := gameFile{Updated: g.Updated.UTC(), Name: g.Opponent.Name, Friends: g.Opponent.Friends, roundFile: newRoundFile(g.Round)}
	if computer := g.Opponent.Computer; computer.Level != "" {
		f.Level, f.Seed = computer.Level, computer.Seed
	}
	f.versioned = f.needs()
	return encode(f)
}

func decodeGame(id ID, content []byte) (Game, error) {
	var f gameFile
	if err := decode(content, &f); err != nil {
		return Game{}, err
	}
	if f.Level != "" && !slices.Contains(engine.Levels(), f.Level) {
		return Game{}, damaged(errors.New("an unknown level"))
	}
	round, err := f.round()
	opponent := Opponent{Computer: engine.Opponent{Level: f.Level, Seed: f.Seed}, Name: terminal.Printable(f.Name), Friends: printableNames(f.Friends)}
	return Game{ID: id, Updated: f.Updated, Round: round, Opponent: opponent}, err
}

func printableNames(names [2]string) [2]string {
	return [2]string{terminal.Printable(names[0]), terminal.Printable(names[1])}
}
