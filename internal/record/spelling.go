package record

import (
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
)

// A few words and signs outside ASCII bear on a game's moves or result, which must not depend on
// the charset. So the readers know these by their bytes too. No charset is chosen by that, and
// any other undecodable byte stays as it is.

// keywords are the Chinese and Japanese words that results and rules are read by.
var keywords = []string{
	"黑", "黒", "白", "胜", "勝", "负", "和棋", "和", "认输", "投了", "超时",
	"连珠", "連珠", "有禁", "山口", "索索夫", "塔拉",
	"白认输", "白投了", "白超时", // in UTF-16, 白 alone has the bytes of two ASCII characters
}

// listSigns are what a list of moves may hold beside keywords and the full-width forms of ASCII.
var listSigns = []string{"½-½", "×", "分", "\u00a0", "\u3000", "–", "—", "→", "、", "。", "・"}

// spellings replaces the bytes of each keyword and sign, in the charsets that game files come in, by its text.
var spellings = sync.OnceValue(func() *strings.Replacer {
	charsets := []encoding.Encoding{
		unicode.UTF8, // first, so that no part of what is right already is taken for another spelling
		simplifiedchinese.GBK,
		japanese.ShiftJIS,
		unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
		unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
		charmap.Windows1252, // last, since its single bytes begin the pairs of the others
	}
	words := slices.Concat(keywords, listSigns)
	for fullWidth := '！'; fullWidth <= '～'; fullWidth++ {
		words = append(words, string(fullWidth))
	}

	var pairs []string
	for _, charset := range charsets {
		for _, word := range words {
			spelling, err := charset.NewEncoder().String(word)
			if err == nil && strings.ContainsFunc(spelling, isNotPrintableASCII) {
				pairs = append(pairs, spelling, word)
			}
		}
	}
	return strings.NewReplacer(pairs...)
})

func isNotPrintableASCII(r rune) bool { return r < ' ' || r > '~' }

// isFullyDecoded reports whether some text shows no sign of undecoded bytes.
func isFullyDecoded(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r == utf8.RuneError || isControl(r) })
}

// respell restores the keywords and signs in a line or value that has undecoded bytes.
func respell(text string) string {
	if isFullyDecoded(text) {
		return text
	}
	return spellings().Replace(text)
}

// keywordText returns the text of a value that is read for its keywords, even if the charset is the wrong one.
func keywordText(raw string, charset Charset) string {
	decoded := charset.decode(raw)
	if containsAny(decoded, keywords) {
		return decoded
	}

	respelt := respell(raw)
	if containsAny(respelt, keywords) || isFullyDecoded(respelt) {
		return respelt
	}
	return decoded
}
