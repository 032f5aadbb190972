// Package names says what a server's players are called. The first key to use a name keeps it,
// and anybody else who comes with that name, or one that looks like it, has a tag after theirs.
package names

import (
	"fmt"
	"hash/crc32"
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"
	"github.com/mtibben/confusables"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"tictactoe/internal/terminal"
)

const (
	// MaxWidth is the most columns that a name takes.
	MaxWidth = 16
	// maxRunes cuts a name too, since some runes have no width.
	maxRunes = 32
	// MaxShownWidth is that of a name with a tag.
	MaxShownWidth = MaxWidth + len("#0000")

	// unnamed stands for a name of which nothing can be shown.
	unnamed = "guest"

	tagSign    = "#"
	remarkSign = "("
)

// Name is what a player asks to be called. It is safe to show, and has no tag.
type Name struct {
	text string
	look Look
}

// Look is the same for names that a reader could take for each other.
type Look string

// Of makes a name of any text. It drops a tag, and a remark such as "(you)", so that neither can be forged.
func Of(text string) Name {
	text = terminal.Printable(ansi.Strip(text))
	text = strings.Map(dropInvisible, text)
	text = norm.NFC.String(text)
	if end := strings.IndexFunc(text, endsName); end >= 0 {
		text = text[:end]
	}

	runes := []rune(strings.Join(strings.Fields(text), " "))
	text = string(runes[:min(len(runes), maxRunes)])

	// A leading accent would settle on whatever is drawn before the name.
	text = strings.TrimLeftFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsMark(r) })
	text = ansi.TruncateWc(text, MaxWidth, "")
	text = strings.TrimSpace(text)

	if text == "" {
		text = unnamed
	}
	return Name{text: text, look: lookOf(text)}
}

func (n Name) String() string { return n.text }

// Look returns how the name looks.
func (n Name) Look() Look { return n.look }

// tagged returns the name with a number that always goes with an owner.
func (n Name) tagged(owner Owner) string {
	const numbers = 10_000
	return fmt.Sprintf("%s%s%04d", n.text, tagSign, crc32.ChecksumIEEE([]byte(owner))%numbers)
}

// dropInvisible is for the letters and symbols that count as printable, and yet are drawn as nothing.
func dropInvisible(r rune) rune {
	const drop, blankBraille = -1, '\u2800'

	if r == blankBraille || unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r) {
		return drop
	}
	return r
}

// endsName reports whether a character looks like the start of something that is shown after a name.
func endsName(r rune) bool {
	look := string(r)
	if r > unicode.MaxASCII { // looking one up is slow, and a server reads every name at its start
		look = confusables.Skeleton(norm.NFKC.String(look))
	}
	return look == tagSign || look == remarkSign
}

// lookOf goes by Unicode's table of confusable characters, and passes over width, case, accents,
// spaces and punctuation. The table is used twice, since Ν looks like N but ν like v.
func lookOf(text string) Look {
	look := confusables.Skeleton(norm.NFKC.String(text))
	look = confusables.Skeleton(cases.Fold().String(look))
	look = strings.Map(significant, look)

	if look == "" { // a name of punctuation alone
		return Look(text)
	}
	return Look(look)
}

// significant returns what stands for a character in a look, if anything does.
func significant(r rune) rune {
	const drop = -1

	// In other scripts, marks are vowels.
	isAccent := r >= '\u0300' && r <= '\u036f'

	switch {
	case isAccent, unicode.IsSpace(r), unicode.IsPunct(r):
		return drop
	case r == 'i': // I is like l, and yet the same letter as i
		return 'l'
	}
	return unicode.ToLower(r)
}
