package match

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"tictactoe/rules"
)

var (
	kinds = map[string]Kind{
		"undo": Undo, "redo": Redo, "restart": Restart, "rematch": Rematch,
		"resign": Resign, "claim": Claim, "accept": Accept, "decline": Decline, "o": TakeO, "x": TakeX, "more": PlaceMore,
	}
	askers = map[string]Sides{"": Both, "host": Host.Sides(), "guest": Guest.Sides(), "fan": Neither}
)

// run applies steps such as "b2", "undo" or "guest:accept" to a classic match.
// Only the last step may be refused.
func run(t *testing.T, consent bool, script string) (state State, err error) {
	t.Helper()
	state.Consent = consent
	for step := range strings.FieldsSeq(script) {
		if err != nil {
			t.Fatalf("%s: refused before %s: %v", script, step, err)
		}
		state, err = state.Apply(requestOf(step))
	}
	return state, err
}

func requestOf(step string) (Sides, Request) {
	who, what, named := strings.Cut(step, ":")
	if !named {
		who, what = "", who
	}
	if square, err := rules.ParseSquare(what); err == nil {
		return askers[who], Request{Kind: Move, Square: square}
	}
	return askers[who], Request{Kind: kinds[what]}
}

const hostWins = "a1 a2 b1 b2 c1 "

func TestRequests(t *testing.T) {
	for _, test := range []struct {
		name    string
		consent bool
		script  string
		want    string // moves, score, and who starts
	}{
		{"undo one move", false, "a1 b2 undo", "[A1] {[0 0] 0} 0"},
		{"undo to the asker's turn", false, "a1 b2 c3 a3 host:undo", "[A1 B2] {[0 0] 0} 0"},
		{"redo both moves", false, "a1 b2 host:undo host:redo", "[A1 B2] {[0 0] 0} 0"},
		{"the same move keeps redo", false, "a1 b2 undo undo a1 redo", "[A1 B2] {[0 0] 0} 0"},
		{"a win scores", false, hostWins, "[A1 A2 B1 B2 C1] {[1 0] 0} 0"},
		{"undo takes the point back", false, hostWins + "undo", "[A1 A2 B1 B2] {[0 0] 0} 0"},
		{"restart keeps the score", false, hostWins + "restart", "[] {[1 0] 0} 0"},
		{"undo after restart scores once", false, hostWins + "restart undo", "[A1 A2 B1 B2 C1] {[1 0] 0} 0"},
		{"undo after restart and the opponent's opening", false, "a1 b2 restart c3 guest:undo", "[A1 B2] {[0 0] 0} 0"},
		{"a draw scores", false, "a1 b2 c3 b1 b3 a3 c1 c2 a2 restart", "[] {[0 0] 1} 0"},
		{"an offer waits", true, "a1 b2 host:undo", "[A1 B2] {[0 0] 0} 0"},
		{"an accepted undo", true, "a1 b2 host:undo guest:accept", "[] {[0 0] 0} 0"},
		{"a declined restart", true, "a1 host:restart guest:decline", "[A1] {[0 0] 0} 0"},
		{"asking for the same is consent", true, hostWins + "host:rematch guest:rematch", "[] {[1 0] 0} 1"},
		{"resigning", true, "a1 host:resign", "[A1] {[0 1] 0} 0"},
		{"claiming", true, "a1 host:claim", "[A1] {[1 0] 0} 0"},
	} {
		state, err := run(t, test.consent, test.script)
		if got := fmt.Sprint(state.Game.Moves(), state.Score(), state.First); err != nil || got != test.want {
			t.Errorf("%s: got %s, %v; want %s", test.name, got, err, test.want)
		}
	}
}

func TestRefusals(t *testing.T) {
	for script, want := range map[string]error{
		"fan:a1":                                       ErrWatching,
		"guest:a1":                                     ErrNotYourTurn,
		"a1 guest:undo":                                ErrNothingToUndo,
		"a1 host:resign host:undo":                     ErrNothingToUndo,
		"a1 host:undo guest:accept host:redo":          ErrNothingToRedo,
		"host:restart":                                 ErrAlreadyEmpty,
		"a1 host:rematch":                              ErrNotOver,
		"a1 resign":                                    ErrNoOpponent,
		"a1 host:undo host:accept":                     ErrNoOffer,
		"a1 host:undo guest:b2 guest:accept":           ErrNoOffer,
		"a1 host:undo guest:decline guest:accept":      ErrNoOffer,
		"a1 b2 host:undo guest:undo":                   ErrOfferPending,
		"a1 host:undo host:restart":                    ErrOfferPending,
		"a1 host:resign guest:b2":                      rules.ErrGameOver,
		"a1 host:restart guest:accept host:undo":       ErrNothingToUndo,
		hostWins + "host:rematch guest:accept host:a1": ErrNotYourTurn,
	} {
		if _, err := run(t, true, script); !errors.Is(err, want) {
			t.Errorf("%s: got %v, want %v", script, err, want)
		}
	}
}

func TestCanAgreesWithApply(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, consent := range []bool{false, true} {
		state := State{Consent: consent}
		for range 20000 {
			by := Sides(random.IntN(4))
			request := Request{Kind: Move, Square: rules.Square{Row: 1 + random.IntN(3), Column: 1 + random.IntN(3)}}
			if random.IntN(3) == 0 {
				request.Kind = Kind(1 + random.IntN(int(Decline)))
			}
			next, err := state.Apply(by, request)
			_, taken := errors.AsType[rules.TakenError](err)
			if state.Can(by, request.Kind) != (err == nil || taken) || (err != nil && next != state) {
				t.Fatalf("%+v by %v in %+v: %v", request, by, state, err)
			}
			if state = next; state.Line.Rewind(state.Game.Len()) != state.Game {
				t.Fatalf("Line %v does not continue Game %v", state.Line.Moves(), state.Game.Moves())
			}
		}
	}
}
