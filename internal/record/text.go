package record

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxBytes bounds a file.
const MaxBytes = 8 << 20

// readText returns a file's text with LF line ends. Bytes that are not UTF-8 are kept.
func readText(r io.Reader) (string, error) {
	content, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	if err != nil {
		return "", err
	}
	if len(content) > MaxBytes {
		return "", errors.New("the file is over 8 MiB, which is too large for a game")
	}
	// UTF-16 without a byte-order mark shows by the zero in its first character.
	var unmarked transform.Transformer = transform.Nop
	switch bytes.IndexByte(content[:min(len(content), 2)], 0) {
	case 0:
		unmarked = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewDecoder()
	case 1:
		unmarked = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewDecoder()
	}
	content, _, err = transform.Bytes(unicode.BOMOverride(unmarked), content)
	return strings.NewReplacer("\r\n", "\n", "\r", "\n", "\x1a", "").Replace(string(content)), err
}

var namedCharset = regexp.MustCompile(`(?i)\b(?:CA\s*\[|encoding=")([\w-]{1,20})`)

// inUTF8 decodes a file that is not UTF-8. In some Asian encodings half a character can
// look like a backslash or a bracket, so of those that the bytes allow it takes the
// one in which most makes sense, if that can be measured, and else the likeliest.
func inUTF8(text string, sense func(string) int) string {
	if utf8.ValidString(text) {
		return text
	}
	start, names := head(text), []string{"windows-1252", "shift_jis", "gbk"}
	for i := 1; i < len(start); i++ {
		if start[i-1] >= utf8.RuneSelf && (start[i] >= utf8.RuneSelf || start[i-1] < 0x92) {
			names = []string{"shift_jis", "gbk", "windows-1252"} // accents seldom stand together
		}
	}
	if name := namedCharset.FindStringSubmatch(start); name != nil {
		names = append(name[1:], names...)
	}
	best, most := text, -1
	for i, name := range names {
		charset, err := htmlindex.Get(name)
		if err != nil {
			continue
		}
		// Chinese that is read as Shift-JIS comes out as half-width katakana.
		decoded, _ := charset.NewDecoder().String(start)
		if strings.ContainsFunc(strings.TrimSuffix(decoded, string(utf8.RuneError)), func(r rune) bool {
			return r == utf8.RuneError || r >= '｡' && r <= 'ﾟ' && i >= len(names)-3
		}) {
			continue
		}
		if decoded, _ = charset.NewDecoder().String(text); sense == nil {
			return decoded
		} else if n := sense(decoded); n > most {
			best, most = decoded, n
		}
	}
	return best
}

const headBytes = 64 << 10

// head returns as much of a file as its format is told by.
func head(text string) string {
	text = strings.TrimSpace(text)
	return text[:min(len(text), headBytes)]
}

// filledLines yields the lines that are not blank, trimmed, with their numbers.
func filledLines(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := 0
		for line := range strings.Lines(text) {
			number++
			if line = strings.TrimSpace(line); line != "" && !yield(number, line) {
				return
			}
		}
	}
}

// excerpt quotes the start of some text from a file, with control codes escaped.
func excerpt(text string) string { return fmt.Sprintf("%.24q", text) }

// toNumber is 0 for what is no number.
func toNumber(digits string) int {
	n, _ := strconv.ParseInt(digits, 10, 32)
	return int(n)
}

func isLetter(c byte) bool { return c|0x20 >= 'a' && c|0x20 <= 'z' }
func isDigit(c byte) bool  { return c >= '0' && c <= '9' }
