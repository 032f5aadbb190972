package record

import (
	"cmp"
	"encoding/xml"
	"strings"
)

// xmlTables has what RenjuNet's games name by number.
type xmlTables struct {
	// names has those of the rules, players, cities and countries.
	names       map[xmlID]string
	tournaments map[string]tournament
}

// xmlID is the number of an element among those of its kind.
type xmlID struct{ element, number string }

// tournament has its city, country and rule by number.
type tournament struct{ name, date, city, country, rule string }

func newXMLTables() *xmlTables {
	return &xmlTables{names: map[xmlID]string{}, tournaments: map[string]tournament{}}
}

func (t *xmlTables) open(element string, attributes []xml.Attr) {
	// RenjuNet has some ten thousand.
	const mostEntries = 300_000
	if len(t.names)+len(t.tournaments) >= mostEntries {
		return
	}
	value := func(name string) string { return clip(attribute(attributes, name), longestPlayerName) }

	switch element {
	case "rule", "player", "city", "country":
		name := strings.TrimSpace(value("name") + " " + value("surname"))
		t.names[xmlID{element: element, number: value("id")}] = name
	case "tournament":
		t.tournaments[value("id")] = tournament{
			name:    value("name"),
			date:    cmp.Or(readDate(value("start")), value("year")+"-"+value("month")),
			city:    value("city"),
			country: value("country"),
			rule:    value("rule"),
		}
	}
}

func (*xmlTables) content(string, xml.CharData, int) {}
func (*xmlTables) close(string, int)                 {}

// nameOf returns the name that a number stands for. What is no number is a name itself.
func (t *xmlTables) nameOf(element, value string) string {
	if value == "" {
		return ""
	}

	name, listed := t.names[xmlID{element: element, number: value}]
	if listed || span(value, 0, isDigit) == len(value) {
		return name
	}
	return value
}

// placeOf returns as much as is known of "city, country".
func (t *xmlTables) placeOf(held tournament) string {
	return strings.Trim(t.nameOf("city", held.city)+", "+t.nameOf("country", held.country), ", ?")
}
