package flow

import (
	"errors"
	"slices"
	"testing"
	"time"

	"tictactoe/internal/coach"
	"tictactoe/internal/command"
	"tictactoe/internal/match"
	"tictactoe/internal/store"
	"tictactoe/rules"
)

func TestStartingAGame(t *testing.T) {
	named := store.Opponent{Friends: [2]string{"ann", "bob"}}
	s := started(t, match.Terms{}, named)
	s.wantEffects("closeGame openGame stopAlarm stopSearch")
	if !s.Open || s.Sides != match.Both || s.Friends != named.Friends {
		t.Errorf("between friends: %+v", s.State)
	}

	serial := s.Serial
	s.step(NewGame(match.Terms{}.Begin(match.Guest), computer))
	s.wantEffects("closeGame openGame stopAlarm findMove")
	if s.Serial == serial || s.Sides != match.Host.Sides() || !s.Thinking() || s.OwnTurn() {
		t.Errorf("against the computer: %+v", s.State)
	}

	s.step(Left{})
	s.wantEffects("closeGame")
	if s.Open {
		t.Error("a game is open after leaving")
	}
}

func TestClassicTakesTheNearestOfItsOwnLevels(t *testing.T) {
	s := started(t, match.Terms{}, store.Opponent{Computer: coach.Opponent{Level: "7"}})
	if want := coach.Level("7").On(rules.Classic()); s.Computer.Level != want || want == "7" {
		t.Errorf("got level %q", s.Computer.Level)
	}
}

func TestAMoveIsSavedAndARefusalIsNot(t *testing.T) {
	s := started(t, match.Terms{}, friend)
	s.place("b2")
	s.wantEffects("saveGame CheckSaves stopAlarm stopSearch")
	if effectOf[saveGame](s).round != s.Round {
		t.Error("another game was saved")
	}

	s.ask(command.Redo)
	s.wantRefusal(match.ErrNothingToRedo)
	s.wantEffects("")

	s.step(alarmRang{})
	s.wantRefusal(nil)
}

func TestAFailureToSaveOutlastsTheGame(t *testing.T) {
	full := errors.New("the disk is full")
	s := started(t, match.Terms{}, friend)
	s.step(saved{failure: full})
	s.step(Left{})
	if !errors.Is(s.Unsaved, full) {
		t.Errorf("after leaving: %v", s.Unsaved)
	}

	s.step(saved{})
	if s.Unsaved != nil {
		t.Errorf("after a save: %v", s.Unsaved)
	}
}

func TestOnlyTheLatestSearchCounts(t *testing.T) {
	for name, meanwhile := range map[string]func(s *stepper){
		"an undo and the same move": func(s *stepper) {
			s.ask(command.Undo)
			s.place("a1")
		},
		"another game with the same move": func(s *stepper) {
			round := s.Round
			s.step(NewGame(round, computer))
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := started(t, match.Terms{}, computer)
			s.place("a1")
			stale := effectOf[findMove](s).search
			meanwhile(s)
			latest := effectOf[findMove](s).search

			s.step(moveFound{search: stale, request: s.move("c3")})
			s.step(hintFound{search: stale, hint: coach.Hint{WinIn: 1}})
			s.step(levelEarned{search: stale, level: coach.Hard})
			s.wantMoves("[A1]")
			if s.Hint.WinIn != 0 || s.NextLevel != "" {
				t.Errorf("took the hint %+v, or the level %q", s.Hint, s.NextLevel)
			}

			s.step(moveFound{search: latest, request: s.move("b2")})
			s.wantMoves("[A1 B2]")
		})
	}
}

func TestAHintLastsUntilThePositionChanges(t *testing.T) {
	s := started(t, match.Terms{}, friend)
	s.ask(command.Hint)
	overtaken := effectOf[findHint](s).search
	s.ask(command.Hint)
	latest := effectOf[findHint](s).search

	s.step(hintFound{search: overtaken, hint: coach.Hint{WinIn: 1}})
	if !s.Hinting {
		t.Error("an overtaken hint has ended the search")
	}

	s.step(hintFound{search: latest, hint: coach.Hint{WinIn: 2}})
	if s.Hinting || s.Hint.WinIn != 2 {
		t.Errorf("got %+v", s.Hint)
	}

	s.ask(command.Hint)
	s.place("a1")
	if s.Hinting || s.Hint.WinIn != 0 {
		t.Errorf("after a move: %+v", s.Hint)
	}
}

func TestHintsAreForTheOwnTurn(t *testing.T) {
	s := started(t, match.Terms{}, computer)
	s.place("a1")
	s.ask(command.Hint)
	s.wantRefusal(match.ErrNotYourTurn)

	s.ask(command.Resign)
	s.ask(command.Hint)
	s.wantRefusal(rules.ErrGameOver)
}

func TestTheComputerAgreesToADrawOnlyWhenNoLineIsLeft(t *testing.T) {
	s := started(t, match.Terms{}, computer)
	s.ask(command.Draw)
	s.wantRefusal(errPlaysOn)

	for _, turn := range [][2]string{{"a1", "b2"}, {"c3", "b1"}, {"b3", "a3"}, {"c1", "c2"}} {
		s.place(turn[0])
		s.reply(turn[1])
	}
	s.ask(command.Draw)
	if s.Ending != match.Agreed {
		t.Errorf("no draw, since %v", s.Refusal)
	}
}

func TestNoWinIsClaimedFromTheComputer(t *testing.T) {
	s := started(t, match.Terms{}, computer)
	s.place("a1")
	s.ask(command.Claim)
	s.wantRefusal(errNobodyAway)
}

func TestOnlyAWinOverTheComputerMayEarnALevel(t *testing.T) {
	s := started(t, match.Terms{}, computer)
	s.place("a1")
	s.reply("a2")
	s.place("b1")
	s.reply("b2")
	s.place("c1")
	s.step(levelEarned{search: effectOf[checkLevel](s).search, level: coach.Medium})
	if s.NextLevel != coach.Medium {
		t.Errorf("the offer is %q", s.NextLevel)
	}

	s.ask(command.Undo)
	s.ask(command.Resign)
	s.wantEffects("saveGame CheckSaves stopAlarm stopSearch")
	if s.NextLevel != "" {
		t.Errorf("%q is still offered", s.NextLevel)
	}

	s = started(t, match.Terms{}, friend)
	s.place("a1 a2 b1 b2 c1")
	s.wantEffects("saveGame CheckSaves stopAlarm stopSearch")
}

func TestALocalClockRunsOut(t *testing.T) {
	s := started(t, minute, friend)
	s.place("a1 b2")
	s.wantEffects("saveGame CheckSaves setAlarm stopSearch")
	if after := effectOf[setAlarm](s).after; after != 4*time.Second {
		t.Errorf("the alarm is set for %v", after)
	}

	s.now = s.now.Add(time.Minute - 1)
	s.step(alarmRang{})
	s.wantEffects("saveGame setAlarm")

	s.now = s.now.Add(1)
	s.step(alarmRang{})
	if s.Ending != match.TimedOut || effectOf[saveGame](s).round != s.Round {
		t.Errorf("the ending is %v", s.Ending)
	}
}

func TestARunningClockIsSavedEveryFourSeconds(t *testing.T) {
	s := started(t, minute, friend)
	s.place("a1 b2")

	for _, want := range []time.Duration{4 * time.Second, time.Second} {
		s.now = s.Deadline().Add(-want)
		s.step(alarmRang{})
		s.wantEffects("saveGame setAlarm")
		if after := effectOf[setAlarm](s).after; after != want {
			t.Errorf("the alarm is set for %v, want %v", after, want)
		}
	}
}

func TestAResumedGameGoesOnWithTheTimeThatWasLeft(t *testing.T) {
	s := started(t, minute, friend)
	s.place("a1 b2")
	saved := s.Paused(s.now.Add(10 * time.Second))

	s.now = s.now.Add(time.Hour)
	s.step(Started{Game: store.Game{ID: "saved", Round: saved}})
	if left := s.Deadline().Sub(s.now); left != 50*time.Second {
		t.Errorf("%v is left", left)
	}
	if opened := effectOf[openGame](s).game; opened.ID != "saved" || !opened.Running() {
		t.Errorf("opened %+v", opened)
	}
}

func TestSwap2sChoicesStandWhateverElseIsAsked(t *testing.T) {
	s := started(t, match.Terms{Variant: rules.Standard(), Opening: match.Swap2}, friend)
	wantChoices := func(want ...command.ID) {
		t.Helper()
		if got := s.SideChoices(); !slices.Equal(got, want) {
			t.Errorf("the choices are %v, want %v", got, want)
		}
	}
	wantChoices()

	s.place("h8 h9 i8")
	wantChoices(command.TakeO, command.TakeX, command.PlaceMore)

	s.ask(command.PlaceMore)
	s.place("a1 a2")
	s.Offer = match.Offer{Kind: match.Draw, By: match.Guest}
	s.Room.Claim = match.CallOff
	wantChoices(command.TakeO, command.TakeX)

	s.Sides = match.Guest.Sides()
	wantChoices()
}

func (s *stepper) wantAnswers(want ...command.ID) {
	s.t.Helper()
	if got := s.Answers(); !slices.Equal(got, want) {
		s.t.Errorf("the answers are %v, want %v", got, want)
	}
}

func TestWhatIsAllowed(t *testing.T) {
	s := started(t, match.Terms{}, friend)
	s.place("a1")

	for id, want := range map[command.ID]bool{
		command.Undo:   true,
		command.Hint:   true,
		command.Help:   true,
		command.Redo:   false,
		command.Claim:  false,
		command.Resign: false,
	} {
		if s.Allows(id) != want {
			t.Errorf("%s: want %v", id.Spec().Label, want)
		}
	}
}

func TestNoTwoSearchesShareANumber(t *testing.T) {
	s := started(t, match.Terms{}, friend)
	seen := map[int]bool{s.search: true}

	for i, step := range []func(){
		func() { s.ask(command.Hint) },
		func() { s.place("a1") },
		func() { s.ask(command.Hint) },
		func() { s.step(Left{}) },
	} {
		step()
		if seen[s.search] {
			t.Errorf("step %d uses the number %d again", i, s.search)
		}
		seen[s.search] = true
	}
}
