package record

import (
	"encoding/xml"
	"errors"
	"io"
	"strings"
	"unicode/utf8"
)

var (
	// xmlStart also matches the fence of a block of code, in which a game may have been sent.
	xmlStart       = pattern("\\A(```\\w*\\s*)?<")
	xmlGameTag     = pattern(`<[Gg][Aa][Mm][Ee][\s>/]`)
	xmlDeclaration = pattern(`(?i)^<\?xml[^>]*\sencoding\s*=\s*["']([^"']*)`)
)

var (
	errXMLCutShort = errors.New("the XML is cut short: a closing tag is missing")
	errLongToken   = errors.New("a tag or a text is over 1 MiB")
)

// xmlCharset returns the name of the charset that some XML declares, if any.
func xmlCharset(text string) string {
	declaration := xmlDeclaration().FindStringSubmatch(text)
	if declaration == nil {
		return ""
	}
	return declaration[1]
}

// readXML reads RenjuNet's XML or renjuoffline's. The tables that RenjuNet's games
// refer to may stand anywhere, so a first pass collects those.
func (r *reading) readXML() error {
	text := legibleXML(&r.file)
	tables := newXMLTables()
	_ = walkXML(text, tables) // the second pass meets the same error, after the games before it

	games := &xmlGames{reading: r, tables: tables, text: text}
	err := walkXML(text, games)
	if games.draft != nil && games.draft.fault != nil {
		r.end(games.draft, len(text), text)
	}
	return err
}

// legibleXML returns a file's text without what the decoder refuses: bytes that
// are not UTF-8, and control codes.
func legibleXML(file *source) string {
	return strings.Map(func(r rune) rune {
		if isControl(r) {
			return utf8.RuneError
		}
		return r
	}, file.text())
}

// xmlVisitor is told what some XML holds. Names of elements are in lower case.
type xmlVisitor interface {
	open(name string, attributes []xml.Attr)
	// content is the text that stands directly in an element, and ends on a line.
	content(name string, text xml.CharData, line int)
	// close comes after so many bytes.
	close(name string, offset int)
}

// walkXML goes through some XML leniently.
func walkXML(text string, visitor xmlVisitor) error {
	const deepest = 18

	source := &tokenReader{Reader: strings.NewReader(text)}
	in := xml.NewDecoder(source)
	in.Strict = false
	in.Entity = xml.HTMLEntity
	in.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }

	var open []string
	for len(open) <= deepest {
		source.used = 0
		token, err := in.RawToken()
		line, _ := in.InputPos()
		switch {
		case errors.Is(err, io.EOF) && len(open) > 0:
			return errXMLCutShort
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return atLine(line, err)
		}

		innermost := len(open) - 1
		switch token := token.(type) {
		case xml.StartElement:
			name := strings.ToLower(token.Name.Local)
			open = append(open, name)
			visitor.open(name, token.Attr)
		case xml.EndElement:
			if innermost >= 0 {
				visitor.close(open[innermost], int(in.InputOffset()))
				open = open[:innermost]
			}
		case xml.CharData:
			if innermost >= 0 {
				visitor.content(open[innermost], token, line)
			}
		}
	}
	return errNoGame
}

// tokenReader bounds each token, since the decoder takes ten times the room for a tag of many attributes.
type tokenReader struct {
	*strings.Reader
	used int
}

func (r *tokenReader) ReadByte() (byte, error) {
	const longestToken = 1 << 20
	r.used++
	if r.used > longestToken {
		return 0, errLongToken
	}
	return r.Reader.ReadByte()
}

// attribute returns the value of an attribute, whose name may be in either case.
func attribute(attributes []xml.Attr, name string) string {
	for _, a := range attributes {
		if strings.EqualFold(a.Name.Local, name) {
			return strings.TrimSpace(a.Value)
		}
	}
	return ""
}
