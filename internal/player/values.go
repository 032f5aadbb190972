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
	if err != nil {
		return err
	}

	s.Variant = &variant
	return nil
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

// funcValue is a flag that a function reads, as with [pflag.Func], but with suggestions.
type funcValue struct {
	set         func(text string) error
	suggestions []string
}

func (funcValue) Type() string            { return "NAME" }
func (funcValue) String() string          { return "" }
func (v funcValue) Set(text string) error { return v.set(text) }
func (v funcValue) Suggestions() []string { return v.suggestions }

// unmarshaler is a pointer through which a T is read from text.
type unmarshaler[T any] interface {
	*T
	encoding.TextUnmarshaler
}

// optional returns a flag that leaves its target nil until it is given.
func optional[T any, P unmarshaler[T]](target **T, suggestions ...string) funcValue {
	set := func(text string) error {
		*target = new(T)
		return P(*target).UnmarshalText([]byte(text))
	}
	return funcValue{set: set, suggestions: suggestions}
}

// Rules adds the flag that names a rule set. The target stays nil until it is given.
func Rules(flags *pflag.FlagSet, target **rules.RuleSet, usage string) {
	var names []string
	for _, set := range rules.RuleSets() {
		names = append(names, set.String())
	}

	flags.Var(optional(target, names...), "rules", usage+": "+strings.Join(names, ", "))
}

// Choice adds a flag that takes one of the allowed names, in either letter case.
func Choice[T ~string](flags *pflag.FlagSet, target *T, name, usage string, allowed []T) {
	var names []string
	for _, choice := range allowed {
		names = append(names, string(choice))
	}
	list := strings.Join(names, ", ")

	set := func(text string) error {
		choice := T(strings.ToLower(text))
		if !slices.Contains(allowed, choice) {
			return fmt.Errorf("choose one of %s", list)
		}
		*target = choice
		return nil
	}
	flags.Var(funcValue{set: set, suggestions: names}, name, usage+": "+list)
}
