// Package library works on all of a player's saved games at once: it searches them,
// finds what was played from a position, and adds the games of files.
package library

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"tictactoe/internal/store"
)

// Catalogue is some games, each with the words by which it can be found.
type Catalogue struct {
	games []*store.Summary
	// texts has the folded words of each game.
	texts []string
}

// NewCatalogue keeps the games in their order. Describe gives each one's phrases.
func NewCatalogue(games []*store.Summary, describe func(*store.Summary) []string) Catalogue {
	// Names and events come again and again, and folding is the slow part.
	folded := map[string]string{}
	texts := make([]string, len(games))

	var text []byte
	for i, game := range games {
		text = text[:0]
		for _, phrase := range describe(game) {
			words, known := folded[phrase]
			if !known {
				words = fold(phrase)
				folded[phrase] = words
			}
			text = append(append(text, ' '), words...)
		}
		texts[i] = string(append(text, ' '))
	}
	return Catalogue{games: games, texts: texts}
}

// Len counts all the games.
func (c Catalogue) Len() int { return len(c.games) }

// Find returns the games that have every word of a query, whatever its case and accents.
func (c Catalogue) Find(query string) []*store.Summary {
	terms := termsOf(query)
	if len(terms) == 0 {
		return c.games
	}

	var found []*store.Summary
	for i, text := range c.texts {
		if containsAll(text, terms) {
			found = append(found, c.games[i])
		}
	}
	return found
}

var winsAsTyped = []string{"w", "wi", "win", "wins"}

// termsOf returns what a game's text must contain. A mark is no word by itself, since nearly
// every game has its letter. It goes with the next, as in "o wins".
func termsOf(query string) []string {
	words := strings.Fields(fold(query))

	var terms []string
	for i := 0; i < len(words); i++ {
		isMark := words[i] == "o" || words[i] == "x"
		if isMark && i+1 < len(words) && slices.Contains(winsAsTyped, words[i+1]) {
			terms = append(terms, " "+words[i]+" "+words[i+1])
			i++
			continue
		}
		terms = append(terms, words[i])
	}
	return terms
}

func containsAll(text string, terms []string) bool {
	for _, term := range terms {
		if !strings.Contains(text, term) {
			return false
		}
	}
	return true
}

// fold returns some text in lower case, with no accents and no full-width forms.
func fold(text string) string {
	if strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf }) {
		withoutAccents := transform.Chain(norm.NFKD, runes.Remove(runes.In(unicode.Mn)))
		text, _, _ = transform.String(withoutAccents, text) // neither step fails
	}
	return strings.ToLower(text)
}
