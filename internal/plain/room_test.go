package plain

import (
	"context"
	"io"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/charmbracelet/x/exp/golden"

	"tictactoe/internal/coach"
	"tictactoe/internal/flow"
	"tictactoe/internal/match"
	"tictactoe/internal/room"
	"tictactoe/internal/store"
	"tictactoe/internal/work"
	"tictactoe/rules"
)

// person is at a dialogue that runs in a synctest bubble.
type person struct {
	t  *testing.T
	in io.Writer
	// drop loses the connection.
	drop context.CancelFunc
	// ended brings what Play returns.
	ended chan error

	mu     sync.Mutex
	output string
	// heard is how much of the output has been checked.
	heard int
}

func sitDown(t *testing.T, parts flow.Parts, opening work.Event) *person {
	typed, keyboard := io.Pipe()
	t.Cleanup(func() { _ = keyboard.Close() })

	ctx, cancel := context.WithCancel(t.Context())
	p := &person{t: t, in: keyboard, drop: cancel, ended: make(chan error, 1)}
	console := Console{In: typed, Out: p, Echo: true, NoBoard: true}
	go func() { p.ended <- Play(ctx, console, parts, opening) }()

	synctest.Wait()
	return p
}

// join enters the room "r".
func join(t *testing.T, hub *room.Hub, name string, terms match.Terms) *person {
	visitor := &room.Visitor{Hub: hub, ID: room.Identity(name), Name: name}
	seat, err := visitor.Enter("r", terms)
	if err != nil {
		t.Fatal(err)
	}

	parts := flow.Parts{Seat: seat}
	return sitDown(t, parts, parts.Opening())
}

func (p *person) Write(b []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.output += string(b)
	return len(b), nil
}

func (p *person) types(lines ...string) {
	for _, line := range lines {
		_, _ = io.WriteString(p.in, line+"\n")
		synctest.Wait()
	}
}

func (p *person) transcript() string {
	synctest.Wait()
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.output
}

// transcripts returns what each person has read, one after another.
func transcripts(people ...*person) string {
	var all []string
	for _, p := range people {
		all = append(all, p.transcript())
	}
	return strings.Join(all, "\n----\n")
}

// hears checks that the texts were written in order, since the last that was heard.
func (p *person) hears(texts ...string) {
	p.t.Helper()
	for _, text := range texts {
		unread := p.transcript()[p.heard:]
		start := strings.Index(unread, text)
		if start < 0 {
			p.t.Fatalf("no %q in:\n%s", text, unread)
		}
		p.heard += start + len(text)
	}
}

func withHub(t *testing.T, test func(t *testing.T, hub *room.Hub)) {
	synctest.Test(t, func(t *testing.T) {
		hub := room.NewHub(1, time.Now)
		t.Cleanup(hub.Close)
		test(t, hub)
	})
}

// inRoom runs a test in which ann has played b2 and bob a1, and it is ann's turn.
func inRoom(t *testing.T, test func(ann, bob *person)) {
	withHub(t, func(t *testing.T, hub *room.Hub) {
		ann := join(t, hub, "ann", classic)
		bob := join(t, hub, "bob", classic)
		ann.types("b2")
		bob.types("a1")
		ann.hears("O played row 1, column 1.")
		test(ann, bob)
	})
}

func TestOffersAreMadeAndAnswered(t *testing.T) {
	inRoom(t, func(ann, bob *person) {
		bob.types("undo")
		ann.hears("bob asks for an undo. Type yes or no.")
		ann.types("no")
		bob.hears("ann declined an undo.")

		bob.types("c3") // kept for bob's turn, and no hindrance to his answer
		ann.types("restart")
		bob.hears("That line is kept", "ann asks for a restart.")
		bob.types("YES")
		ann.hears("The game starts again.")

		ann.types("yes")
		ann.hears("There is no offer to answer.")
		ann.types("hint")
		ann.hears("There are no hints in a room.")
		ann.types("threats")
		ann.hears("There are no hints in a room.")

		ann.types("resign")
		bob.hears("ann resigned.", "O wins: bob.", "You have won")
	})
}

func TestAWinIsClaimed(t *testing.T) {
	inRoom(t, func(ann, bob *person) {
		ann.drop()
		bob.hears("ann is away.")
		bob.types("claim")
		bob.hears("Nothing can be claimed until")

		bob.types("c3") // kept for a turn that never comes
		time.Sleep(room.ClaimAfter)
		bob.hears("type claim.")
		bob.types("claim")
		bob.hears("ann left the game.", "O wins: bob.")
	})
}

func TestAGameThatHasNotBegunIsCalledOffByClaim(t *testing.T) {
	withHub(t, func(t *testing.T, hub *room.Hub) {
		ann := join(t, hub, "ann", classic)
		bob := join(t, hub, "bob", classic)
		ann.drop()

		bob.types("c3") // kept for a turn that never comes
		time.Sleep(room.ClaimAfter)
		bob.hears("You may call the game off. To do so, type claim.")
		bob.types("claim")
		bob.hears("It has no result.")
	})
}

func TestADrawIsAgreed(t *testing.T) {
	inRoom(t, func(ann, bob *person) {
		bob.types("draw")
		ann.hears("bob offers a draw. Type yes or no.")
		ann.types("yes")
		bob.hears("A draw was agreed.")
	})
}

func TestARowIsForgottenWhenTheBoardChanges(t *testing.T) {
	inRoom(t, func(ann, bob *person) {
		ann.types("restart", "3")
		ann.hears("Column: ")
		bob.types("yes")
		ann.types("1", "2")
		ann.hears("The game starts again.", "X played row 1, column 2.")
	})
}

func TestAMoveWaitsForItsTurnWithTheLinesBehindIt(t *testing.T) {
	inRoom(t, func(ann, bob *person) {
		bob.types("c3", "last", "c2")
		ann.types("b1")
		bob.hears("That line is kept", "Row: c3\n", "last\nO played row 3, column 3.")

		if n := strings.Count(bob.transcript(), "That line is kept"); n != 1 {
			t.Errorf("%d lines were acknowledged", n)
		}
	})
}

func TestAChoiceOfSideWaitsForItsTurn(t *testing.T) {
	withHub(t, func(t *testing.T, hub *room.Hub) {
		ann := join(t, hub, "ann", swap2)
		bob := join(t, hub, "bob", swap2)

		bob.types("o")
		ann.types("h8", "h9", "j8")
		bob.hears("Side: o\n", "O is bob (you).")
	})
}

func TestARequestWaitsForTheOpponentToArrive(t *testing.T) {
	withHub(t, func(t *testing.T, hub *room.Hub) {
		ann := join(t, hub, "ann", classic)
		ann.types("marks", "resign")
		ann.hears("X: no marks.")
		join(t, hub, "bob", classic).hears("ann resigned.")
	})
}

func TestASeatThatIsTakenFromElsewhereEndsTheDialogue(t *testing.T) {
	withHub(t, func(t *testing.T, hub *room.Hub) {
		first := join(t, hub, "ann", classic)
		join(t, hub, "ann", classic)

		err := <-first.ended
		if err == nil || !strings.Contains(err.Error(), "no more part in the game") {
			t.Errorf("got %v", err)
		}
	})
}

func TestARoomThatHasClosedShutsItsPlayerOut(t *testing.T) {
	closed := game{state: flow.State{Open: true, Room: room.Snapshot{Name: "r", Closed: true}}}
	if !closed.status().shutOut {
		t.Error("the dialogue would go on")
	}
}

func TestARoomAsEachPersonReadsIt(t *testing.T) {
	withHub(t, func(t *testing.T, hub *room.Hub) {
		ann := join(t, hub, "ann", classic)
		bob := join(t, hub, "bob", classic)
		cat := join(t, hub, "cat", classic)

		ann.types("b2", "last")
		bob.drop()
		synctest.Wait()
		bob = join(t, hub, "bob", classic)
		bob.types("b1")
		ann.types("a1")
		bob.types("c1")
		ann.types("c3")

		golden.RequireEqual(t, transcripts(ann, bob, cat))
	})
}

func TestSwap2InARoom(t *testing.T) {
	withHub(t, func(t *testing.T, hub *room.Hub) {
		ann := join(t, hub, "ann", swap2)
		bob := join(t, hub, "bob", swap2)

		ann.types("h8", "h9", "j8")
		bob.types("more", "a1", "o15")
		ann.types("x", "g7")

		golden.RequireEqual(t, transcripts(ann, bob))
	})
}

func TestALocalClockRunsOutWhileAQuestionStands(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		terms := match.Terms{Variant: rules.Classic(), Clock: match.Clock{Base: time.Minute}}
		friends := sitDown(t, flow.Parts{}, betweenFriends(terms))

		friends.types("b2", "a1")
		time.Sleep(10 * time.Second)
		friends.types("a2")
		time.Sleep(time.Minute)

		golden.RequireEqual(t, friends.transcript())
	})
}

var timedSwap2 = match.Terms{Variant: swap2.Variant, Opening: match.Swap2, Clock: match.Clock{Base: 5 * time.Minute}}

func TestAChoiceOfSideIsAskedAgainAfterAnOffer(t *testing.T) {
	withHub(t, func(t *testing.T, hub *room.Hub) {
		ann := join(t, hub, "ann", timedSwap2)
		bob := join(t, hub, "bob", timedSwap2)
		ann.types("h8", "h9", "j8")
		bob.hears("Time left: 5:00, against 5:00.", "Type o or x", "Side: ")

		time.Sleep(10 * time.Second)
		ann.types("draw")
		bob.hears("ann offers a draw. Type yes or no.", "Time left: 4:50", "Type o or x", "Side: ")
		bob.types("no")
		bob.hears("Type o or x", "Side: ")

		ann.types("draw")
		ann.hears("no other until a move has been made")
		bob.types("x")
		bob.hears("X is bob (you).", "bob make your selection:")
	})
}

func TestAFirstMoveThatNeverComesIsCalledOff(t *testing.T) {
	withHub(t, func(t *testing.T, hub *room.Hub) {
		join(t, hub, "ann", timedSwap2)
		bob := join(t, hub, "bob", timedSwap2)

		time.Sleep(room.ClaimAfter)
		bob.hears("ann has not moved for two minutes. You may call the game off. To do so, type claim.")
		bob.types("claim")
		bob.hears("It has no result.")
	})
}

func TestAPlayerWhoComesBackReadsTheResult(t *testing.T) {
	withHub(t, func(t *testing.T, hub *room.Hub) {
		days := match.Terms{Variant: rules.Classic(), Clock: match.Clock{Base: match.Day, PerMove: true}}
		ann := join(t, hub, "ann", days)
		bob := join(t, hub, "bob", days)
		ann.types("b2")
		bob.types("a1", "quit")
		ann.types("resign")

		bob = join(t, hub, "bob", days)
		bob.hears("Your game in room r has ended.", "ann resigned.", "O wins: bob.", "Congratulations player two!")
	})
}

func TestAPlayerAgainstTheComputerKeepsOneNumberOnEitherSide(t *testing.T) {
	for _, side := range []string{"o", "x"} {
		synctest.Test(t, func(t *testing.T) {
			computer := store.Opponent{Computer: coach.Opponent{Level: "easy", Repeatable: true}}
			player := sitDown(t, flow.Parts{}, flow.NewGame(swap2.Begin(match.Guest), computer))
			player.types(side, "resign")

			player.hears("is Player 2 (you).", "Player 2 make your selection:", "Player 2 resigned.")
			if strings.Contains(player.transcript(), "Player 1") {
				t.Errorf("two names in:\n%s", player.transcript())
			}
		})
	}
}

func TestAWatchersMoveHoldsUpNoLaterLine(t *testing.T) {
	withHub(t, func(t *testing.T, hub *room.Hub) {
		join(t, hub, "ann", classic)
		join(t, hub, "bob", classic)
		cy := join(t, hub, "cy", classic)
		cy.hears("You are watching room")

		cy.types("a1", "help")
		cy.hears("watching", "quit: Leave the program.")
	})
}
