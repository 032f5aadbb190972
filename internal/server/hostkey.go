package server

import (
	"bytes"
	"crypto/ed25519"
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	gossh "golang.org/x/crypto/ssh"

	"tictactoe/internal/store"
)

const hostKeyName = "ssh_host_ed25519_key"

// hostKey returns the server's key as PEM. It makes one if the file is missing or
// empty, but replaces no damaged one: every client would warn of an impostor.
func hostKey(dir string) ([]byte, error) {
	path := filepath.Join(dir, hostKeyName)
	key, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("cannot read the host key %s: %w", path, store.Cause(err))
	}

	if len(bytes.TrimSpace(key)) == 0 {
		key, err = makeHostKey(dir)
		if err != nil {
			return nil, fmt.Errorf("cannot write the host key %s: %w", path, store.Cause(err))
		}
	}

	if _, err := gossh.ParsePrivateKey(key); err != nil {
		const advice = "restore it from a backup, or delete it to have a new one made, which visitors must then accept"
		return nil, fmt.Errorf("the host key %s is damaged (%w): %s", path, err, advice)
	}
	return key, nil
}

// makeHostKey writes a new pair of keys, and returns the private one as PEM.
func makeHostKey(dir string) ([]byte, error) {
	// None of these can fail for Ed25519.
	public, private, _ := ed25519.GenerateKey(nil)
	sshPublic, _ := gossh.NewPublicKey(public)
	block, _ := gossh.MarshalPrivateKey(private, "")

	if err := store.WriteFile(dir, hostKeyName+".pub", gossh.MarshalAuthorizedKey(sshPublic)); err != nil {
		return nil, err
	}

	key := pem.EncodeToMemory(block)
	if err := store.WriteFile(dir, hostKeyName, key); err != nil {
		return nil, err
	}
	return key, nil
}
