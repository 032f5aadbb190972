package rules

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// hardPositions is the drawings in testdata, with the work that Forbidden does on each. "dense" is
// a lattice of threes. The others are the worst that annealing on the count of glances has found.
var hardPositions = []struct {
	name    string
	glances int
}{
	{name: "dense", glances: 2348},
	{name: "hard-15", glances: 9488},
	{name: "hard-20", glances: 47907},
}

// renjuOf returns a square board with O to move. Unlike a set-up, it may hold a five.
func renjuOf(side int, markAt func(Square) Mark) Game {
	g := New(Variant{rows: side, columns: side, set: Renju})
	for s := range g.variant.Squares() {
		if mark := markAt(s); mark != None {
			g.place(s, mark)
			g.setUpMarks++
		}
	}
	return g
}

func hardPosition(tb testing.TB, name string) Game {
	tb.Helper()
	drawing, err := os.ReadFile(filepath.Join("testdata", name+".txt"))
	if err != nil {
		tb.Fatal(err)
	}

	marks := map[byte]Mark{'O': O, 'X': X}
	rows := strings.Fields(string(drawing))
	return renjuOf(len(rows), func(s Square) Mark { return marks[rows[s.Row-1][s.Column-1]] })
}

// crowdedPosition repeats a random tile, which makes threes depend on each other, and adds some flaws.
func crowdedPosition(random *rand.Rand) Game {
	const largestTile = 8
	var tile [largestTile][largestTile]Mark
	density := 0.15 + 0.3*random.Float64()
	for i := range largestTile * largestTile {
		if random.Float64() < density {
			tile[i/largestTile][i%largestTile] = O
		}
	}

	height := 1 + random.IntN(largestTile)
	width := 1 + random.IntN(largestTile)
	side := MinSide + random.IntN(MaxSide-MinSide+1)
	return renjuOf(side, func(s Square) Mark {
		if random.IntN(12) == 0 {
			return Mark(random.IntN(3))
		}
		return tile[s.Row%height][s.Column%width]
	})
}

// compareWithDefinition counts the verdicts that took more than a glance, by verdict.
func compareWithDefinition(t *testing.T, g Game, inDoubt map[Foul]int) {
	t.Helper()
	j := newJudge(&g)
	for s := range g.variant.Squares() {
		if !g.isEmpty(s) {
			continue
		}

		before := j.glances
		got := j.foulAt(s)
		if want := g.foulByDefinition(s); got != want {
			t.Fatalf("%v makes %v, want %v, in %v", s, got, want, g.Position())
		}
		if j.glances > before+1 {
			inDoubt[got]++
		}
	}
}

func TestCrowdedPositionsAreJudgedAsTheDefinitionSays(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	inDoubt := map[Foul]int{}
	for range 1000 {
		compareWithDefinition(t, crowdedPosition(random), inDoubt)
	}

	if inDoubt[NoFoul] < 1000 || inDoubt[TwoThrees] < 1000 {
		t.Errorf("too few hard squares were met: %v", inDoubt)
	}
}

func TestHardPositionsAreJudgedAsTheDefinitionSays(t *testing.T) {
	if testing.Short() {
		t.Skip("the oracle is slow here")
	}
	for _, position := range hardPositions {
		compareWithDefinition(t, hardPosition(t, position.name), map[Foul]int{})
	}
}

func TestHardPositionsTakeLittleWork(t *testing.T) {
	for _, position := range hardPositions {
		g := hardPosition(t, position.name)
		j := newJudge(&g)
		g.forbiddenBy(j)
		if j.glances != position.glances {
			t.Errorf("%s took %d glances, want %d", position.name, j.glances, position.glances)
		}
	}
}

func BenchmarkForbiddenInHardPositions(b *testing.B) {
	for _, position := range hardPositions {
		g := hardPosition(b, position.name)
		b.Run(position.name, func(b *testing.B) {
			for b.Loop() {
				g.Forbidden()
			}
		})
	}
}
