package record

import (
	"strings"
	"unicode/utf8"
)

// source is a file's bytes, and the charset of the text in them.
type source struct {
	// raw is the file with LF line ends and no NULs. Its ASCII can be read without decoding.
	raw     string
	charset Charset
	// charsetGiven is set if a byte-order mark or the caller gave the charset, which overrides a declaration.
	charsetGiven bool
	// unknownCharset is the name that the file declares, if no charset has it.
	unknownCharset string
	// hadNULs is set if NULs were dropped. UTF-16 without a mark has one beside each ASCII
	// character, and each of its other characters is left as two bytes of any value.
	hadNULs bool
	// strayZeros is set if dropping NULs has left the digit 0 of a full-width space in UTF-16.
	strayZeros bool
	// lostLetters is set once some bytes have made no sense in the charset.
	lostLetters bool
	// binary is set if the file is no text at all.
	binary bool
}

// newSource prepares a file's content for the readers. The chosen charset may be nil.
func newSource(content string, chosen *Charset) source {
	file := source{charset: utf8Charset}
	if chosen != nil {
		file.charset = *chosen
		file.charsetGiven = true
	}

	// A file with a mark, or in UTF-16, becomes UTF-8 here. Any other keeps its bytes.
	whole := utf8Charset
	if file.charset.isUTF16() {
		whole = file.charset
	}
	raw := whole.decode(content)
	if raw != content {
		file.charset = utf8Charset
		file.charsetGiven = true
	}

	file.binary = isBinary(raw)
	file.hadNULs = strings.Contains(raw, "\x00")
	file.strayZeros = containsAny(raw, []string{"\x00\x000", "0\x00\x00"})
	file.raw = withPlainLineEnds(strings.ReplaceAll(raw, "\x00", ""))
	return file
}

// isBinary recognises a file that begins with more NULs in a row than any text has.
func isBinary(content string) bool {
	const headerBytes = 64
	return strings.Contains(clip(content, headerBytes), "\x00\x00\x00")
}

// withPlainLineEnds ends every line with LF, and drops the Ctrl+Z with which DOS ends a file.
func withPlainLineEnds(text string) string {
	text = strings.ReplaceAll(text, "\r\n", "\n")
	text = strings.ReplaceAll(text, "\r", "\n")
	return strings.ReplaceAll(text, "\x1a", "")
}

// declare takes the name that the file gives for its own charset, which may be empty.
func (s *source) declare(name string) {
	if s.charsetGiven || name == "" {
		return
	}

	charset, known := CharsetNamed(name)
	if !known {
		s.unknownCharset = name
		return
	}
	if !charset.isUTF16() { // a declaration that could be read as ASCII is not in UTF-16
		s.charset = charset
	}
}

// part returns some of the file's bytes as a file of their own, which may declare its own charset.
func (s *source) part(from, to int) *source {
	part := *s
	part.raw = s.raw[from:to]
	return &part
}

// decode returns a part of the file as text, and remembers if that cost letters.
func (s *source) decode(part string) string {
	text := s.charset.decode(part)
	if strings.ContainsRune(text, utf8.RuneError) { // which also finds bytes that are not UTF-8
		s.lostLetters = true
	}
	return text
}

// text returns the whole file as text.
func (s *source) text() string { return s.decode(s.raw) }

// notes says what went wrong in turning the file into text.
func (s *source) notes() []Note {
	var notes []Note
	if s.unknownCharset != "" {
		notes = append(notes, UnknownCharset{Name: excerpt(s.unknownCharset)})
	}
	if s.hadNULs || s.lostLetters {
		notes = append(notes, LostLetters{Charset: s.charset.String()})
	}
	return notes
}
