package coach

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tictactoe/rules"
)

func TestThePuzzlesAreManyAndRise(t *testing.T) {
	seen, longest, defences := map[string]bool{}, 0, 0
	for i, line := range slices.Collect(strings.Lines(lessonTable + puzzleTable)) {
		f, p := strings.Split(line, "\t"), Progress{}.All()[i]
		if p.Game != gameOf(t, f[1], f[5]) || p.Game.Over() || seen[p.ID] || p.Solutions == nil {
			t.Errorf("%s is not as written, or is there twice", p.ID)
		}
		if seen[p.ID] = true; p.Title == "" && p.Goal == Win && p.WinIn < longest {
			t.Errorf("%s is out of order", p.ID)
		} else if p.Title == "" {
			longest, defences = max(longest, p.WinIn), defences+1-min(p.WinIn, 1)
		}
	}
	if n := len(Puzzles()); n < 200 || n-defences < 120 || defences < 10 || longest < 8 {
		t.Errorf("%d puzzles, %d defences, the longest %d", n, defences, longest)
	}
}

func TestASampleOfPuzzlesIsProvedAgain(t *testing.T) {
	order := rand.New(rand.NewPCG(1, 2)).Perm(len(Puzzles()))
	for _, i := range order[:map[bool]int{false: 30, true: 3}[testing.Short()]] {
		p := Puzzles()[i]
		s := newSolver(p.Game)
		if p.Goal == Defend && !slices.Equal(s.defences(p.Game.Turn()), p.Solutions) {
			t.Errorf("%s: other moves than %v hold", p.ID, p.Solutions)
		}
		for _, move := range p.Solutions {
			if p.Goal == Win && !s.proves(move, p.Game.Turn(), p.WinIn) {
				t.Errorf("%s: %v is not proved", p.ID, move)
			}
		}
	}
}

func TestTheSolverRefusesWhatIsNoWin(t *testing.T) {
	for moves, want := range map[string]bool{"h8 a1 i8 a15 j9 o1 j10 o15": true, "h8 a1 i8 a2 j9 a3 j10 a4": false, "h8 g8 i8 a15 j9 o1 j10 o15": false} {
		if newSolver(gameOf(t, "15", moves)).proves(rules.Square{Row: 8, Column: 10}, rules.O, 3) != want {
			t.Errorf("%s: want %v", moves, want)
		}
	}
}

func TestEachLessonTakesItsSolutionsToTheEndAndRefutesACorner(t *testing.T) {
	pool := NewPool(1)
	for _, p := range Lessons() {
		for _, first := range p.Solutions {
			game, moves := mustPlay(t, p.Game, first), 1
			r := pool.Judge(t.Context(), p, game)
			for ; r.Holds && r.Line != nil && moves < 9; moves++ {
				game = mustPlay(t, game, r.Line[0])
				game = mustPlay(t, game, pool.Solution(t.Context(), p, game))
				r = pool.Judge(t.Context(), p, game)
			}
			if !r.Holds || moves != max(p.WinIn, 1) {
				t.Errorf("%s: %v gives %+v after %d moves", p.ID, first, r, moves)
			}
		}
		corner := rules.Square{Row: 1, Column: p.Game.Variant().Columns()}
		if testing.Short() {
			continue
		} else if r := pool.Judge(t.Context(), p, mustPlay(t, p.Game, corner)); r.Holds || r.Line == nil {
			t.Errorf("%s: the corner gives %+v", p.ID, r)
		}
	}
}

func TestAFailedPuzzleComesBackAfterOthers(t *testing.T) {
	var p Progress
	var met []int
	for id := ""; len(met) < 7; {
		met = append(met, p.Next(id))
		id = p.All()[met[len(met)-1]].ID
		p.Note(id, len(met) != 2)
	}
	if want := []int{0, 1, 2, 3, 4, 1, 5}; !slices.Equal(met, want) {
		t.Errorf("met %v, want %v", met, want)
	}
}

func TestPuttingOffAFiveIsNoSolution(t *testing.T) {
	p := Puzzle{Game: gameOf(t, "15", "h8 a1 i8 a3 j8 a5 k8 a7"), Goal: Win, WinIn: 1}
	if r := NewPool(1).Judge(t.Context(), p, mustPlay(t, p.Game, rules.Square{Row: 15, Column: 15})); r.Holds {
		t.Errorf("got %+v", r)
	}
}
