package learn

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"tictactoe/internal/coach"
	"tictactoe/rules"
)

const someDay Day = 20_000

// note records a try in both halves of a learner, as the store does.
func (l *Learner) note(puzzle coach.Puzzle, outcome Outcome) {
	try, _ := l.TryAt(puzzle, outcome)
	l.Progress.Note(puzzle.ID, outcome.Solves())
	l.Log.Note(try)
}

// pastTheLessons returns a learner who has solved them all, and nothing else.
func pastTheLessons() *Learner {
	l := &Learner{Today: someDay}
	for _, lesson := range coach.Lessons() {
		l.note(lesson, Unaided)
	}
	return l
}

// sit has a learner go through so many puzzles of a course, and returns them.
func (l *Learner) sit(course Course, count int, outcomeOf func(coach.Puzzle) Outcome) []coach.Puzzle {
	var puzzles []coach.Puzzle
	var met []string
	for range count {
		puzzle := l.Next(course, met)
		l.note(puzzle, outcomeOf(puzzle))
		puzzles = append(puzzles, puzzle)
		met = append(met, puzzle.ID)
	}
	return puzzles
}

func always(outcome Outcome) func(coach.Puzzle) Outcome {
	return func(coach.Puzzle) Outcome { return outcome }
}

func TestALessonIsFollowedByTheNextNewOne(t *testing.T) {
	lessons := coach.Lessons()
	last := len(lessons) - 1

	for after, want := range map[int]int{4: 5, last: 0} {
		if got := (Learner{}).Next(Course{}, []string{lessons[after].ID}); got.ID != lessons[want].ID {
			t.Errorf("after lesson %d comes %s", after+1, got.ID)
		}
	}
}

func TestAPuzzleComesBackAfterDaysAndNotAfterTries(t *testing.T) {
	for outcome, days := range map[Outcome]Day{Missed: 2, Skipped: 7} {
		l := pastTheLessons()
		left := l.sit(Course{}, 1, always(outcome))[0]

		l.Today += days - 1
		meanwhile := l.sit(Course{}, 20, always(Nudged))
		if slices.ContainsFunc(meanwhile, func(p coach.Puzzle) bool { return p.ID == left.ID }) || l.DaysToWait(left.ID) != 1 {
			t.Errorf("one that was %s comes back early", outcome)
		}

		l.Today++
		rated := l.Log.Rated
		again := l.sit(Course{}, 1, always(Unaided))[0]
		if again.ID != left.ID || l.StateOf(left.ID) != Solved || l.Log.Rated != rated || len(l.Log.Returns) != 0 {
			t.Errorf("%s comes in place of one that was %s, and leaves %+v", again.ID, outcome, l.Log.Returns)
		}
	}
}

func TestWhatComesBackTakesTurnsWithWhatIsNew(t *testing.T) {
	l := pastTheLessons()
	l.Progress.Own = []coach.Puzzle{{ID: "own-a"}}
	l.Progress.Note(coach.Lessons()[3].ID, false) // as a release leaves it, with no day
	l.Progress.Note(coach.Puzzles()[0].ID, false)

	got := l.sit(Course{}, 6, always(Unaided))
	for i, want := range []string{coach.Lessons()[3].ID, coach.Puzzles()[0].ID, "own-a"} {
		if got[2*i].ID != want || got[2*i+1].Source() != coach.Composed {
			t.Errorf("turn %d has %s and %s", i, got[2*i].ID, got[2*i+1].ID)
		}
	}
}

func TestTheRatingFindsAPlayersStrengthAndThePuzzlesFollow(t *testing.T) {
	for _, strength := range []int{600, 1000, 1500} {
		random := rand.New(rand.NewPCG(1, 1))
		outcomeOf := func(p coach.Puzzle) Outcome {
			if random.Float64() < 1/(1+math.Pow(10, float64(p.Rating-strength)/400)) {
				return Unaided
			}
			return Missed
		}

		l := pastTheLessons()
		l.sit(Course{}, 40, outcomeOf)
		rating := l.Log.Rating()
		next := l.Next(Course{}, nil)
		if math.Abs(float64(rating-strength)) > 200 || math.Abs(float64(next.Rating-rating)) > 200 {
			t.Errorf("a player of %d is rated %d, and set a puzzle of %d", strength, rating, next.Rating)
		}
	}
}

func TestACourseKeepsToItsRulesOrElseToFreestyle(t *testing.T) {
	for _, set := range rules.RuleSets() {
		want := set
		if set == rules.Caro {
			want = rules.Freestyle
		}

		for _, puzzle := range pastTheLessons().sit(Course{Rules: set}, 20, always(Nudged)) {
			if got := puzzle.Game.Variant().Rules(); got != want {
				t.Fatalf("a course of %s has a puzzle of %s", set, got)
			}
		}
	}
}

func TestEveryThemeLeadsToItsOwnPuzzlesAndItsLessonFirst(t *testing.T) {
	for _, theme := range coach.Themes() {
		l := &Learner{}
		first := l.Next(Course{Theme: theme}, nil)
		hasLesson := slices.ContainsFunc(coach.Lessons(), func(p coach.Puzzle) bool { return p.Theme == theme })
		if first.Theme != theme || (first.Source() == coach.Lesson) != hasLesson {
			t.Errorf("%s leads to %s", theme, first.ID)
		}
	}
}

func TestASittingThatHasHadEveryPuzzleGoesRound(t *testing.T) {
	var met []string
	for _, puzzle := range (Learner{}).Catalogue() {
		met = append(met, puzzle.ID)
	}
	if got := (Learner{}).Next(Course{}, met); got.ID != met[0] {
		t.Errorf("got %s", got.ID)
	}
}

func TestTheCatalogueHasTheLessonsThenOwnPuzzlesThenTheEasiest(t *testing.T) {
	l := Learner{Progress: coach.Progress{Own: []coach.Puzzle{{ID: "own-a"}, {ID: "own-b"}}}}
	all := l.Catalogue()
	lessons := len(coach.Lessons())

	places := map[int]Place{0: {1, lessons}, lessons - 1: {lessons, lessons}, lessons + 1: {2, 2}}
	for index, want := range places {
		if got := l.PlaceOf(all[index]); got != want {
			t.Errorf("row %d is at %+v", index, got)
		}
	}

	composed := all[lessons+2:][:len(coach.Puzzles())]
	for i, puzzle := range composed[1:] {
		set, before := puzzle.Game.Variant().Rules(), composed[i].Game.Variant().Rules()
		if set < before || (set == before && puzzle.Rating < composed[i].Rating) {
			t.Fatalf("%s is out of order", puzzle.ID)
		}
	}
}

func TestADailyCourseHasThatPuzzleFirstAndOnlyFirst(t *testing.T) {
	got := (&Learner{Today: someDay}).sit(Course{Daily: true}, 2, always(Skipped))
	if got[0].ID != Daily(someDay).ID || got[1].ID != coach.Lessons()[0].ID {
		t.Errorf("got %s and %s", got[0].ID, got[1].ID)
	}
}

func TestAThemeThatWasJustHadCountsAsFartherOff(t *testing.T) {
	var c chooser
	c.Log.Tries = []RatedTry{{Theme: coach.TwoFours, Rating: 900}}

	repeated := c.distance(&coach.Puzzle{Theme: coach.TwoFours, Rating: 890})
	fresh := c.distance(&coach.Puzzle{Theme: coach.QuietMove, Rating: 930})
	if repeated != 60 || fresh != 30 {
		t.Errorf("got %d and %d", repeated, fresh)
	}
}

func TestCountsOfWhatIsSolved(t *testing.T) {
	var l Learner
	lessons := coach.Lessons()
	newcomer := l.IsNewcomer()
	l.note(lessons[0], Nudged)
	l.note(lessons[1], Skipped)

	solved, all := l.SolvedOf(lessons[0].Theme)
	if solved != 1 || all < 20 || all > 110 {
		t.Errorf("%d of %d on its theme are solved", solved, all)
	}
	if !newcomer || l.IsNewcomer() || l.Count(lessons, Waiting) != 1 || l.Count(lessons, New) != len(lessons)-2 {
		t.Errorf("got %+v", l)
	}
}

func TestACourseAt3x3NeverLeavesItAndHasItsThemeFirst(t *testing.T) {
	for _, course := range []Course{{Classic: true, Theme: coach.BlockFour}, {Theme: coach.Fork}} {
		for i, puzzle := range (&Learner{}).sit(course, 24, always(Unaided)) {
			if !puzzle.Game.Variant().IsClassic() || (i < 8 && puzzle.Theme != course.Theme) {
				t.Fatalf("%+v has %s in place %d", course, puzzle.ID, i)
			}
		}
	}
}
