package server

import (
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"tictactoe/internal/room"
)

func expectKeys(t *testing.T, content string, parse lineParser, users ...string) {
	t.Helper()
	var want []room.Identity
	for _, user := range users {
		want = append(want, identityOf(user))
	}

	got, err := parseKeyLines("keys", []byte(content), parse)
	if err != nil || !slices.Equal(slices.Compact(got), want) {
		t.Errorf("%q gave %v (%v), want the keys of %v", content, got, err, users)
	}
}

func TestABanIsReadInEveryUsualForm(t *testing.T) {
	eve := fingerprintOf("eve")
	key := strings.TrimSpace(authorizedLine("eve"))

	for _, line := range []string{
		key,
		key + " not " + fingerprintOf("ann"),
		`from="10.0.0.1" ` + key,
		eve,
		eve + "=",
		"\t" + eve + "  # rude to " + fingerprintOf("ann"),
		eve + " rude",
		`"` + eve + `",`,
		"sha256: " + strings.TrimPrefix(eve, "SHA256:"),
		strings.TrimPrefix(eve, "SHA256:") + "= eve",
		"256 " + eve + " eve@laptop (ED25519)",
		"fingerprint=" + eve,
		`level=info msg="player named" user="SHA256:x #1" key=true fingerprint=` + eve + " name=ann#4821",
	} {
		expectKeys(t, line, parseBannedLine, "eve")
	}

	expectKeys(t, eve+" "+fingerprintOf("bob"), parseBannedLine, "eve", "bob")
	expectKeys(t, "\n  # "+eve+"\n", parseBannedLine)
}

func TestFilesOfKeysAreReadAsPeopleSaveThem(t *testing.T) {
	clean := "# friends\n\n" + authorizedLine("ann") + authorizedLine("bob")
	saved := []string{
		strings.TrimSpace(clean),
		strings.ReplaceAll(clean, "\n", "\r\n"),
		strings.ReplaceAll(clean, "\n", "\r"),
		"\ufeff" + authorizedLine("ann") + "\ufeff" + authorizedLine("bob"),
	}
	for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
		wide, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(clean)
		check(t, err)
		saved = append(saved, wide)
	}

	for _, content := range saved {
		expectKeys(t, content, parseAuthorizedLine, "ann", "bob")
		expectKeys(t, content, parseBannedLine, "ann", "bob")
	}
}

func TestBansThatCannotBeFollowedAreRefusedAtTheStart(t *testing.T) {
	eve := fingerprintOf("eve")

	for line, want := range map[string]string{
		"eve":                               "is neither a public key nor a SHA256 fingerprint",
		authorizedLine("eve")[:40]:          "is neither a public key",
		eve[:len(eve)-1]:                    "has a broken fingerprint",
		eve + "256 " + fingerprintOf("bob"): "has a broken fingerprint",
		eve + eve:                           "has a broken fingerprint",
		strings.Repeat("a1:", 15) + "a1 x":  "has an MD5 fingerprint",
	} {
		path := keysFile(t, "# banned\r\n"+line)
		_, err := newDoor(Config{BannedKeys: path})
		expectErrorText(t, err, "cannot read the banned keys: line 2 of "+path+" "+want)
	}
}

func TestADeviceIsReadOnlyOnce(t *testing.T) {
	file, err := openKeyFile("banned keys", os.DevNull, parseBannedLine)
	check(t, err)
	if file.canChange() {
		t.Error("it would be read again")
	}
}
