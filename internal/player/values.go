package player

import (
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

type choice[T ~string] struct {
	value   *T
	allowed []string
}

// Choice adds a flag that takes one of the allowed names, in either letter case.
func Choice[T ~string](flags *pflag.FlagSet, value *T, name, usage string, allowed []T) {
	c := choice[T]{value: value}
	for _, a := range allowed {
		c.allowed = append(c.allowed, string(a))
	}
	flags.Var(c, name, usage+": "+strings.Join(c.allowed, ", "))
}

func (c choice[T]) Type() string          { return "NAME" }
func (c choice[T]) String() string        { return string(*c.value) }
func (c choice[T]) Suggestions() []string { return c.allowed }

func (c choice[T]) Set(text string) error {
	text = strings.ToLower(text)
	if !slices.Contains(c.allowed, text) {
		return fmt.Errorf("choose one of %s", strings.Join(c.allowed, ", "))
	}
	*c.value = T(text)
	return nil
}
