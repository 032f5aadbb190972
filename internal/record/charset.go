package record

import (
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Charset is a way to write text as bytes.
type Charset struct {
	name     string
	encoding encoding.Encoding
}

// utf8Charset leaves bytes as they are, so that a reader still sees those that are not UTF-8.
var utf8Charset = Charset{name: "utf-8", encoding: encoding.Nop}

// CharsetNamed returns a charset by any name that web browsers know it by.
func CharsetNamed(name string) (Charset, bool) {
	found, err := htmlindex.Get(name)
	if err != nil || found == encoding.Replacement { // which stands for the charsets that have no decoder
		return Charset{}, false
	}
	if found == unicode.UTF8 {
		return utf8Charset, true
	}

	usualName, err := htmlindex.Name(found)
	return Charset{name: usualName, encoding: found}, err == nil
}

// String returns the charset's usual name.
func (c Charset) String() string { return c.name }

// isUTF16 reports whether even ASCII must be decoded before it can be read.
func (c Charset) isUTF16() bool { return strings.HasPrefix(c.name, "utf-16") }

// decode turns bytes into text: by their byte-order mark if they have one, and else by the charset.
func (c Charset) decode(raw string) string {
	if c == utf8Charset && !startsWithMark(raw) {
		return raw // which saves a copy
	}

	// A decoder does not fail. It puts U+FFFD for bytes that make no sense.
	text, _, _ := transform.String(unicode.BOMOverride(c.encoding.NewDecoder()), raw)
	return text
}

// startsWithMark reports whether the first byte is that of a byte-order mark.
func startsWithMark(raw string) bool { return raw != "" && raw[0] >= "\ufeff"[0] }
