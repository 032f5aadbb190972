package ladder

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tictactoe/internal/store"
)

func contentOf(t *testing.T, dir string) []byte {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(dir, LogName))
	check(t, err)
	return content
}

func folderWith(t *testing.T, content []byte) string {
	dir := t.TempDir()
	check(t, os.WriteFile(filepath.Join(dir, LogName), content, 0o600))
	return dir
}

// The sample is what a release has written, so it must never change.
func TestTheSampleOpensAndIsStillWhatIsWritten(t *testing.T) {
	sample := contentOf(t, "testdata")
	windows := slices.Concat([]byte("\ufeff"), bytes.ReplaceAll(bytes.TrimSpace(sample), []byte("\n"), []byte("\r\n\r\n")))
	for _, content := range [][]byte{sample, windows} {
		c := newClub(t, folderWith(t, content))
		c.expect("1 bob 1515 1-0-1 WD", "2 ann 1502 1-1-1 LDW")
		expectEqual(t, "ann's score", c.View().Score("ann", "bob"), Score{Losses: 1, Draws: 1})
	}

	c := newClub(t, t.TempDir())
	c.Rate(c.win("bob", "ann"))
	c.Rate(c.draw("ann", "bob"))
	c.Rate(c.win("ann", "cy"))
	c.SetBanned([]Key{"cy"})
	c.SetBanned([]Key{"cy"})
	c.restart()
	expectEqual(t, "the file", string(contentOf(t, c.dir)), string(sample))
}

func TestAFileCutAnywhereHoldsWholeGames(t *testing.T) {
	c := newClub(t, t.TempDir())
	games := []Game{c.win("ann", "bob"), c.win("cy", "ann")}
	for _, game := range games {
		c.Rate(game)
	}
	c.restart()
	content := contentOf(t, c.dir)
	want := linesOf(c.View())

	dir := t.TempDir()
	for length := range len(content) {
		check(t, os.WriteFile(filepath.Join(dir, LogName), content[:length], 0o600))
		rows, err := store.ReadLog[Row](dir, LogName)
		check(t, err)

		// The rooms come back finished, and ask again.
		c.Ladder = New(c.names, nil, rows)
		for _, game := range games {
			c.Rate(game)
		}
		c.expect(want...)
	}
}

func TestCompactingKeepsEverything(t *testing.T) {
	const games = 3000
	c := newClub(t, t.TempDir())
	early := c.win("cy", "di")
	first := c.Rate(early)
	c.SetBanned([]Key{"di"})

	rematch := c.win("ann", "bob")
	for round := range games {
		rematch.Round.Number = round
		c.Rate(rematch)
	}
	c.restart()

	if lines := bytes.Count(contentOf(t, c.dir), []byte("\n")); lines > games/2 {
		t.Errorf("the file has %d lines", lines)
	}
	expectEqual(t, "the early game", c.Rate(early), first)
	c.Rate(rematch)
	c.expect("1 ann 1600 3000-0-0 WWWWW", "2 cy 1516 1-0-0 W", "3 bob 1400 0-3000-0 LLLLL")
	expectEqual(t, "cy's score", c.View().Score("cy", "di"), Score{Wins: 1})
}

func TestRowsThatPlayCannotMakeArePassedOver(t *testing.T) {
	dir := folderWith(t, []byte(`{"version":1}
{"players":[null,{"key":"ann","rating":1516,"wins":1,"form":"W"}]}
{"players":[{"key":"bob","rating":1500,"wins":1,"form":"W\u001b[2JW"},{"key":"cy","wins":-1,"losses":2}]}
{"players":[{"rating":1500,"wins":1},{"key":"di","rating":1500},{"key":"ed","wins":6,"form":"WWWWWW"}]}
{"pair":{"keys":["ann","bob"],"wins":-3}}
oops
`))

	v, problems := Read(dir)
	expectEqual(t, "the ladder", strings.Join(linesOf(v), ";"), "1 ann 1516 1-0-0 W")
	expectEqual(t, "ann's score", v.Score("ann", "bob"), Score{})
	if problem := errors.Join(problems...); problem == nil || !strings.Contains(problem.Error(), "line 6") {
		t.Errorf("the problem is %v", problem)
	}
}
