package server

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	gossh "golang.org/x/crypto/ssh"
)

func TestTheHostKeyIsMadeOnceAndPrivate(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "ssh_host_ed25519_key")
	var keys [2][]byte
	for i := range keys {
		check(t, start(t, func(c *Config) { c.DataDir = dir }).stop())
		keys[i], _ = os.ReadFile(path)
	}
	info, err := os.Stat(path)
	check(t, err)
	if !bytes.Equal(keys[0], keys[1]) || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("the key changed, or has mode %v", info.Mode())
	}
}

func TestAPrivateServer(t *testing.T) {
	path, line := filepath.Join(t.TempDir(), "keys"), string(gossh.MarshalAuthorizedKey(keyOf("ann").PublicKey()))
	private := func(c *Config) { c.AuthorizedKeys = path }
	if _, err := Listen(Config{AuthorizedKeys: path}); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("a missing file gave %v", err)
	}
	for content, want := range map[string]string{"# none\n": "holds no key", line + "junk": "line 2", `from="a" ` + line: "option from"} {
		check(t, os.WriteFile(path, []byte(content), 0o600))
		if _, err := Listen(Config{AuthorizedKeys: path}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v", content, err)
		}
	}

	check(t, os.WriteFile(path, []byte("\ufeff# friends\r\n\r\n"+line), 0o600))
	h := start(t, private)
	h.play("ann", "")
	if _, err := login(h.dial(), "ann", withKey("eve"), keyless); err == nil {
		t.Error("a stranger was let in")
	}
}

func TestAPortInUseIsExplained(t *testing.T) {
	_, err := Listen(Config{Listen: start(t).address, DataDir: t.TempDir()})
	if err == nil || !strings.Contains(err.Error(), "already in use") {
		t.Errorf("got %v", err)
	}
}

func TestAnEmptyHostKeyIsReplacedAndADamagedOneRefused(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, hostKeyName)
	check(t, os.WriteFile(path, nil, 0o600))
	start(t, in(dir)).play("ann", "")

	check(t, os.WriteFile(path, []byte("-----BEGIN OPENSSH"), 0o600))
	_, err := Listen(Config{DataDir: dir})
	if content, _ := os.ReadFile(path); err == nil || !strings.Contains(err.Error(), path+" is damaged") || len(content) != 18 {
		t.Errorf("got %v, and the file holds %q", err, content)
	}
}
