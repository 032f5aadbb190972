package player

import (
	"encoding"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"tictactoe/rules"
)

// Suggester is a flag that has values to offer to shell completion.
type Suggester interface {
	Suggestions() []string
}

// Size is a flag for a board size.
type Size struct {
	// Variant is nil if no size was given.
	Variant *rules.Variant
}

// Or returns the size that was given, or else the fallback.
func (s *Size) Or(fallback rules.Variant) rules.Variant {
	if s.Variant == nil {
		return fallback
	}
	return *s.Variant
}

// Set reads the flag.
func (s *Size) Set(text string) error {
	variant, err := rules.ParseVariant(text)
	if err == nil {
		s.Variant = &variant
	}
	return err
}

func (s *Size) String() string {
	if s.Variant == nil {
		return ""
	}
	return s.Variant.String()
}

// Type names the value in the help.
func (*Size) Type() string { return "SIZE" }

// Suggestions returns the usual sizes.
func (*Size) Suggestions() []string { return []string{"3", "15", "19", "20", "12x20"} }

// parsed is a flag with a function that reads it, and some values to suggest.
type parsed struct {
	parse  func(string) error
	values []string
}

func (parsed) Type() string            { return "NAME" }
func (parsed) String() string          { return "" }
func (p parsed) Set(text string) error { return p.parse(text) }
func (p parsed) Suggestions() []string { return p.values }

// optional is a flag whose value is nil until it is given.
func optional[T any, P interface {
	*T
	encoding.TextUnmarshaler
}](value **T, suggestions ...string) parsed {
	return parsed{func(text string) error {
		*value = new(T)
		return P(*value).UnmarshalText([]byte(text))
	}, suggestions}
}

// Rules adds the flag that names a rule set.
func Rules(flags *pflag.FlagSet, set **rules.RuleSet, usage string) {
	var names []string
	for _, known := range rules.RuleSets() {
		names = append(names, known.String())
	}
	flags.Var(optional(set, names...), "rules", usage+": "+strings.Join(names, ", "))
}

// Choice adds a flag that takes one of the allowed names, in either letter case.
func Choice[T ~string](flags *pflag.FlagSet, value *T, name, usage string, allowed []T) {
	var names []string
	for _, a := range allowed {
		names = append(names, string(a))
	}
	flags.Var(parsed{func(text string) error {
		if *value = T(strings.ToLower(text)); !slices.Contains(allowed, *value) {
			return fmt.Errorf("choose one of %s", strings.Join(names, ", "))
		}
		return nil
	}, names}, name, usage+": "+strings.Join(names, ", "))
}
