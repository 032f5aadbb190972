package view

import (
	"slices"
	"strings"

	"charm.land/bubbles/v2/help"
	"charm.land/bubbles/v2/key"
)

// keyGap parts two entries of the key help.
const keyGap = "   "

// keyHelpKey is all that a line of key help depends on. The entries are joined, since a slice cannot be in a key.
type keyHelpKey struct {
	palette *palette
	entries string
}

var keyHelpCache = newCache[keyHelpKey, string](blockCacheSize)

// keyHelp draws the key help, dropping the least important entries until it fits.
func (c *canvas) keyHelp(line rect, keys []Button) {
	for keyHelpWidth(keys) > line.w {
		keys = keys[1:]
	}
	line = line.center(keyHelpWidth(keys), 1)
	c.claimKeys(line, keys)

	var entries strings.Builder
	for _, b := range keys {
		entries.WriteString(b.Key + "\n" + b.Label + "\n")
	}
	cacheKey := keyHelpKey{palette: c.palette, entries: entries.String()}
	c.paste(line, keyHelpCache.get(cacheKey, func() string { return renderKeyHelp(c.palette, keys) }))
}

func (b Button) helpWidth() int { return width(b.Key) + len(" ") + width(b.Label) }

func keyHelpWidth(keys []Button) int {
	total := 0
	for i, b := range keys {
		if i > 0 {
			total += len(keyGap)
		}
		total += b.helpWidth()
	}
	return total
}

// claimKeys measures the entries for the mouse, which Bubbles' help ignores.
func (c *canvas) claimKeys(line rect, keys []Button) {
	for _, b := range keys {
		entry := line.takeLeft(b.helpWidth())
		line.takeLeft(len(keyGap))
		if b.clickable() {
			c.claim(entry, b.target())
		}
	}
}

func renderKeyHelp(p *palette, keys []Button) string {
	var bindings []key.Binding
	for _, b := range keys {
		entry := key.WithHelp(printable(b.Key), printable(strings.ToLower(b.Label)))
		bindings = append(bindings, key.NewBinding(key.WithKeys(b.Key), entry))
	}

	line := help.Model{ShortSeparator: keyGap}
	line.Styles.ShortKey = p.style(ink{fg: text, bold: true})
	line.Styles.ShortDesc = p.style(ink{fg: muted})
	return line.ShortHelpView(bindings)
}

// clickableKeys returns the keys that become buttons when there is no line for the key help.
func clickableKeys(keys []Button) []Button {
	return slices.DeleteFunc(slices.Clone(keys), func(b Button) bool { return !b.clickable() })
}
