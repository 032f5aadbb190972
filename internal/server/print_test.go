package server

import (
	"encoding/json"
	"errors"
	"path/filepath"
	"strings"
	"testing"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"tictactoe/internal/match"
	"tictactoe/internal/record"
	"tictactoe/internal/report"
	"tictactoe/internal/room"
	"tictactoe/internal/store"
	"tictactoe/rules"
)

// printed is all that a client gets of a command.
type printed struct {
	stdout, stderr string
	status         int
}

func (h *host) print(client *gossh.Client, command string, preparations ...preparation) printed {
	h.tb.Helper()
	session, err := client.NewSession()
	check(h.tb, err)
	for _, prepare := range preparations {
		check(h.tb, prepare(session))
	}

	var stdout, stderr strings.Builder
	session.Stdout = &stdout
	session.Stderr = &stderr

	status := succeeded
	err = session.Run(command)
	if exit, ok := errors.AsType[*gossh.ExitError](err); ok {
		status = exit.ExitStatus()
		err = nil
	}
	check(h.tb, err)
	return printed{stdout: stdout.String(), stderr: stderr.String(), status: status}
}

// keepGame puts a game in a user's folder, as played some days into a year.
func (h *host) keepGame(user string, id store.ID, day int, variant rules.Variant, squares ...rules.Square) {
	game := rules.New(variant)
	for _, square := range squares {
		var err error
		game, err = game.Play(square)
		check(h.tb, err)
	}

	saves := store.Open(store.Config{
		Dir: h.folderOf(user),
		Now: func() time.Time { return time.Date(2000, 1, day, 12, 0, 0, 0, time.UTC) },
	})
	saves.Save(store.Game{ID: id, Round: match.New(game, match.Host).Round, Opponent: store.Opponent{Name: "zoë"}})
	check(h.tb, saves.Close())
}

func (h *host) folderOf(user string) string {
	return filepath.Join(h.server.storage.playersDir, string(identityOf(user)))
}

// startWithGames gives ann the games "old" and "new", and bob "bobs".
func startWithGames(t *testing.T) *host {
	h := start(t)
	h.keepGame("ann", "old", 1, rules.Standard(), rules.Square{Row: 7, Column: 7})
	h.keepGame("ann", "new", 2, rules.Classic(), rules.Square{Row: 1, Column: 1}, rules.Square{Row: 2, Column: 1})
	h.keepGame("bob", "bobs", 3, rules.Standard(), rules.Square{Row: 3, Column: 3})
	return h
}

func TestPrintoutsAreThoseOfTheCommands(t *testing.T) {
	h := startWithGames(t)
	games := h.savedGames("ann")
	latest, old := games[0], games[1]

	saves := h.server.storage.storeOf(identityOf("ann"), "")
	listed, _ := saves.List(t.Context())

	history := func(p report.Printer) error { return p.History(saves, listed, "") }
	search := func(p report.Printer) error { return p.History(saves, listed[:1], "") }
	stats := func(p report.Printer) error { return p.Stats(listed) }
	export := func(game store.Game, format record.Format) func(report.Printer) error {
		return func(p report.Printer) error {
			r, _ := report.Export{Format: format}.Record(t.Context(), report.Shelf{Saves: saves}, nil, game, rules.FromTop)
			return p.Export(r, format)
		}
	}

	client := h.connect("ann")
	for command, printLocally := range map[string]func(report.Printer) error{
		"--history":                         history,
		"--json --history":                  history,
		"--history --history --ascii":       history,
		"--history --seat aaaaaaaaaaaaaaaa": history,
		"--history --search classic":        search,
		"--stats":                           stats,
		"--stats --json":                    stats,
		"--export":                          export(latest, record.SGF),
		"--export --format txt":             export(latest, record.List),
		"--export old":                      export(old, record.SGF),
		"--export=old --format=PSQ":         export(old, record.PSQ),
		"--format psq --export old":         export(old, record.PSQ),
		"--export --format txt old":         export(old, record.List),
	} {
		var out, notes strings.Builder
		check(t, printLocally(report.Printer{Out: &out, Notes: &notes, JSON: strings.Contains(command, "--json")}))

		want := printed{stdout: out.String(), stderr: notes.String()}
		if got := h.print(client, command); got != want {
			t.Errorf("%s gave %+v, want %+v", command, got, want)
		}

		onPty := h.print(client, command, usualPty)
		if onPty.stdout != strings.NewReplacer("\r\n", "\r\n", "\n", "\r\n").Replace(want.stdout) {
			t.Errorf("%s gave %q on a pty", command, onPty.stdout)
		}
	}
}

func TestAReviewCanBeJSON(t *testing.T) {
	h := startWithGames(t)
	got := h.print(h.connect("ann"), "--review --json")

	var review struct{ Moves []struct{ Verdict string } }
	check(t, json.Unmarshal([]byte(got.stdout), &review))
	if len(review.Moves) != 2 || review.Moves[1].Verdict != "blunder" {
		t.Errorf("got %+v", got)
	}
}

func TestOnlyTheVisitorsOwnGamesAreExported(t *testing.T) {
	h := startWithGames(t)
	client := h.connect("ann")

	bobsFile := filepath.Join(h.folderOf("bob"), "games", "bobs")
	for _, id := range []string{"bobs", "../../" + string(identityOf("bob")) + "/games/bobs", bobsFile, "old.json", ""} {
		got := h.print(client, "--export='"+id+"'")
		explained := strings.HasPrefix(got.stderr, "There is no such saved game as ")
		if got.status != failed || got.stdout != "" || !explained || !strings.Contains(got.stderr, "-- --history lists") {
			t.Errorf("%q gave %+v", id, got)
		}
	}
}

func TestADamagedGameIsNamedWithoutTheServersPath(t *testing.T) {
	h := startWithGames(t)
	writeFile(t, filepath.Join(h.folderOf("ann"), "games", "old.json"), "{")
	client := h.connect("ann")

	listed := h.print(client, "--history --json")
	noted := strings.HasPrefix(listed.stderr, "tictactoe: games/old.json was left alone: it is damaged")
	if listed.status != succeeded || !json.Valid([]byte(listed.stdout)) || !noted {
		t.Errorf("got %+v", listed)
	}

	exported := h.print(client, "--export old")
	if exported.status != failed || !strings.HasPrefix(exported.stderr, "That game cannot be read: games/old.json") {
		t.Errorf("got %+v", exported)
	}
}

func TestThoseWithoutGamesAreToldSo(t *testing.T) {
	h := start(t)
	newcomer := h.connect("ann")
	for command, want := range map[string]printed{
		"--history":        {stdout: "No games yet.\n"},
		"--history --json": {stdout: "[]\n"},
		"--stats":          {stdout: "No games yet.\n"},
		"--export":         {stderr: "You have no saved games.\n", status: failed},
	} {
		if got := h.print(newcomer, command); got != want {
			t.Errorf("%s gave %+v", command, got)
		}
	}

	guest := h.connect("ann", keyless)
	want := printed{stderr: "You have no saved games; they are kept for visitors who come with a key.\n", status: failed}
	for _, command := range []string{"--history --json", "--stats", "--export old", "--review"} {
		if got := h.print(guest, command); got != want {
			t.Errorf("%s gave a guest %+v", command, got)
		}
	}
}

func TestFlagsThatDoNotGoWithAPrintoutAreRefused(t *testing.T) {
	h := start(t)
	client := h.connect("ann")

	for command, want := range map[string]string{
		"lunch --history":                "Leave the room out for --history.",
		"--stats lunch":                  "Leave the room out for --stats.",
		"lunch --export":                 "Leave the room out for --export.",
		"--export old new":               "--export takes one ID.",
		"--export=old new":               "--export takes one ID.",
		"--history --stats":              "Choose one of --history and --stats.",
		"--export --review --format psq": "Only sgf can hold",
		"--stats --search ann":           "--search goes with --history.",
		"--analyse old new":              "--analyse takes one ID.",
		"--json":                         "--json goes with a flag that prints",
		"lunch --json":                   "--json goes with a flag that prints",
		"--history=false --json":         "--json goes with a flag that prints",
		"--format sgf":                   "--format goes with --export.",
		"--history --format sgf":         "--format goes with --export.",
		"--export --json":                "--export takes --format, not --json.",
		"--export --format pdf":          "choose one of sgf, psq, txt",
		"--stats --vs hard":              "--stats only prints, so it takes no --vs.",
		"--history --puzzles":            "--history only prints, so it takes no --puzzles.",
	} {
		got := h.print(client, command)
		if got.status != misused || got.stdout != "" || !strings.Contains(got.stderr, want) {
			t.Errorf("%s gave %+v", command, got)
		}
	}
}

func TestPrintingClaimsNoName(t *testing.T) {
	h := startWithGames(t)
	client := h.connect("ann")
	for _, command := range []string{"--history", "--stats", "--export", "--review"} {
		h.print(client, command)
	}

	later := &room.Visitor{Hub: h.server.hub, ID: identityOf("another"), Name: "ann"}
	later.Arrive()
	defer later.Close()
	if shown := later.OwnName().Shown; shown != "ann" {
		t.Errorf("the first to come as ann is shown as %s", shown)
	}
}

func TestAnAddressPaysForItsPrintouts(t *testing.T) {
	onFakeClock(t, func(t *testing.T, h *host) {
		// Work takes no time on the fake clock, so any that passes is a wait for the address's share.
		h.server.config.stopwatch = func() func() time.Duration {
			return func() time.Duration { return time.Second }
		}
		client := h.connect("ann")

		began := time.Now()
		for range 3 {
			h.print(client, "--history")
		}
		if waited := time.Since(began); waited < time.Second {
			t.Errorf("three seconds of work cost a wait of %v", waited)
		}
	})
}

func TestAStudyOverSSHIsKeptAndExportedWithItsReview(t *testing.T) {
	h := startWithGames(t)
	said := h.script("ann", "--analyse new", "comment from afar\ndone\n")

	exported := h.print(h.connect("ann"), "--export new --review").stdout
	if !strings.Contains(said, "The comment is kept.") || !strings.Contains(exported, "C[from afar\nOops! ") {
		t.Errorf("got %q, and then %q", said, exported)
	}
}

func TestThePuzzleOfTheDayIsOpenedAndPrintedAsByTheProgram(t *testing.T) {
	h := start(t)
	client := h.connect("ann")

	for _, command := range []string{"puzzles --daily", "--puzzles --daily", "--daily"} {
		if got := h.print(client, command); got.status != succeeded || !strings.Contains(got.stdout, "Puzzle of the day: ") {
			t.Errorf("%s gave %+v", command, got)
		}

		var puzzles []struct{ ID string }
		got := h.print(client, command+" --json")
		if err := json.Unmarshal([]byte(got.stdout), &puzzles); err != nil || len(puzzles) != 1 || puzzles[0].ID == "" {
			t.Errorf("%s --json gave %+v", command, got)
		}
	}
}
