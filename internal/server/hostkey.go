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
	content, err := os.ReadFile(path)
	switch {
	case errors.Is(err, fs.ErrNotExist), err == nil && len(bytes.TrimSpace(content)) == 0:
		if content, err = makeHostKey(dir); err != nil {
			return nil, fmt.Errorf("cannot write the host key %s: %w", path, store.Cause(err))
		}
	case err != nil:
		return nil, fmt.Errorf("cannot read the host key %s: %w", path, store.Cause(err))
	}
	if _, err := gossh.ParsePrivateKey(content); err != nil {
		return nil, fmt.Errorf("the host key %s is damaged (%w): restore it from a backup, or delete it to have a new one made, which visitors must then accept", path, err)
	}
	return content, nil
}

func makeHostKey(dir string) ([]byte, error) {
	public, private, _ := ed25519.GenerateKey(nil) // neither this nor the encodings can fail
	block, _ := gossh.MarshalPrivateKey(private, "")
	sshPublic, _ := gossh.NewPublicKey(public)
	content := pem.EncodeToMemory(block)
	if err := store.WriteFile(dir, hostKeyName+".pub", gossh.MarshalAuthorizedKey(sshPublic)); err != nil {
		return nil, err
	}
	return content, store.WriteFile(dir, hostKeyName, content)
}
