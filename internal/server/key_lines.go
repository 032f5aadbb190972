package server

import (
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"regexp"
	"strings"

	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"tictactoe/internal/names"
	"tictactoe/internal/room"
)

// lineParser returns the identities that a line stands for. Its error is worded to
// follow the line's name, and never quotes the line, which may be of a private key.
type lineParser func(line string) ([]room.Identity, error)

// parseKeyLines refuses a file that it cannot follow whole: skipping a line
// would lock a friend out, or let in somebody who is not wanted.
func parseKeyLines(path string, content []byte, parse lineParser) ([]room.Identity, error) {
	// A decoder does not fail. It puts U+FFFD for bytes that make no sense.
	text, _, _ := transform.String(unicode.BOMOverride(transform.Nop), string(content))
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)

	var keys []room.Identity
	for i, line := range strings.Split(text, "\n") {
		line = strings.TrimPrefix(line, "\ufeff") // files that were joined have a mark each
		line = strings.TrimSpace(line)
		if line == "" || line[0] == '#' {
			continue
		}

		found, err := parse(line)
		if err != nil {
			return nil, fmt.Errorf("line %d of %s %w", i+1, path, err)
		}
		keys = append(keys, found...)
	}
	return keys, nil
}

// parseAuthorizedLine reads a key. Ignoring a condition on it would let a stranger in.
func parseAuthorizedLine(line string) ([]room.Identity, error) {
	key, _, options, _, err := gossh.ParseAuthorizedKey([]byte(line))
	if err != nil {
		return nil, errors.New("is no public key")
	}

	for _, option := range options {
		name, _, _ := strings.Cut(strings.ToLower(option), "=")
		switch name {
		case "from", "expiry-time", "cert-authority", "verify-required":
			return nil, fmt.Errorf("has the option %s, which this server cannot enforce", name)
		}
	}
	return []room.Identity{keyIdentity(key)}, nil
}

// parseBannedLine reads a key, whatever its options, or else a fingerprint.
func parseBannedLine(line string) ([]room.Identity, error) {
	key, _, _, _, err := gossh.ParseAuthorizedKey([]byte(line))
	if err == nil {
		return []room.Identity{keyIdentity(key), keyIdentity(bareKey(key))}, nil
	}
	return parseFingerprintLine(line)
}

var errBrokenFingerprint = errors.New("has a broken fingerprint; a whole one is SHA256: and 43 characters")

var (
	fingerprintPattern      = regexp.MustCompile(`(?i:SHA256): ?([A-Za-z0-9+/]*)`)
	wholeFingerprintPattern = regexp.MustCompile(`(?i:SHA256): ?[A-Za-z0-9+/]{43}`)
	md5Pattern              = regexp.MustCompile(`([[:xdigit:]]{2}:){15}[[:xdigit:]]{2}`)
)

// parseFingerprintLine finds fingerprints among other words, so that a line of
// the log or of ssh-keygen -l will do.
func parseFingerprintLine(line string) ([]room.Identity, error) {
	var found []room.Identity
	for _, match := range fingerprintPattern.FindAllStringSubmatch(withoutComment(line), -1) {
		id, whole := digestIdentity(match[1])
		switch {
		case whole:
			found = append(found, id)
		case len(match[0]) > names.MaxWidth: // in a line of the log, a shorter one may be a name
			return nil, errBrokenFingerprint
		}
	}
	if len(found) > 0 {
		return found, nil
	}

	// A double click selects a fingerprint without its "SHA256:".
	firstWord := strings.Fields(line)[0]
	if id, ok := digestIdentity(strings.TrimRight(firstWord, "=")); ok {
		return []room.Identity{id}, nil
	}
	return nil, whyNoFingerprint(line)
}

// withoutComment cuts a line at a # that follows its first fingerprint. An earlier one is part of a name.
func withoutComment(line string) string {
	first := wholeFingerprintPattern.FindStringIndex(line)
	if first == nil {
		return line
	}

	end := first[1]
	rest, _, _ := strings.Cut(line[end:], "#")
	return line[:end] + rest
}

func whyNoFingerprint(line string) error {
	switch {
	case fingerprintPattern.MatchString(line):
		return errBrokenFingerprint
	case md5Pattern.MatchString(line):
		return errors.New("has an MD5 fingerprint; give the SHA256 one, which the log has")
	}
	return errors.New("is neither a public key nor a SHA256 fingerprint")
}

// digestIdentity reads the part of a fingerprint that is in base 64.
func digestIdentity(digest string) (room.Identity, bool) {
	sum, err := base64.RawStdEncoding.DecodeString(digest)
	if err != nil || len(sum) != sha256.Size {
		return "", false
	}
	return room.HashedKeyIdentity([sha256.Size]byte(sum)), true
}
