package main

import (
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"path/filepath"

	"tictactoe/rules"
)

// A file of games is a stream of playedGame values, in the encoding of package gob.
const gamesExtension = ".gob"

// playedGame is a game of self-play. Its steps follow the opening.
type playedGame struct {
	Size    int
	Rules   rules.RuleSet
	Opening []rules.Square
	Steps   []step
}

// step is what the search made of a position, and what was played, which may be another move.
type step struct {
	Best, Played rules.Square
	Score        int
}

func (g playedGame) variant() rules.Variant {
	v, _ := rules.FiveInARow(g.Size, g.Size) // check refuses a wrong size
	return v.WithRules(g.Rules)
}

// check refuses a game that could not have been played, since the engine takes its moves on trust.
func (g playedGame) check() error {
	if _, err := rules.FiveInARow(g.Size, g.Size); err != nil {
		return err
	}
	if int(g.Rules) >= len(rules.RuleSets()) {
		return rules.ErrRuleSet
	}

	game := rules.New(g.variant())
	for _, move := range g.moves() {
		next, err := game.Play(move)
		if err != nil {
			return err
		}
		game = next
	}
	return nil
}

func (g playedGame) moves() []rules.Square {
	moves := append([]rules.Square(nil), g.Opening...)
	for _, s := range g.Steps {
		moves = append(moves, s.Played)
	}
	return moves
}

// readGames returns the games of all the files in a folder, in the order of the files' names.
func readGames(folder string, progress *log.Logger) ([]playedGame, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}

	var all []playedGame
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) != gamesExtension {
			continue
		}
		games, err := readGamesFile(filepath.Join(folder, entry.Name()), progress)
		if err != nil {
			return nil, err
		}
		all = append(all, games...)
	}

	if len(all) == 0 {
		return nil, fmt.Errorf("there are no games in %s: make some with the play command", folder)
	}
	return all, nil
}

func readGamesFile(path string, progress *log.Logger) ([]playedGame, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()

	var games []playedGame
	decoder := gob.NewDecoder(file)
	for {
		game, err := decodeGame(decoder)
		switch {
		case err == nil:
			games = append(games, game)
		case errors.Is(err, io.EOF):
			return games, nil
		case errors.Is(err, io.ErrUnexpectedEOF):
			// Self-play may have been stopped in the middle of a write, or may still be running.
			progress.Printf("%s is cut short after %d games.", path, len(games))
			return games, nil
		default:
			return nil, fmt.Errorf("%s, game %d: %w", path, len(games)+1, err)
		}
	}
}

func decodeGame(decoder *gob.Decoder) (playedGame, error) {
	var game playedGame
	if err := decoder.Decode(&game); err != nil {
		return playedGame{}, err
	}
	return game, game.check()
}
