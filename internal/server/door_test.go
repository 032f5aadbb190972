package server

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"charm.land/log/v2"
	gossh "golang.org/x/crypto/ssh"

	"tictactoe/internal/phrase"
)

// promised is how soon a change to a file of keys must count.
const promised = 10 * time.Second

// logBook keeps a log as tictactoe serve writes it.
type logBook struct {
	mu   sync.Mutex
	text strings.Builder
}

func (b *logBook) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(p)
}

func (b *logBook) keep(c *Config) {
	c.Log = log.NewWithOptions(b, log.Options{Formatter: log.LogfmtFormatter})
}

// expectLines returns the lines that have a text, of which there must be so many.
func (b *logBook) expectLines(t *testing.T, count int, text string) []string {
	t.Helper()
	b.mu.Lock()
	defer b.mu.Unlock()

	var found []string
	for line := range strings.Lines(b.text.String()) {
		if strings.Contains(line, text) {
			found = append(found, line)
		}
	}
	if len(found) != count {
		t.Fatalf("%d lines have %q, want %d:\n%s", len(found), text, count, b.text.String())
	}
	return found
}

func fingerprintOf(user string) string { return gossh.FingerprintSHA256(keyOf(user).PublicKey()) }

func keysFile(t *testing.T, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "keys")
	writeFile(t, path, content)
	return path
}

func banning(path string) func(*Config) { return func(c *Config) { c.BannedKeys = path } }

func authorizing(path string) func(*Config) { return func(c *Config) { c.AuthorizedKeys = path } }

// knock tries to log in, and returns what the server says meanwhile.
func (h *host) knock(auth ...gossh.AuthMethod) (banner string, letIn bool) {
	config := &gossh.ClientConfig{
		User:            "somebody",
		Auth:            auth,
		HostKeyCallback: gossh.InsecureIgnoreHostKey(),
		BannerCallback: func(message string) error {
			banner += message
			return nil
		},
	}

	conn, _, _, err := gossh.NewClientConn(h.dial(), "", config)
	if err == nil {
		_ = conn.Close()
	}
	return banner, err == nil
}

func (h *host) expectLetIn(user string, want bool) {
	h.tb.Helper()
	if _, got := h.knock(withKey(user)); got != want {
		h.tb.Errorf("%s is let in: %v", user, got)
	}
}

func (h *host) expectConnected(client *gossh.Client, want bool) {
	h.tb.Helper()
	_, _, err := client.SendRequest("ping", true, nil)
	if got := err == nil; got != want {
		h.tb.Errorf("%s is connected: %v", client.User(), got)
	}
}

func TestABanEndsEverySessionAndConnectionOfAKey(t *testing.T) {
	path := keysFile(t, "")
	book := new(logBook)

	onFakeClock(t, func(t *testing.T, h *host) {
		ann := h.play("ann", "")
		guest := h.play("eve", "", keyless)
		screen := h.play("eve", "lunch")
		lines := h.open(screen.client, "--no-board")
		lines.expectOutput("Row:")
		disguised := h.play("mallory", "--seat aaaaaaaaaaaaaaaa", withKey("eve"))
		noSession := h.connect("eve")

		// The host has only the name to go by.
		writeFile(t, path, book.expectLines(t, 1, "name=mallory")[0])
		pass(promised)

		for _, p := range []*remote{screen, lines, disguised} {
			p.expectExit(failed)
			p.expectOutput("Your key is banned from this server.")
			h.expectConnected(p.client, false)
		}
		screen.ExpectRestored()
		if strings.Contains(screen.Raw(), "To come back") {
			t.Error("a banned player is told how to come back")
		}

		h.expectConnected(noSession, false)
		h.expectConnected(ann.client, true)
		h.expectConnected(guest.client, true)
		book.expectLines(t, 3, `msg="key disconnected"`)
	}, banning(path), book.keep)
}

func TestADismissedConnectionStartsNothingBeforeItIsClosed(t *testing.T) {
	path := keysFile(t, "")

	onFakeClock(t, func(t *testing.T, h *host) {
		client := h.connect("eve")
		early, err := client.NewSession()
		check(t, err)

		writeFile(t, path, fingerprintOf("eve"))
		pass(keyCheckInterval)

		_, err = client.NewSession()
		expectErrorText(t, err, errBanned.Error())
		output, err := early.CombinedOutput("--help")
		if err == nil || string(output) != phrase.Sentence(errBanned)+"\n" {
			t.Errorf("got %q (%v)", output, err)
		}
		pass(promised)
	}, banning(path))
}

func TestABannedKeyIsToldAndDoesNotFallBackToAnotherWayIn(t *testing.T) {
	book := new(logBook)
	h := start(t, banning(keysFile(t, authorizedLine("eve"))), book.keep)

	banner, letIn := h.knock(gossh.PublicKeys(keyOf("eve"), keyOf("spare")), keyless)
	if letIn || banner != "Your key is banned from this server.\r\n" {
		t.Errorf("let in: %v, and told %q", letIn, banner)
	}
	book.expectLines(t, 1, "fingerprint="+fingerprintOf("eve"))

	h.expectLetIn("ann", true)
	h.connect("guest", keyless)
}

func TestOnAPrivateServerABanCountsBeforeTheListButSparesOtherKeys(t *testing.T) {
	authorized := keysFile(t, authorizedLine("eve")+authorizedLine("ann"))
	h := start(t, authorizing(authorized), banning(keysFile(t, fingerprintOf("eve"))))

	h.expectLetIn("eve", false)
	if _, letIn := h.knock(gossh.PublicKeys(keyOf("eve"), keyOf("ann"))); !letIn {
		t.Error("an old key that is banned shuts out its owner's new one")
	}
}

func TestABanCoversACertificateForTheKey(t *testing.T) {
	certificate := &gossh.Certificate{Key: keyOf("eve").PublicKey(), CertType: gossh.UserCert}
	check(t, certificate.SignCert(strings.NewReader(strings.Repeat("nonce", 20)), keyOf("authority")))
	signer, err := gossh.NewCertSigner(certificate, keyOf("eve"))
	check(t, err)

	book := new(logBook)
	h := start(t, banning(keysFile(t, fingerprintOf("eve"))), book.keep)
	if _, letIn := h.knock(gossh.PublicKeys(signer)); letIn {
		t.Error("the certificate was let in")
	}
	book.expectLines(t, 1, "fingerprint="+fingerprintOf("eve"))
}

func TestABanCanBeLifted(t *testing.T) {
	path := keysFile(t, fingerprintOf("eve"))

	onFakeClock(t, func(t *testing.T, h *host) {
		h.expectLetIn("eve", false)
		writeFile(t, path, "")
		pass(promised)
		h.expectLetIn("eve", true)
	}, banning(path))
}

func (h *host) expectOnLadder(want ...string) {
	h.tb.Helper()
	var rows []struct{ Name string }
	output := h.print(h.connect("reader"), "--ladder --json")
	check(h.tb, json.Unmarshal([]byte(output.stdout), &rows))

	var got []string
	for _, row := range rows {
		got = append(got, row.Name)
	}
	if !slices.Equal(got, want) {
		h.tb.Errorf("the ladder has %v, want %v", got, want)
	}
}

func TestABannedKeyIsOffTheLadderWhileItsBanLasts(t *testing.T) {
	dir := withDataDir(t.TempDir())
	path := keysFile(t, "")

	onFakeClock(t, func(t *testing.T, h *host) {
		eve := h.open(h.connect("eve"), "lunch --no-board")
		eve.expectOutput("Waiting for an opponent")
		ann := h.open(h.connect("ann"), "lunch --no-board")
		eve.send("h8\nh9\nh10\nh11\nh12\n")
		ann.send("a1\na2\na3\na4\n")
		eve.expectExit(succeeded)
		h.expectOnLadder("eve", "ann")

		writeFile(t, path, fingerprintOf("eve"))
		pass(promised)
		h.expectOnLadder("ann")

		writeFile(t, path, "")
		pass(promised)
		h.expectOnLadder("eve", "ann")
	}, dir, banning(path))

	writeFile(t, path, authorizedLine("ann"))
	onFakeClock(t, func(_ *testing.T, h *host) { h.expectOnLadder("eve") }, dir, banning(path))
	onFakeClock(t, func(_ *testing.T, h *host) { h.expectOnLadder("eve", "ann") }, dir)
}

func TestAuthorizedKeysAreFollowedHoweverTheFileIsChanged(t *testing.T) {
	changes := map[string]func(t *testing.T, path, content string){
		"in place": writeFile,
		"by a rename": func(t *testing.T, path, content string) {
			check(t, os.Rename(keysFile(t, content), path))
		},
		"keeping its size and time": func(t *testing.T, path, content string) {
			before, err := os.Stat(path)
			check(t, err)
			writeFile(t, path, content)
			check(t, os.Chtimes(path, before.ModTime(), before.ModTime()))
		},
		"again and again": func(t *testing.T, path, content string) {
			for i := range 8 {
				writeFile(t, path, content+strings.Repeat("#", i))
				pass(time.Second)
			}
		},
	}

	for name, change := range changes {
		t.Run(name, func(t *testing.T) {
			path := keysFile(t, authorizedLine("ann")+authorizedLine("bob"))

			onFakeClock(t, func(t *testing.T, h *host) {
				ann := h.play("ann", "")
				bob := h.play("bob", "")

				deadline := time.Now().Add(promised)
				change(t, path, authorizedLine("ann")+authorizedLine("cat"))
				pass(time.Until(deadline))

				h.expectConnected(bob.client, false)
				bob.expectExit(failed)
				bob.expectOutput("Your key is no longer let in to this server.")
				bob.ExpectRestored()

				h.expectConnected(ann.client, true)
				h.expectLetIn("bob", false)
				h.expectLetIn("cat", true)
			}, authorizing(path))
		})
	}
}

func TestAFileThatIsBeingWrittenThrowsNobodyOut(t *testing.T) {
	whole := authorizedLine("ann") + authorizedLine("bob")
	path := keysFile(t, whole)
	book := new(logBook)

	onFakeClock(t, func(t *testing.T, h *host) {
		bob := h.play("bob", "")

		for range 3 {
			for _, length := range []int{0, 20, len(authorizedLine("ann")), len(whole) - 20, len(whole)} {
				writeFile(t, path, whole[:length])
				pass(2 * time.Second)
			}
		}
		pass(promised)

		h.expectConnected(bob.client, true)
		book.expectLines(t, 0, "authorized keys")
	}, authorizing(path), book.keep)
}

func TestAuthorizedKeysThatStayEmptyLetNobodyIn(t *testing.T) {
	path := keysFile(t, authorizedLine("ann"))
	book := new(logBook)

	onFakeClock(t, func(t *testing.T, h *host) {
		ann := h.play("ann", "")
		writeFile(t, path, "")
		pass(promised)

		h.expectConnected(ann.client, false)
		if _, letIn := h.knock(withKey("ann"), keyless); letIn {
			t.Error("the server is open")
		}
		book.expectLines(t, 1, "nobody is let in")
	}, authorizing(path), book.keep)
}

func TestAnUnreadableFileLeavesTheLastGoodListWithOneWarning(t *testing.T) {
	authorized := keysFile(t, authorizedLine("ann")+authorizedLine("eve"))
	banned := keysFile(t, fingerprintOf("eve"))
	book := new(logBook)

	onFakeClock(t, func(t *testing.T, h *host) {
		ann := h.play("ann", "")
		expectLastGoodList := func(cause string) {
			t.Helper()
			pass(promised)
			book.expectLines(t, 2, cause)
			pass(time.Minute)
			book.expectLines(t, 2, cause)

			h.expectConnected(ann.client, true)
			h.expectLetIn("eve", false)
			h.expectLetIn("bob", false)
		}

		writeFile(t, authorized, authorizedLine("bob")+"junk")
		writeFile(t, banned, authorizedLine("ann")+"junk")
		expectLastGoodList(`reason="line 2 of `)

		check(t, os.Remove(authorized))
		check(t, os.Remove(banned))
		expectLastGoodList(`reason="open `)

		check(t, os.Mkdir(banned, 0o700))
		check(t, os.Mkdir(authorized, 0o700))
		expectLastGoodList("is no ordinary file")

		check(t, os.Remove(banned))
		writeFile(t, banned, fingerprintOf("eve"))
		pass(promised)
		book.expectLines(t, 1, "the banned keys can be read again")
	}, authorizing(authorized), banning(banned), book.keep)
}

func TestTheLogTiesEachNameToAFingerprint(t *testing.T) {
	book := new(logBook)

	onFakeClock(t, func(t *testing.T, h *host) {
		h.play("ann", "")
		eve := h.play("ann", "", withKey("eve"))
		h.play("guest", "", keyless)

		const annStarted = `msg="session started" address=127.0.0.1 user=ann key=true fingerprint=`
		book.expectLines(t, 1, annStarted+fingerprintOf("ann")+" pty=true")
		book.expectLines(t, 1, fingerprintOf("ann")+" name=ann\n")
		book.expectLines(t, 1, fingerprintOf("eve")+" name=ann#")
		book.expectLines(t, 1, "user=guest key=false pty=true")

		eve.send("o")
		eve.Expect("People")
		eve.send("a")
		eve.Expect("Your name")
		eve.send("ie\r")
		eve.Expect("annie")
		pass(time.Second)
		book.expectLines(t, 1, fingerprintOf("eve")+" name=annie\n")
	}, book.keep)
}
