package server

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	gossh "golang.org/x/crypto/ssh"
)

func readFile(t *testing.T, path string) []byte {
	t.Helper()
	content, err := os.ReadFile(path)
	check(t, err)
	return content
}

func writeFile(t *testing.T, path, content string) {
	t.Helper()
	check(t, os.WriteFile(path, []byte(content), 0o600))
}

func TestTheHostKeyIsMadeOnceAndPrivate(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "ssh_host_ed25519_key")

	check(t, start(t, withDataDir(dir)).stop())
	first := readFile(t, path)
	check(t, start(t, withDataDir(dir)).stop())
	if !bytes.Equal(readFile(t, path), first) {
		t.Error("the key changed")
	}

	signer, err := gossh.ParsePrivateKey(first)
	check(t, err)
	if !bytes.Equal(readFile(t, path+".pub"), gossh.MarshalAuthorizedKey(signer.PublicKey())) {
		t.Error("the public key is another's")
	}

	info, err := os.Stat(path)
	check(t, err)
	if runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("the key has mode %v", info.Mode())
	}
}

func TestAnEmptyHostKeyIsReplaced(t *testing.T) {
	dir := t.TempDir()
	writeFile(t, filepath.Join(dir, hostKeyName), "\n")
	start(t, withDataDir(dir)).play("ann", "")
}

func TestADamagedHostKeyIsRefusedAndKept(t *testing.T) {
	const damaged = "-----BEGIN OPENSSH"
	dir := t.TempDir()
	path := filepath.Join(dir, hostKeyName)
	writeFile(t, path, damaged)

	_, err := Listen(Config{Listen: "127.0.0.1:0", DataDir: dir})
	expectErrorText(t, err, path+" is damaged")
	if content := readFile(t, path); string(content) != damaged {
		t.Errorf("the file holds %q", content)
	}
}

func authorizedLine(user string) string {
	return string(gossh.MarshalAuthorizedKey(keyOf(user).PublicKey()))
}

func TestAuthorizedKeysThatCannotBeFollowedAreRefused(t *testing.T) {
	path := filepath.Join(t.TempDir(), "keys")
	config := Config{Listen: "127.0.0.1:0", DataDir: t.TempDir(), AuthorizedKeys: path}
	if _, err := Listen(config); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("a missing file gave %v", err)
	}

	line := authorizedLine("ann")
	for content, want := range map[string]string{
		"# none\n":                       path + " holds no key",
		line + "junk":                    "line 2 of " + path + " is no public key",
		`no-pty,FROM="a" ` + line:        "line 1 of " + path + " has the option from, which",
		`expiry-time="20300101" ` + line: "option expiry-time",
		"cert-authority " + line:         "option cert-authority",
		"verify-required " + line:        "option verify-required",
	} {
		writeFile(t, path, content)
		_, err := Listen(config)
		expectErrorText(t, err, want)
	}
}

func TestAPrivateServerLetsInOnlyItsKeys(t *testing.T) {
	path := filepath.Join(t.TempDir(), "keys")
	writeFile(t, path, "\ufeff# friends\r\n\r\n"+authorizedLine("ann")+"no-agent-forwarding "+authorizedLine("bob"))
	h := start(t, func(c *Config) { c.AuthorizedKeys = path })

	h.play("ann", "")
	h.play("bob", "")
	if _, err := login(h.dial(), "ann", withKey("eve"), keyless); err == nil {
		t.Error("a stranger was let in")
	}
}

func TestAPortInUseIsExplained(t *testing.T) {
	_, err := Listen(Config{Listen: start(t).address, DataDir: t.TempDir()})
	expectErrorText(t, err, "is already in use: stop what is listening there")
}
