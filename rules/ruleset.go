package rules

import (
	"errors"
	"slices"
	"strings"
)

// RuleSet says which lines win at five in a row. The zero value is freestyle.
type RuleSet uint8

// The rule sets. Each direction is judged alone.
const (
	// Freestyle is won by five or more.
	Freestyle RuleSet = iota
	// Exact is won by exactly five. A longer line counts for nothing.
	Exact
	// Renju is won by five or more of X, or exactly five of O, who has forbidden moves.
	Renju
	// Caro is won by exactly five, unless the other side's marks touch both ends.
	Caro
)

var ruleSetNames = []string{"freestyle", "exact", "renju", "caro"}

// ErrRuleSet refuses a name that is no rule set's.
var ErrRuleSet = errors.New("the rules are freestyle, exact, renju or caro")

// RuleSets lists the rule sets.
func RuleSets() []RuleSet { return []RuleSet{Freestyle, Exact, Renju, Caro} }

// String returns the rule set's name in lower case.
func (r RuleSet) String() string { return ruleSetNames[int(r)%len(ruleSetNames)] }

// MarshalText returns the name.
func (r RuleSet) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads a name in either case, or gives [ErrRuleSet].
func (r *RuleSet) UnmarshalText(text []byte) error {
	i := slices.Index(ruleSetNames, strings.ToLower(string(text)))
	if i < 0 {
		return ErrRuleSet
	}
	*r = RuleSet(i)
	return nil
}

// Wins reports whether an unbroken line of a mark wins at five in a row. It is enclosed
// if the other side's marks touch both its ends; the edge of the board encloses nothing.
func (r RuleSet) Wins(mark Mark, length int, enclosed bool) bool {
	if r.overlineWins(mark) {
		return length >= five
	}
	if r == Caro && enclosed {
		return false
	}
	return length == five
}

// overlineWins reports whether more than five in a row wins for a mark.
func (r RuleSet) overlineWins(mark Mark) bool { return r == Freestyle || (r == Renju && mark == X) }

func (r RuleSet) isKnown() bool { return int(r) < len(ruleSetNames) }
