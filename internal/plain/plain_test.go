package plain

import (
	"context"
	"io"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"tictactoe/internal/flow"
	"tictactoe/internal/match"
	"tictactoe/internal/room"
	"tictactoe/rules"
)

// person is a dialogue in a synctest bubble.
type person struct {
	t  *testing.T
	in io.Writer

	mu     sync.Mutex
	unread string
}

func (p *person) Write(b []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.unread += string(b)
	return len(b), nil
}

// join enters the classic room "r". The function that it returns loses the connection.
func join(t *testing.T, hub *room.Hub, name string) (*person, context.CancelFunc) {
	seat, err := (&room.Visitor{Hub: hub, ID: room.Identity(name), Name: name}).Enter("r", match.Terms{Variant: rules.Classic()})
	if err != nil {
		t.Fatal(err)
	}
	lines, in := io.Pipe()
	p, parts := &person{t: t, in: in}, flow.Parts{Seat: seat}
	ctx, cancel := context.WithCancel(t.Context())
	t.Cleanup(func() { _ = in.Close() })
	go func() { _ = Play(ctx, Console{In: lines, Out: p, NoBoard: true}, parts, parts.Opening()) }()
	synctest.Wait()
	return p, cancel
}

func (p *person) types(line string) {
	_, _ = io.WriteString(p.in, line+"\n")
	synctest.Wait()
}

// hears checks what has been written since the last text that was heard.
func (p *person) hears(texts ...string) {
	p.t.Helper()
	synctest.Wait()
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, text := range texts {
		_, rest, found := strings.Cut(p.unread, text)
		if !found {
			p.t.Fatalf("no %q in:\n%s", text, p.unread)
		}
		p.unread = rest
	}
}

// inRoom runs a test in which ann has played b2 and bob a1, and it is ann's turn.
func inRoom(t *testing.T, test func(ann, bob *person, dropAnn func())) {
	synctest.Test(t, func(t *testing.T) {
		hub := room.NewHub(1)
		t.Cleanup(hub.Close)
		ann, dropAnn := join(t, hub, "ann")
		bob, _ := join(t, hub, "bob")
		ann.types("b2")
		bob.types("a1")
		ann.hears("O played row 1, column 1.")
		test(ann, bob, dropAnn)
	})
}

func TestOffersAreMadeAndAnswered(t *testing.T) {
	inRoom(t, func(ann, bob *person, _ func()) {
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
		ann.types("resign")
		bob.hears("ann resigned.", "O wins: bob.", "You have won")
	})
}

func TestAWinIsClaimed(t *testing.T) {
	inRoom(t, func(_, bob *person, dropAnn func()) {
		dropAnn()
		bob.hears("ann is away.")
		bob.types("claim")
		bob.hears("The win can be claimed once")
		time.Sleep(room.ClaimAfter)
		bob.hears("type claim.")
		bob.types("claim")
		bob.hears("ann left the game.", "O wins: bob.")
	})
}

func TestADrawIsAgreed(t *testing.T) {
	inRoom(t, func(ann, bob *person, _ func()) {
		bob.types("draw")
		ann.hears("bob offers a draw. Type yes or no.")
		ann.types("yes")
		bob.hears("A draw was agreed.")
	})
}
